#pragma once

#include "text/cursor.hpp"

namespace rw::text {

/// Moves past the web or mail address that starts here, and returns it without its "https://".
/// Empty when there is none.
std::string_view take_address(Cursor& cursor);

}  // namespace rw::text
