#pragma once

#include <string_view>

namespace rw::text {

/// Whether Vietnamese spelling allows this lower-case word: true for "nghiêng", false for "cache".
bool is_vietnamese_syllable(std::string_view word);

}  // namespace rw::text
