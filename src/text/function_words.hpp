#pragma once

#include <span>
#include <string_view>

#include "text/word_list.hpp"

namespace rw::text {

struct FunctionWords {
    std::string_view language;
    /// In lower case.
    WordList words;
    /// Letters that few other languages of the same script use.
    std::u32string_view telling_letters;
};

/// English comes first.
std::span<const FunctionWords> function_words();

}  // namespace rw::text
