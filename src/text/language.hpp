#pragma once

#include <string>
#include <string_view>

namespace rw::text {

/// The tag of the language that most of the text is in; "en" when there is too little to tell.
std::string detect_language(std::string_view text);

/// A typed tag in its usual form ("EN_us" gives "en-US"). Throws BadInput when it names no language.
std::string canonical_language(std::string_view tag);

/// "en" for "en-US".
std::string_view base_language(std::string_view tag);

/// Whether a word only holds a sentence together ("the", "of", "của") and means nothing alone.
bool is_function_word(std::string_view word, std::string_view language);

}  // namespace rw::text
