#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rw::text {

/// The sentences of a paragraph, as trimmed views into it. Abbreviations and initials end none.
std::vector<std::string_view> split_sentences(std::string_view paragraph, std::string_view language);

/// The written words that are timed and captioned, as views, each with its punctuation. Spaces part
/// them, and so do word boundaries in scripts that have no spaces. A dash or other mark that stands
/// alone stays with the word before it, so every word has something to say.
std::vector<std::string_view> split_words(std::string_view sentence, std::string_view language);

/// The words as running text: the inverse of `split_words`.
std::string join_words(std::span<const std::string> words);

}  // namespace rw::text
