#pragma once

#include <string>
#include <string_view>

/// All text in the program is UTF-8 in NFC. Languages are BCP 47 tags.
namespace rw::text {

std::string to_nfc(std::string_view text);
std::string to_nfd(std::string_view text);
std::string to_lower(std::string_view text);
/// With its first letter in upper case.
std::string capitalised(std::string_view text);
bool starts_with_upper(std::string_view text);
bool has_letter(std::string_view text);
bool has_digit(std::string_view text);

std::u32string to_code_points(std::string_view text);
std::string to_utf8(std::u32string_view code_points);

/// Trimmed, with each run of white space as one space.
std::string collapse_spaces(std::string_view text);
/// Without punctuation at either end. Symbols such as "$" and "%" stay.
std::string_view strip_punctuation(std::string_view word);
/// What two spellings of one word share: case-folded, stripped of punctuation, apostrophes made plain.
std::string match_key(std::string_view word);

/// Lower-case ASCII letters, digits and hyphens, for file names. May be empty.
std::string slug(std::string_view text, std::size_t max_length);

}  // namespace rw::text
