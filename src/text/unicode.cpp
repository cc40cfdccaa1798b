#include "text/unicode.hpp"

#include <unicode/bytestream.h>
#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/translit.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <memory>

#include "text/characters.hpp"

namespace rw::text {
namespace {

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

std::string utf8_of(const icu::UnicodeString& text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

std::string normalised(std::string_view text, const icu::Normalizer2* (*form)(UErrorCode&)) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* normalizer = form(status);
    require_success(status);
    std::string result;
    icu::StringByteSink sink(&result);
    normalizer->normalizeUTF8(0, text, sink, nullptr, status);
    require_success(status);
    return result;
}

/// Unicode files these few under punctuation, though they are read as words.
bool is_silent_mark(char32_t character) {
    return is_space(character) ||
           (u_ispunct(character) && !std::u32string_view(U"%‰#&@§").contains(character));
}

std::string transliterated_to_ascii(std::string_view text) {
    thread_local const std::unique_ptr<icu::Transliterator> to_ascii = [] {
        UErrorCode status = U_ZERO_ERROR;
        std::unique_ptr<icu::Transliterator> made(
            icu::Transliterator::createInstance("Any-Latin; Latin-ASCII", UTRANS_FORWARD, status));
        require_success(status);
        return made;
    }();
    icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
    to_ascii->transliterate(letters);
    return utf8_of(letters);
}

}  // namespace

std::string to_nfc(std::string_view text) { return normalised(text, icu::Normalizer2::getNFCInstance); }
std::string to_nfd(std::string_view text) { return normalised(text, icu::Normalizer2::getNFDInstance); }

std::string to_lower(std::string_view text) {
    if (!is_ascii(text)) return utf8_of(icu::UnicodeString::fromUTF8(text).toLower(icu::Locale::getRoot()));
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return lower;
}

std::string capitalised(std::string_view text) {
    const std::size_t begin = skip_while(text, 0, is_not_word_character);
    if (begin == text.size()) return std::string(text);
    std::size_t end = begin;
    const char32_t capital = u_totitle(take_character(text, end));
    return std::string(text.substr(0, begin)).append(to_utf8({&capital, 1})).append(text.substr(end));
}

bool starts_with_upper(std::string_view text) {
    return is_upper(character_at(text, skip_while(text, 0, is_not_word_character)));
}

bool has_letter(std::string_view text) { return any_character(text, is_letter); }
bool has_digit(std::string_view text) { return any_character(text, is_digit); }

std::u32string to_code_points(std::string_view text) {
    std::u32string code_points;
    for (std::size_t position = 0; position < text.size();) code_points += take_character(text, position);
    return code_points;
}

std::string to_utf8(std::u32string_view code_points) {
    icu::UnicodeString text;
    for (const char32_t code_point : code_points) text.append(static_cast<UChar32>(code_point));
    return utf8_of(text);
}

std::string collapse_spaces(std::string_view text) {
    std::string collapsed;
    for (std::size_t begin = skip_while(text, 0, is_space); begin < text.size();) {
        const std::size_t end = skip_while(text, begin, is_not_space);
        if (!collapsed.empty()) collapsed += ' ';
        collapsed += text.substr(begin, end - begin);
        begin = skip_while(text, end, is_space);
    }
    return collapsed;
}

std::string_view strip_punctuation(std::string_view word) { return trim(word, is_silent_mark); }

std::string match_key(std::string_view word) {
    word = strip_punctuation(word);
    if (is_ascii(word)) return to_lower(word);
    std::u32string folded = to_code_points(normalised(word, icu::Normalizer2::getNFKCCasefoldInstance));
    std::ranges::replace_if(folded, is_apostrophe, U'\'');
    return to_utf8(folded);
}

std::string slug(std::string_view text, std::size_t max_length) {
    std::string name;
    for (const char letter : to_lower(is_ascii(text) ? text : transliterated_to_ascii(text))) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            name += letter;
        } else if (letter != '\'' && !name.empty() && name.back() != '-') {
            name += '-';
        }
    }
    if (name.size() > max_length) name.resize(std::min(name.rfind('-', max_length), max_length));
    if (name.ends_with('-')) name.pop_back();
    return name;
}

}  // namespace rw::text
