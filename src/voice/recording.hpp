#pragma once

#include "voice/narrator.hpp"
#include "voice/voices.hpp"

namespace rw::voice {

/// `narrate` in this one voice, which is opened only if some sentence is not in the cache.
Narration record(const Voice& voice, const Script& script, double tail_seconds, int attempt,
                 const std::filesystem::path& wav_file, const Config& config, const Cache& cache,
                 Observer& observer);

}  // namespace rw::voice
