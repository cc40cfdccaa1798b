#pragma once

#include <memory>
#include <string_view>

#include "voice/engine.hpp"

namespace rw::voice {

/// espeak-ng's own voice, which needs no model. Word times come from its phoneme events.
std::unique_ptr<Engine> open_espeak(std::string_view language);

}  // namespace rw::voice
