#pragma once

#include <unicode/utypes.h>

#include <string_view>

/// Single characters of UTF-8 text, for this module's scanners. A bad byte reads as U+FFFD.
namespace rw::text {

/// The character at `position`, which then moves past it; 0 at the end of the text.
char32_t take_character(std::string_view text, std::size_t& position);
/// The character that starts at `position`; 0 at the end of the text.
char32_t character_at(std::string_view text, std::size_t position);
/// The character that ends at `position`, which then moves to its start; 0 at the start of the text.
char32_t take_character_before(std::string_view text, std::size_t& position);
char32_t last_character(std::string_view text);
std::size_t count_characters(std::string_view text);

using CharacterTest = bool (*)(char32_t);
/// The first position from `position` on whose character fails the test.
std::size_t skip_while(std::string_view text, std::size_t position, CharacterTest test);
/// Where the run of passing characters that ends at `position` starts.
std::size_t skip_back_while(std::string_view text, std::size_t position, CharacterTest test);
std::string_view trim(std::string_view text, CharacterTest test);
bool any_character(std::string_view text, CharacterTest test);

bool is_space(char32_t character);
bool is_not_space(char32_t character);
/// Combining marks count, since they are part of a letter.
bool is_letter(char32_t character);
bool is_digit(char32_t character);
/// A letter or any kind of numeral, such as "½".
bool is_word_character(char32_t character);
bool is_not_word_character(char32_t character);
bool is_upper(char32_t character);
bool is_lower(char32_t character);
bool is_apostrophe(char32_t character);
bool is_dash(char32_t character);
bool is_currency_sign(char32_t character);
/// A bracket or quotation mark that can open, or close. Straight quotation marks do both.
bool is_opener(char32_t character);
bool is_closer(char32_t character);
/// Of a script that is written without spaces between words, or its full-width punctuation.
bool is_unspaced(char32_t character);

/// Throws std::runtime_error when an ICU call has failed.
void require_success(UErrorCode status);

}  // namespace rw::text
