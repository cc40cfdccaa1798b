#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/cache.hpp"
#include "voice/voices.hpp"

namespace rw::voice {

/// One sentence in one voice: everything that shapes the engine's sound.
struct TakeRequest {
    const Voice& voice;
    std::string_view language;
    double speed;
    std::vector<Token> tokens;
};

std::optional<std::vector<Clip>> cached_take(const TakeRequest& request, const Cache& cache);

/// Speaks the sentence at the common pace and caches it. Each attempt gives a slightly different
/// take. Sound that is broken or cut short is tried again and never cached; in the end that throws.
std::vector<Clip> new_take(const TakeRequest& request, int attempt, const Engine& engine, const Cache& cache);

}  // namespace rw::voice
