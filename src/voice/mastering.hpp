#pragma once

#include <span>
#include <vector>

#include "core/config.hpp"
#include "core/records/narration.hpp"
#include "text/spoken.hpp"
#include "voice/engine.hpp"

namespace rw::voice {

/// A sentence at `sample_rate` and full loudness, with its pause, in whole frames.
struct MasteredSentence {
    std::vector<float> samples;
    /// Timed from its own start.
    std::vector<TimedWord> words;
};

int samples_per_frame(const Config& config);

/// How long the clips last once trimmed and joined.
double heard_seconds(std::span<const Clip> clips);

/// What every engine's sound goes through. The result depends on no other sentence.
MasteredSentence master(std::span<const Clip> clips, std::span<const text::SpokenWord> words,
                        double gap_seconds, const Config& config);

}  // namespace rw::voice
