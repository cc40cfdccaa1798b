#pragma once

#include <span>
#include <string>
#include <string_view>

namespace rw {

/// The name that the fewest edits turn `typed` into, for "did you mean" messages. "" when there are none.
std::string nearest_name(std::string_view typed, std::span<const std::string> names);

}  // namespace rw
