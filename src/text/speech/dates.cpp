#include <algorithm>
#include <format>

#include "text/characters.hpp"
#include "text/numbers/roles.hpp"
#include "text/numbers/spell.hpp"
#include "text/speech/rules.hpp"
#include "text/unicode.hpp"
#include "text/word_list.hpp"

namespace rw::text::speech {
namespace {

/// A day of 0 or an empty year is not said.
struct Date {
    int day = 0;
    int month = 0;
    std::string_view year;
    bool is_day_first = true;
};

std::string english_date(const Date& date) {
    const std::string day = spell_ordinal(date.day, "en");
    const std::string year = date.year.size() == 2 && date.year.front() == '0'
                                 ? "oh " + spell_cardinal(value_of(date.year), "en")
                                 : spell_year(value_of(date.year), "en");
    return date.is_day_first ? std::format("the {} of {} {}", day, month_name(date.month), year)
                             : std::format("{} {} {}", month_name(date.month), day, year);
}

std::string vietnamese_date(const Date& date, std::string_view word_before) {
    std::string words;
    if (date.day != 0) {
        const bool is_introduced = word_before == "ngày" || word_before == "mùng" || word_before == "mồng";
        words = (is_introduced ? "" : "ngày ") + spell_cardinal(date.day, "vi");
    }
    if (date.day != 0 || (word_before != "tháng" && word_before != "quý")) words += " tháng";
    words += " " + (date.month == 4 ? "tư" : spell_cardinal(date.month, "vi"));
    return date.year.empty() ? words : words + " năm " + spell_cardinal(value_of(date.year), "vi");
}

/// "2/9" and "9/1945", which could also be fractions.
std::optional<Date> short_vietnamese_date(std::string_view first, std::string_view second, char32_t separator,
                                          const Cursor& start) {
    static const WordList cues("ngày hôm mùng mồng sáng trưa chiều tối đêm dịp lễ khánh");
    const std::string before = to_lower(start.word_before());
    if (second.size() == 4) {
        const bool is_month = before == "tháng" || before == "quý" ||
                              (separator == '/' && value_of(second) / 200 >= 9 &&
                               value_of(second) % 1000 != 0 && value_of(second) < 2100);
        return is_month ? std::optional(Date{0, value_of(first), second}) : std::nullopt;
    }
    const bool is_improper =
        value_of(first) > std::max(value_of(second), 12) && !(first == "24" && second == "7");
    const bool is_date = separator == '/' ? cues.contains(before) || is_improper || first.starts_with('0') ||
                                                second.starts_with('0')
                                          : before == "ngày" && (is_improper || separator == '.');
    return is_date && value_of(first) > 0 ? std::optional(Date{value_of(first), value_of(second)})
                                          : std::nullopt;
}

/// "a.m.", "PM" and the like, as the letters to say.
std::string take_day_half(Cursor& cursor) {
    Cursor ahead = cursor;
    ahead.take(" ");
    const char32_t first = ahead.take_one_of(U"aApP");
    const bool is_dotted = ahead.take(".");
    if (first == 0 || ahead.take_one_of(U"mM") == 0 || !ahead.at_word_end()) return {};
    if (is_dotted) ahead.take(".");
    cursor = ahead;
    return first == 'a' || first == 'A' ? "AM" : "PM";
}

/// Two digits under 60 after one of the separators, or -1.
int take_sixtieths(Cursor& cursor, std::u32string_view separators) {
    Cursor ahead = cursor;
    const std::string_view digits = ahead.take_one_of(separators) != 0 ? ahead.take_digits(2, 2) : "";
    if (digits.empty() || value_of(digits) >= 60) return -1;
    cursor = ahead;
    return value_of(digits);
}

std::string counted(int count, std::string_view thing) {
    return std::format("{} {}{}", spell_cardinal(count, "en"), thing, count == 1 ? "" : "s");
}

Said english_time(Cursor& cursor, int hour) {
    const bool has_colon = cursor.next() == ':';
    const int minute = take_sixtieths(cursor, U":.");
    const int second = has_colon ? take_sixtieths(cursor, U":") : -1;
    const std::string half = take_day_half(cursor);
    if (half.empty() && (!has_colon || minute < 0)) return std::nullopt;
    std::string words = spell_cardinal(hour, "en");
    if (second > 0) {
        words = std::format("{} {} and {}", counted(hour, "hour"), counted(minute, "minute"),
                            counted(second, "second"));
    } else if (minute > 0) {
        words += (minute < 10 ? " oh " : " ") + spell_cardinal(minute, "en");
    } else if (half.empty()) {
        words = hour % 24 == 0 ? "midnight"
                               : words + (hour > 12                    ? " hundred"
                                          : cursor.word_after() == "o" ? ""
                                                                       : " o'clock");
    }
    return half.empty() ? words : words + "|" + spell_letters(half, cursor);
}

/// "8:05", "8h", "8h30", "8g05" and "3p20s".
Said vietnamese_time(Cursor& cursor, int first) {
    const auto with_unit = [](int count, std::string_view unit) {
        return count > 0 ? std::format(" {} {}", spell_cardinal(count, "vi"), unit) : std::string();
    };
    std::string words = spell_cardinal(first, "vi");
    if (cursor.next() == 'p') {
        const int second = take_sixtieths(cursor, U"p");
        cursor.take(second < 0 ? "p" : "s");
        words += " phút" + with_unit(second, "giây");
    } else {
        const int minute = first <= 24 ? take_sixtieths(cursor, U":hHg") : -1;
        if (minute < 0 && !cursor.take("h")) return std::nullopt;
        const int second = take_sixtieths(cursor, U":p");
        if (minute >= 0) cursor.take_one_of(second < 0 ? U"p'" : U"s");
        words += " giờ" +
                 (cursor.word_after() == "phút" && minute > 0 ? " " + spell_cardinal(minute, "vi")
                                                              : with_unit(minute, "phút")) +
                 with_unit(second, "giây");
    }
    return cursor.at_word_end() ? Said(words) : std::nullopt;
}

Said one_time(Cursor& cursor) {
    const std::string_view hour = cursor.take_digits(1, 2);
    if (hour.empty()) return std::nullopt;
    if (cursor.is_in("vi")) return vietnamese_time(cursor, value_of(hour));
    return cursor.is_in("en") && value_of(hour) <= 24 ? english_time(cursor, value_of(hour)) : std::nullopt;
}

}  // namespace

Said say_numeric_date(Cursor& cursor) {
    const Cursor start = cursor;
    if (!cursor.at_word_start() || (!cursor.is_in("en") && !cursor.is_in("vi"))) return std::nullopt;
    const std::string_view first = cursor.take_digits(1, 4);
    const char32_t separator = first.empty() ? 0 : cursor.take_one_of(U"/-.");
    const std::string_view second = separator == 0 ? "" : cursor.take_digits(1, 4);
    if (second.empty()) return std::nullopt;
    Cursor ahead = cursor;
    const std::string_view third = ahead.take_one_of({&separator, 1}) != 0 ? ahead.take_digits(1, 4) : "";

    std::optional<Date> date;
    if (third.empty()) {
        if (cursor.is_in("vi")) date = short_vietnamese_date(first, second, separator, start);
    } else if (first.size() == 4) {
        date = {value_of(third), value_of(second), first, false};
    } else if (third.size() == 4 || (third.size() == 2 && separator == '/')) {
        const bool is_american = cursor.language == "en" || cursor.language == "en-US";
        const bool is_month_first =
            value_of(second) > 12 || (is_american && separator != '.' && value_of(first) <= 12);
        date = is_month_first ? Date{value_of(second), value_of(first), third, false}
                              : Date{value_of(first), value_of(second), third};
    }
    if (!date || date->month < 1 || date->month > 12 || date->day > 31 || (date->day == 0 && !third.empty()))
        return std::nullopt;
    if (!third.empty()) cursor = ahead;
    return cursor.is_in("vi") ? vietnamese_date(*date, to_lower(start.word_before())) : english_date(*date);
}

Said say_date_part(Cursor& cursor) {
    const Cursor start = cursor;
    if (!cursor.is_in("en") || !cursor.at_word_start()) return std::nullopt;
    if (const std::string_view word = cursor.take_letters(); !word.empty()) {
        const int month = month_number(word);
        if (month == 0 || word == month_name(month)) return std::nullopt;
        cursor.take(".");
        const bool is_before_figure = cursor.next() != 0 && is_digit(cursor.at(cursor.position + 1).next());
        const std::size_t gap = skip_back_while(start.text, start.position, is_space);
        const bool is_after_figure =
            is_digit(start.at(skip_back_while(start.text, gap, is_letter)).previous());
        return is_before_figure || is_after_figure ? Said(month_name(month)) : std::nullopt;
    }
    const std::optional<Amount> day = take_amount(cursor);
    if (!day || day->value() < 1 || day->value() > 31 ||
        (!day->is_bare() && day->ending != Amount::Ending::ordinal))
        return std::nullopt;
    std::string words = spell_ordinal(value_of(day->number.whole), "en");
    if (const std::optional<Amount> last = take_range_end(cursor, *day)) {
        if (!last->is_bare() || last->value() > 31) return std::nullopt;
        words += " to " + spell_ordinal(value_of(last->number.whole), "en");
    }
    if (month_number(cursor.word_after()) != 0)
        return (to_lower(start.word_before()) == "the" ? "" : "the ") + words + " of";
    return month_number(start.word_before()) != 0 && cursor.next() != ':' ? Said(words) : std::nullopt;
}

Said say_time(Cursor& cursor) {
    if (!cursor.at_word_start()) return std::nullopt;
    Said time = one_time(cursor);
    if (!time) return std::nullopt;
    Cursor ahead = cursor;
    ahead.take_space();
    const bool has_dash = ahead.take_one_of(U"-–") != 0;
    ahead.take_space();
    const Said until = has_dash ? one_time(ahead) : std::nullopt;
    if (!until) return time;
    cursor = ahead;
    return *time + (cursor.is_in("vi") ? " đến " : " to ") + *until;
}

}  // namespace rw::text::speech
