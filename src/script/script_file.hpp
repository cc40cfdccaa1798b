#pragma once

#include <string>
#include <string_view>

#include "core/records/script.hpp"

namespace rw::script {

/// After a heading, makes it a chapter's name only. Any other heading below the title is also spoken.
inline constexpr std::string_view chapter_mark = "<!-- chapter -->";

/// Reads a script as a person or the writer typed it. A first-level heading at the top is the title
/// and is not spoken. An empty `language` is detected. Text without words gives no sentences.
Script parse_script(std::string_view markdown, std::string_view language);

/// Markdown that `parse_script` reads back as the same script: a sentence a line, each with a comment
/// that cites its facts.
std::string format_script(const Script& script);

/// The words on one line, such that Markdown finds no markup in them.
std::string escape_markdown(std::string_view words);

}  // namespace rw::script
