#include <algorithm>
#include <format>
#include <utility>

#include "text/characters.hpp"
#include "text/english/readings.hpp"
#include "text/language.hpp"
#include "text/numbers/roles.hpp"
#include "text/numbers/spell.hpp"
#include "text/speech/rules.hpp"
#include "text/unicode.hpp"
#include "text/word_list.hpp"

namespace rw::text::speech {
namespace {

std::string english_plural(std::string words) {
    return words.ends_with('y') ? words.replace(words.size() - 1, 1, "ies") : words + 's';
}

std::string without_leading_one(const std::string& words) {
    return words.starts_with("one ") ? words.substr(4) : words;
}

std::string unit_words(PoweredUnit powered, bool is_plural, const Cursor& sentence) {
    const Unit& unit = *powered.unit;
    if (sentence.is_in("vi")) {
        const bool is_time = unit.singular == "second";
        return std::string(unit.vietnamese) + (powered.power == 3   ? " khối"
                                               : powered.power != 2 ? ""
                                               : is_time            ? " bình phương"
                                                                    : " vuông");
    }
    // espeak-ng knows these signs in the other languages.
    if (!sentence.is_in("en")) return std::string(unit.symbols.substr(0, unit.symbols.find(' ')));
    std::string name(is_plural && !unit.plural.empty() ? unit.plural : unit.singular);
    if (is_plural && unit.plural.empty()) name += 's';
    if (powered.power == 1) return name;
    return unit.singular == "second" ? name + " squared" : (powered.power == 2 ? "square " : "cubic ") + name;
}

std::string per_words(const Amount& amount, const Cursor& sentence) {
    return amount.per ? (sentence.is_in("vi") ? " trên " : " per ") + unit_words(amount.per, false, sentence)
                      : "";
}

std::string power_words(int power, const Cursor& sentence) {
    if (sentence.is_in("en") && (power == 2 || power == 3)) return power == 2 ? "squared" : "cubed";
    return (sentence.is_in("vi")   ? "mũ "
            : sentence.is_in("en") ? "to the power of "
                                   : "") +
           spell_cardinal(power, sentence.language);
}

std::string fraction_words(const Amount& amount, const Cursor& sentence) {
    const std::string numerator = spell_cardinal(amount.numerator, sentence.language);
    const std::string denominator = spell_cardinal(amount.denominator, sentence.language);
    if (sentence.is_in("vi"))
        return std::format("{} phần {}", numerator, amount.denominator == 4 ? "tư" : denominator);
    if (!sentence.is_in("en")) return std::format("{} / {}", numerator, denominator);
    const bool is_one = amount.numerator == 1;
    const std::string count =
        is_one && !amount.number.whole.empty() && amount.denominator <= 4 ? "a" : numerator;
    if (amount.denominator == 2) return count + (is_one ? " half" : " halves");
    const std::string part =
        amount.denominator == 4 ? "quarter" : without_leading_one(spell_ordinal(amount.denominator, "en"));
    return std::format("{} {}{}", count, part, is_one ? "" : "s");
}

/// Vietnamese has its own words for "first" and "fourth", and writes days and months with a leading zero.
Said vietnamese_rank(const Amount& amount, const Cursor& sentence) {
    static const WordList ranked("thứ hạng tháng ngày mùng quý");
    const std::string before = to_lower(sentence.at(amount.begin).word_before());
    if (!ranked.contains(before) || amount.number.whole.size() > 2) return std::nullopt;
    const int value = value_of(amount.number.whole);
    const bool is_rank = before == "thứ" || before == "hạng";
    return is_rank && value == 1                          ? "nhất"
           : (is_rank || before == "tháng") && value == 4 ? "tư"
                                                          : spell_cardinal(value, "vi");
}

std::string bare_number_words(const Amount& amount, const Cursor& sentence) {
    const std::string& digits = amount.number.whole;
    if (sentence.is_in("vi")) {
        if (const Said rank = vietnamese_rank(amount, sentence)) {
            // "tháng 1 2024" leaves its "năm" unwritten.
            Cursor after = sentence.at(amount.end);
            const bool is_before_year = after.take(" ") && !after.take_digits(4, 4).empty();
            return is_before_year ? *rank + " năm" : *rank;
        }
    }
    if (is_year(amount, sentence)) return spell_year(value_of(digits), sentence.language);
    const Cursor before = sentence.at(amount.begin);
    const bool is_in_code = is_letter(before.previous()) && !is_unspaced(before.previous());
    const bool is_long_code =
        digits.size() > (is_in_code ? 4 : 9) && !digits.ends_with("000") && sentence.is_in("en");
    if (is_long_code) return spell_digits(digits, sentence.language);
    // Model numbers and screen sizes are read in pairs: "Boeing 747", "1080p".
    const bool is_model = is_in_code || sentence.at(amount.end).next() == 'p' ||
                          (starts_with_upper(before.word_before()) && is_label(amount, sentence));
    if (is_model && sentence.is_in("en") && digits.size() >= 3 && digits.size() <= 4 &&
        digits.front() != '0' && !digits.ends_with("00")) {
        const int tail = value_of(digits) % 100;
        return std::format("{} {}{}", spell_cardinal(value_of(digits) / 100, "en"), tail < 10 ? "oh " : "",
                           spell_cardinal(tail, "en"));
    }
    return spell_numeral(amount.number, sentence.language);
}

std::string number_words(const Amount& amount, const Cursor& sentence) {
    const Numeral& number = amount.number;
    if (amount.is_bare()) return bare_number_words(amount, sentence);
    if (amount.ending == Amount::Ending::ordinal && number.whole.size() < 16)
        return spell_ordinal(std::stoll(number.whole), "en");
    if (amount.ending == Amount::Ending::plural && number.whole.size() <= 4) {
        return english_plural(without_leading_one(spell_year(value_of(number.whole), "en")));
    }
    std::string words = spell_numeral(number, sentence.language);
    if (amount.power_of_ten) {
        if (!words.empty())
            words += sentence.is_in("vi") ? " nhân|" : sentence.is_in("en") ? " times|" : " ×|";
        return std::format("{}{} {}", words, spell_cardinal(10, sentence.language),
                           power_words(*amount.power_of_ten, sentence));
    }
    if (amount.denominator == 0) return words;
    if (!words.empty()) words += sentence.is_in("vi") ? "|và " : sentence.is_in("en") ? "|and " : "|";
    return words + fraction_words(amount, sentence);
}

/// "a $5 million deal" and "a 10 km run" take the singular.
bool is_before_its_noun(const Amount& amount, const Cursor& sentence) {
    const std::string before = to_lower(sentence.at(amount.begin).word_before());
    const std::string_view after = sentence.at(amount.end).word_after();
    if (!sentence.is_in("en") || after.empty() || is_function_word(after, "en")) return false;
    return before == "a" || before == "an" ||
           ((before == "the" || before == "its") && english::is_noun(english::look_up(after).likeliest()));
}

/// "twelve dollars and seventy-five cents", for a price whose decimals are whole cents.
Said price_words(const Amount& amount, bool is_singular, const Cursor& sentence) {
    const Unit& currency = *amount.unit.unit;
    std::string decimals = amount.number.decimals;
    decimals.erase(decimals.find_last_not_of('0') + 1);
    const bool is_price = !currency.cent.empty() && amount.scale.empty() && !amount.number.decimals.empty();
    if (!is_price || decimals.size() > 2 || (!sentence.is_in("en") && !sentence.is_in("vi")))
        return std::nullopt;
    const int cents = value_of(decimals.append(2 - decimals.size(), '0'));
    const Numeral whole{.whole = amount.number.whole.empty() ? "0" : amount.number.whole};
    std::string words;
    if (whole.value() > 0 || cents == 0) {
        words = spell_numeral(whole, sentence.language) + " " +
                unit_words(amount.unit, whole.value() != 1 && !is_singular, sentence);
    }
    if (cents == 0) return words;
    if (!words.empty()) words += sentence.is_in("vi") ? " " : " and ";
    const std::string_view cent_name = sentence.is_in("vi")        ? "xu"
                                       : cents == 1 || is_singular ? currency.cent
                                                                   : currency.cents;
    return std::format("{}{} {}", words, spell_cardinal(cents, sentence.language), cent_name);
}

std::string amount_words(const Amount& amount, const Cursor& sentence) {
    std::string words = !amount.is_negative    ? ""
                        : sentence.is_in("vi") ? "âm "
                        : sentence.is_in("en") ? "minus "
                                               : "−";
    const bool is_modifier = amount.is_modifier || (amount.unit && is_before_its_noun(amount, sentence));
    if (const Said price = amount.is_money() ? price_words(amount, is_modifier, sentence) : std::nullopt) {
        words += *price;
    } else {
        words += number_words(amount, sentence);
        if (!amount.scale.empty()) words += "|" + amount.scale;
        if (amount.unit) {
            const bool is_part = amount.denominator != 0 && amount.number.whole.empty();
            const bool is_one = amount.number.whole == "1" && amount.number.is_bare() &&
                                amount.scale.empty() && amount.denominator == 0 && !amount.power_of_ten;
            const bool unit_leads = !is_word_character(sentence.at(amount.begin).next()) && amount.is_money();
            words += (unit_leads ? " " : "|") +
                     unit_words(amount.unit, !is_one && !is_part && !is_modifier, sentence);
        }
    }
    return words + per_words(amount, sentence);
}

std::string range_words(Amount start, Amount end, const Cursor& sentence) {
    // "$5–10 million" is "five to ten million dollars".
    if (start.is_money() && !end.unit && start.scale.empty()) end.unit = std::exchange(start.unit, {});
    if (start.is_money() && !end.unit) end.unit = start.unit;
    const bool are_years = is_year(start, sentence) && end.is_bare();
    const bool is_plain_start = start.is_bare() && !are_years && end.ending == Amount::Ending::none;
    const std::string first =
        is_plain_start ? spell_numeral(start.number, sentence.language) : amount_words(start, sentence);
    const std::string second =
        are_years ? spell_year(value_of(end.number.whole), sentence.language) : amount_words(end, sentence);
    const bool is_between = to_lower(sentence.at(start.begin).word_before()) == "between";
    const std::string_view joint = sentence.is_in("vi")    ? " đến "
                                   : !sentence.is_in("en") ? ", "
                                   : is_between            ? " and "
                                                           : " to ";
    return first + std::string(joint) + second;
}

}  // namespace

Said say_amount(Cursor& cursor) {
    const std::optional<Amount> amount = take_amount(cursor);
    if (!amount) return std::nullopt;
    if (const std::optional<Amount> end = take_range_end(cursor, *amount))
        return range_words(*amount, *end, cursor);
    return amount_words(*amount, cursor);
}

Said say_dotted_numbers(Cursor& cursor) {
    std::vector<std::string_view> parts{cursor.take_digits(1, 4)};
    for (Cursor ahead = cursor; !parts.front().empty() && ahead.take(".");) {
        const std::string_view part = ahead.take_digits(1, 4);
        if (part.empty()) break;
        parts.push_back(part);
        cursor = ahead;
    }
    const auto is_thousands = [](std::string_view part) { return part.size() == 3; };
    if (parts.size() < 3 ||
        (!cursor.is_in("en") && std::all_of(parts.begin() + 1, parts.end(), is_thousands)))
        return std::nullopt;
    const bool is_address = parts.size() == 4;
    const std::string_view joint = cursor.is_in("vi")    ? " chấm "
                                   : !cursor.is_in("en") ? " "
                                   : is_address          ? " dot "
                                                         : " point ";
    std::string words;
    for (const std::string_view part : parts) {
        if (!words.empty()) words += joint;
        words += is_address ? spell_digits(part, cursor.language)
                            : spell_numeral({std::string(part)}, cursor.language);
    }
    return words;
}

Said say_exponent(Cursor& cursor) {
    const bool has_base = !cursor.at_word_start() || cursor.previous() == ')';
    const std::optional<int> power = has_base ? take_exponent(cursor) : std::nullopt;
    return power ? Said(power_words(*power, cursor)) : std::nullopt;
}

Said say_lone_unit(Cursor& cursor) {
    static const WordList unmistakable("km cm mm kg mg kWh MWh TWh GHz MHz mph °C °F");
    const Cursor start = cursor;
    if (!cursor.at_word_start() || (!cursor.is_in("en") && !cursor.is_in("vi"))) return std::nullopt;
    Amount amount{.unit = take_powered_unit(cursor)};
    if (!amount.unit) return std::nullopt;
    const bool is_clear =
        amount.unit.power > 1
            ? start.next() != 's'
            : unmistakable.contains(start.rest().substr(0, cursor.position - start.position));
    amount.per = take_per_unit(cursor);
    if (!is_clear && !amount.per) return std::nullopt;
    const bool is_plural =
        start.word_before() != "per" && start.word_before() != "a" && start.previous() != '/';
    return unit_words(amount.unit, is_plural, cursor) + per_words(amount, cursor);
}

Said say_height(Cursor& cursor) {
    const std::string_view feet =
        cursor.at_word_start() && cursor.is_in("en") ? cursor.take_digits(1, 1) : "";
    if (feet.empty() || cursor.take_one_of(U"'’′") == 0) return std::nullopt;
    const std::string_view inches = cursor.take_digits(1, 2);
    if (inches.empty()) return std::nullopt;
    cursor.take_one_of(U"\"”″");
    return std::format("{} foot {}", spell_digits(feet, "en"), spell_cardinal(value_of(inches), "en"));
}

}  // namespace rw::text::speech
