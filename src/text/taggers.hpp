#pragma once

#include "text/grammar.hpp"

/// Each takes the tokens that `split_tokens` gives.
namespace rw::text {

std::vector<Token> tag_english(std::vector<Token> tokens);
/// Also joins syllables into words.
std::vector<Token> tag_vietnamese(std::span<const Token> syllables, std::string_view sentence);

}  // namespace rw::text
