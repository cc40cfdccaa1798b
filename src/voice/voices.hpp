#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "core/config.hpp"
#include "core/observer.hpp"
#include "voice/engine.hpp"

namespace rw::voice {

/// What is known of a voice without loading it.
struct Voice {
    std::string name;
    std::string engine;
    /// Changes whenever the voice's files do.
    std::string revision;
    /// As in `Narration`.
    std::string timing;
    std::string credit;
    /// What the person should know about its licence before posting.
    std::string caution;
    /// The engine speed at which it keeps the common pace, where that has been measured.
    double matched_speed = 1;
    /// A sentence further than this from its expected length is spoken again at a corrected speed.
    double max_drift_seconds = std::numeric_limits<double>::infinity();
    /// Whether `open` would need no download.
    std::function<bool()> is_local;
    /// Throws VoiceUnavailable. `threads` work on each sentence.
    std::function<std::unique_ptr<Engine>(int threads, Observer&)> open;
};

/// The voice that the configuration asks for, then those that may stand in for it, best first.
/// Throws BadInput as `require_voice` does.
std::vector<Voice> voices_for(std::string_view language, const Config& config);

}  // namespace rw::voice
