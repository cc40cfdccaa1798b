#pragma once

#include <string_view>

#include "core/records/script.hpp"

namespace rw::script {

/// Reads a script as a person or the writer typed it. A first-level heading at the top is the title
/// and is not spoken. An empty `language` is detected. Text without words gives no sentences.
Script parse_script(std::string_view markdown, std::string_view language);

}  // namespace rw::script
