#pragma once

#include <optional>
#include <string>

namespace rw::catalogue {

/// A library picture's SVG, in the theme's ink-outline style, or nothing. Names are like "ship" or
/// "character/explaining-3". Quick at first use, and safe to call from several threads.
std::optional<std::string> picture_svg(const std::string& name);

}  // namespace rw::catalogue
