#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rw::text {

/// Breaks written words into lines at phrase ends, and returns each line's word count. A line never
/// runs past the end of a sentence, and goes over `max_characters` only for one long word.
std::vector<std::size_t> break_into_phrases(std::span<const std::string> words, std::string_view language,
                                            std::size_t max_words, std::size_t max_characters);

}  // namespace rw::text
