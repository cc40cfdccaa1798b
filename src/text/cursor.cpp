#include "text/cursor.hpp"

#include <charconv>
#include <utility>

#include "text/characters.hpp"
#include "text/language.hpp"

namespace rw::text {

bool Cursor::is_in(std::string_view base) const { return base_language(language) == base; }
char32_t Cursor::next() const { return character_at(text, position); }
char32_t Cursor::previous() const { return last_character(text.substr(0, position)); }
bool Cursor::at_word_start() const { return !is_word_character(previous()); }
bool Cursor::at_word_end() const { return !is_word_character(next()); }

bool Cursor::take(std::string_view literal) {
    if (!rest().starts_with(literal)) return false;
    position += literal.size();
    return true;
}

char32_t Cursor::take_one_of(std::u32string_view characters) {
    return characters.contains(next()) ? take_character(text, position) : 0;
}

bool Cursor::take_space() {
    const std::size_t begin = std::exchange(position, skip_while(text, position, is_space));
    return position > begin;
}

std::string_view Cursor::take_letters() {
    const std::size_t begin = std::exchange(position, skip_while(text, position, is_letter));
    return text.substr(begin, position - begin);
}

std::string_view Cursor::take_digits(std::size_t fewest, std::size_t most) {
    const std::string_view window = rest().substr(0, most + 1);
    const std::string_view digits = window.substr(0, window.find_first_not_of("0123456789"));
    if (digits.size() < fewest || digits.size() > most) return {};
    position += digits.size();
    return digits;
}

std::string_view Cursor::word_before() const {
    std::size_t end = skip_back_while(text, position, is_space);
    if (end > 0 && (text[end - 1] == '.' || (text[end - 1] == '-' && end == position))) --end;
    const std::size_t begin = skip_back_while(text, end, is_letter);
    return text.substr(begin, end - begin);
}

std::string_view Cursor::word_after() const {
    Cursor ahead = *this;
    if (!ahead.take("-")) ahead.take_space();
    return ahead.take_letters();
}

int value_of(std::string_view digits) {
    int value = 0;
    std::from_chars(digits.begin(), digits.end(), value);
    return value;
}

}  // namespace rw::text
