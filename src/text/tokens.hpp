#pragma once

#include "text/grammar.hpp"

namespace rw::text {

/// The words and marks of a sentence. Each is a number, punctuation or other, with its match key as its
/// lemma. English contractions are two tokens ("do", "n't"); hyphenated words and "$5" are one.
std::vector<Token> split_tokens(std::string_view sentence, std::string_view language);

/// Whether capitals tell nothing about names here, as in a Title Written Like This.
bool is_title_case(std::span<const Token> tokens);

}  // namespace rw::text
