#include <algorithm>
#include <format>

#include "text/characters.hpp"
#include "text/english/readings.hpp"
#include "text/language.hpp"
#include "text/numbers/amount.hpp"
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
        if (const Said rank = vietnamese_rank(amount, sentence)) return *rank;
    }
    if (is_year(amount, sentence)) return spell_year(value_of(digits), sentence.language);
    const Cursor before = sentence.at(amount.begin);
    const bool is_in_code = is_letter(before.previous()) && !is_unspaced(before.previous());
    const bool is_long_code =
        digits.size() > (is_in_code ? 4 : 9) && !digits.ends_with("000") && sentence.is_in("en");
    if (is_long_code) return spell_digits(digits, sentence.language);
    // Model numbers and screen sizes are read in pairs: "1080p", "RTX 4090".
    const bool is_model =
        sentence.at(amount.end).next() == 'p' || is_in_code ||
        (digits.size() == 4 &&
         any_character(before.word_before().substr(std::min<std::size_t>(1, before.word_before().size())),
                       is_upper));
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
           ((before == "the" || before == "its") && english::is_noun(english::likeliest_tag(after)));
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
                                amount.scale.empty() && amount.denominator == 0;
            const bool unit_leads = !is_word_character(sentence.at(amount.begin).next()) && amount.is_money();
            words += (unit_leads ? " " : "|") +
                     unit_words(amount.unit, !is_one && !is_part && !is_modifier, sentence);
        }
    }
    if (amount.per)
        words += (sentence.is_in("vi") ? " trên " : " per ") + unit_words(amount.per, false, sentence);
    return words;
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
    constexpr std::u32string_view raised = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
    if (cursor.at_word_start() && cursor.previous() != ')') return std::nullopt;
    const bool is_scientific =
        is_digit(cursor.previous()) && (cursor.rest().starts_with("e-") || cursor.rest().starts_with("e+"));
    const bool is_inline = cursor.take_one_of(is_scientific ? U"e" : U"^") != 0;
    const char32_t sign = cursor.take_one_of(is_inline ? U"-−+" : U"⁻");
    std::string digits(is_inline ? cursor.take_digits(1, 4) : "");
    while (const char32_t digit = is_inline ? 0 : cursor.take_one_of(raised))
        digits += static_cast<char>('0' + raised.find(digit));
    if (digits.empty()) return std::nullopt;
    const bool is_negative = sign != 0 && sign != '+';
    const std::string power = spell_numeral({digits}, cursor.language);
    if (cursor.is_in("vi"))
        return std::format("{}mũ {}{}", is_scientific ? "nhân mười " : "", is_negative ? "âm " : "", power);
    if (!cursor.is_in("en")) return power;
    if (sign == 0 && (digits == "2" || digits == "3")) return digits == "2" ? "squared" : "cubed";
    return std::format("{}to the power of {}{}", is_scientific ? "times ten " : "",
                       is_negative ? "minus " : "", power);
}

}  // namespace rw::text::speech
