#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "core/cache.hpp"
#include "core/config.hpp"
#include "core/observer.hpp"
#include "core/records/narration.hpp"
#include "core/records/script.hpp"
#include "core/verdict.hpp"

/// These read the `voice`, `sound` and `models` sections, and `video.fps`.
namespace rw::voice {

/// Throws BadInput when `voice.name` is no voice or does not speak the language, or nothing does.
/// An empty language checks the name alone. Downloads no model.
void require_voice(std::string_view language, const Config& config);

/// What to know about the licence of the voice that would be used. Empty when it is free of doubt.
std::string licence_caution(std::string_view language, const Config& config);

/// How long a sentence takes with the pause after it, for the voice that would be used. Quick
/// enough for thousands of sentences, and needs no model.
std::function<double(std::string_view sentence)> duration_estimator(std::string_view language,
                                                                    const Config& config);

/// Speaks the script into a WAV file that ends with `tail_seconds` of silence and covers whole
/// frames. A retry passes `attempt` above 0 and gets a new take in place of the cached one.
Narration narrate(const Script& script, double tail_seconds, int attempt,
                  const std::filesystem::path& wav_file, const Config& config, const Cache& cache,
                  Observer& observer);

/// Tier 1: every written word has a plausible time, in order, and sentences touch on whole frames.
Verdict check_timings(const Narration& narration, const Script& script, const Config& config);

/// Tier 3: the file is as long as the timings say, at the right loudness, and has speech where words are.
Verdict check_audio(const Narration& narration, const std::filesystem::path& wav_file, const Config& config);

/// For `doctor`: espeak-ng's version, or a failure that says how to install it.
Verdict check_phonemiser();

/// For `doctor`: passes when the language's voice is on this machine; skipped when it will be downloaded.
Verdict check_voice_files(std::string_view language, const Config& config);

}  // namespace rw::voice
