#pragma once

#include <span>
#include <string_view>

#include "voice/tokens.hpp"

namespace rw::voice {

/// How long a sentence takes from its first sound to its last at a `voice.speed` of 1. Every voice
/// is set to one average pace, so a script's length holds whichever voice ends up speaking it.
double speaking_seconds(std::span<const Token> sentence, std::string_view language, std::string_view voice);

}  // namespace rw::voice
