#include <algorithm>

#include "text/address.hpp"
#include "text/characters.hpp"
#include "text/numbers/spell.hpp"
#include "text/speech/rules.hpp"
#include "text/unicode.hpp"
#include "text/word_list.hpp"

namespace rw::text::speech {
namespace {

std::string_view mark_name(char32_t mark, const Cursor& sentence) {
    static const WordTable english(
        ".=dot|/=slash|-=dash|_=underscore|@=at|:=colon|&=and|+=plus|#=hash|~=tilde|==equals");
    static const WordTable vietnamese(
        ".=chấm|/=gạch chéo|-=gạch ngang|_=gạch dưới|@=a còng|:=hai chấm|&=và|+=cộng|#=thăng");
    const std::string key = to_utf8({&mark, 1});
    return sentence.is_in("vi") ? vietnamese[key] : sentence.is_in("en") ? english[key] : std::string_view();
}

/// Whether the text has the shape, in which "d" is any digit.
bool starts_with_shape(std::string_view text, std::string_view shape) {
    const auto fits = [](char wanted, char found) {
        return wanted == 'd' ? found >= '0' && found <= '9' : wanted == found;
    };
    return std::ranges::equal(shape, text.substr(0, shape.size()), fits) &&
           !is_digit(character_at(text, shape.size()));
}

}  // namespace

Said say_address(Cursor& cursor) {
    const std::string_view address = take_address(cursor);
    if (address.empty()) return std::nullopt;
    std::string words;
    // Nobody reads out a link's query.
    for (Cursor part{address.substr(0, address.find('?')), cursor.language}; part.next() != 0; words += ' ') {
        const bool is_suffix = part.previous() == '.';
        if (const std::string_view letters = part.take_letters(); !letters.empty()) {
            const bool is_sayable = to_lower(letters).find_first_of("aeiouy") != std::string::npos;
            const bool is_spelled = count_characters(letters) == letters.size() &&
                                    (!is_sayable || (is_suffix && letters.size() == 2 && letters != "co"));
            words += is_spelled ? spell_letters(letters, cursor) : letters;
        } else if (const std::string_view digits = part.take_digits(1, address.size()); !digits.empty()) {
            words += digits.size() <= 2 ? spell_numeral({std::string(digits)}, cursor.language)
                                        : spell_digits(digits, cursor.language);
        } else {
            words += mark_name(take_character(part.text, part.position), cursor);
        }
    }
    return words;
}

Said say_phone_number(Cursor& cursor) {
    static constexpr std::string_view shapes[] = {
        "+d ddd-ddd-dddd", "+d-ddd-ddd-dddd", "+d (ddd) ddd-dddd", "+d(ddd) ddd-dddd",
        "+d ddd ddd dddd", "+dd ddd ddd ddd", "+dd dd dddd dddd",  "+ddddddddddd",
        "+dddddddddddd",   "d-ddd-ddd-dddd",  "(ddd) ddd-dddd",    "ddd-ddd-dddd",
        "ddd.ddd.dddd",    "0ddd ddd ddd",    "0ddd.ddd.ddd",      "ddd-dd-dddd"};
    const auto* shape = std::ranges::find_if(
        shapes, [&](std::string_view candidate) { return starts_with_shape(cursor.rest(), candidate); });
    if (shape == std::end(shapes) || !cursor.at_word_start()) return std::nullopt;
    const std::size_t end = cursor.position + shape->size();
    std::string words = cursor.take("+") ? std::string(mark_name('+', cursor)) + " " : "";
    while (cursor.position < end) {
        const std::string_view digits = cursor.take_digits(1, shape->size());
        if (!digits.empty()) {
            words += spell_digits(digits, cursor.language) + (cursor.position < end ? ", " : "");
        } else if (take_character(cursor.text, cursor.position) == ' ') {
            words += '|';
        }
    }
    return words;
}

}  // namespace rw::text::speech
