#include "text/numbers/spell.hpp"

#include <unicode/rbnf.h>

#include <map>

#include "text/characters.hpp"
#include "text/language.hpp"
#include "text/unicode.hpp"

namespace rw::text {
namespace {

constexpr std::size_t max_count_digits = 18;

const icu::RuleBasedNumberFormat& speller(std::string_view language) {
    thread_local std::map<std::string, icu::RuleBasedNumberFormat, std::less<>> spellers;
    if (const auto found = spellers.find(language); found != spellers.end()) return found->second;
    UErrorCode status = U_ZERO_ERROR;
    const std::string name(language);
    const auto made = spellers.try_emplace(name, icu::URBNF_SPELLOUT, icu::Locale(name.c_str()), status);
    require_success(status);
    return made.first->second;
}

template <class Number>
std::string spell(Number value, const char16_t* rule_set, std::string_view language) {
    icu::UnicodeString spelled;
    icu::FieldPosition unused;
    UErrorCode status = U_ZERO_ERROR;
    speller(language).format(value, rule_set, spelled, unused, status);
    // Soft hyphens and zero-width spaces part the pieces of a long number in German, Thai and others.
    spelled.findAndReplace(u"\u00AD", u"").findAndReplace(u"\u200B", u"");
    if (base_language(language) == "vi") spelled.findAndReplace(u" lẻ ", u" linh ");
    std::string words;
    spelled.toUTF8String(words);
    if (U_SUCCESS(status) && !has_digit(words)) return words;
    return language == "en" ? std::string() : spell(value, rule_set, "en");
}

}  // namespace

std::string spell_cardinal(long long value, std::string_view language) {
    return spell<std::int64_t>(value, u"%spellout-numbering", language);
}

std::string spell_ordinal(long long value, std::string_view language) {
    return spell<std::int64_t>(value, u"%spellout-ordinal", language);
}

std::string spell_year(int year, std::string_view language) {
    std::string words = spell<std::int64_t>(year, u"%spellout-numbering-year", language);
    if (const std::size_t oh = words.find(" oh-"); oh != std::string::npos) words[oh + 3] = ' ';
    return words;
}

std::string spell_digits(std::string_view digits, std::string_view language) {
    std::string words;
    for (const char digit : digits)
        words += (words.empty() ? "" : " ") + spell_cardinal(digit - '0', language);
    return words;
}

std::string spell_numeral(const Numeral& numeral, std::string_view language) {
    const std::string& whole = numeral.whole;
    const bool is_code = whole.size() > max_count_digits || (whole.size() > 1 && whole.front() == '0');
    std::string words = is_code || whole.empty() ? spell_digits(whole, language)
                                                 : spell_cardinal(std::stoll(whole), language);
    if (numeral.decimals.empty()) return words;

    const std::string_view base = base_language(language);
    if (base != "en" && base != "vi" && !is_code && numeral.decimals.size() <= 6 && whole.size() <= 9) {
        return spell(numeral.value(), u"%spellout-numbering", language);
    }
    return collapse_spaces(words + (base == "vi" ? " phẩy " : " point ") +
                           spell_digits(numeral.decimals, language));
}

}  // namespace rw::text
