#include "text/english/readings.hpp"

#include <algorithm>
#include <cmath>

#include "text/characters.hpp"
#include "text/cursor.hpp"
#include "text/lexicon.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"
#include "text/word_list.hpp"

namespace rw::text {
namespace english {
namespace {

using enum Tag;
using Readings = std::vector<Reading>;

Readings listed_readings(std::string_view key) {
    const std::string_view entry = Lexicon::english().entry(key);
    Readings readings;
    for (const std::string_view field : split_on(entry.substr(entry.find('\t') + 1), ' ')) {
        const std::vector<std::string_view> parts = split_on(field, ':');
        readings.push_back({tag_named(parts[0]), std::log(value_of(parts[1]) / 1000.0),
                            std::string(parts.size() > 2 ? parts[2] : key)});
    }
    return readings;
}

bool ends_with_any(std::string_view word, std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(endings, [&](std::string_view ending) { return word.ends_with(ending); });
}

std::string without_plural(std::string_view word) {
    if (word.ends_with("ies")) return std::string(word.substr(0, word.size() - 3)) + 'y';
    return std::string(
        word.substr(0, word.size() - (ends_with_any(word, {"sses", "xes", "ches", "shes"}) ? 2 : 1)));
}

std::string without_verb_ending(std::string_view word, std::size_t length) {
    std::string stem(word.substr(0, word.size() - length));
    if (ends_with_any(stem, {"at", "iz", "is", "yz", "ys", "v", "c", "u", "bl"})) stem += 'e';
    return stem;
}

/// "unmelted" and "re-enter" inflect as the words inside them do.
Readings readings_after_prefix(const std::string& key) {
    for (const std::string_view prefix :
         {"re-", "co-", "pre-", "de-", "re", "pre", "over", "under", "mis", "sub", "super", "inter", "micro",
          "nano", "bio", "multi", "de", "co"}) {
        if (!key.starts_with(prefix) || key.size() < prefix.size() + 4) continue;
        Readings readings = listed_readings(key.substr(prefix.size()));
        std::erase_if(readings,
                      [](const Reading& reading) { return reading.tag == NNP || reading.tag > VBG; });
        for (Reading& reading : readings) reading.lemma.insert(0, prefix);
        if (!readings.empty()) return readings;
    }
    return {};
}

Readings compound_readings(const std::string& key, std::size_t hyphen) {
    const Readings last = listed_readings(key.substr(hyphen + 1));
    const Readings first = listed_readings(key.substr(0, key.find('-')));
    const Tag tag = last.empty() ? NN : last.front().tag;
    if (tag == CD && !first.empty() && first.front().tag == CD) return {{CD, 0, key}};
    if (tag == NNS) return {{NNS, 0, key.substr(0, hyphen + 1) + last.front().lemma}, {JJ, -2, key}};
    return {{JJ, tag == NN ? -0.7 : 0, key}, {NN, tag == NN ? -0.7 : -2.5, key}};
}

Readings guessed_readings(const std::string& key) {
    if (Readings readings = readings_after_prefix(key); !readings.empty()) return readings;
    if (const std::size_t hyphen = key.rfind('-'); hyphen != std::string::npos)
        return compound_readings(key, hyphen);
    if (key.size() < 4 || has_digit(key)) return {{NN, 0, key}};
    if (key.ends_with("ly")) return {{RB, 0, key}, {JJ, -3, key}};
    if (key.ends_with("ing"))
        return {{VBG, -0.5, without_verb_ending(key, 3)}, {NN, -1.2, key}, {JJ, -2, key}};
    if (key.ends_with("ed")) {
        return {{VBN, -0.7, without_verb_ending(key, 2)},
                {VBD, -1.4, without_verb_ending(key, 2)},
                {JJ, -1.4, key}};
    }
    if (ends_with_any(key, {"ous", "al", "ic", "ive", "able", "ible", "ful", "less", "ish", "lar", "ary"})) {
        return {{JJ, -0.2, key}, {NN, -1.8, key}};
    }
    if (ends_with_any(key, {"ize", "ise", "ify"})) return {{VB, -0.5, key}, {VBP, -1, key}, {NN, -3, key}};
    if (key.ends_with('s') && !ends_with_any(key, {"ss", "us", "is"})) {
        return {{NNS, 0, without_plural(key)}, {VBZ, -3, without_plural(key)}};
    }
    return {{NN, -0.2, key}, {JJ, -2, key}, {VB, -4, key}, {VBP, -4.5, key}};
}

Readings mark_readings(const std::string& mark, bool follows_plural) {
    const char32_t first = character_at(mark, 0);
    if (is_apostrophe(first) && follows_plural) return {{POS, 0, mark}, {quote, -1, mark}};
    if (mark == "&") return {{CC, 0, mark}};
    if (mark == "%") return {{NN, 0, mark}};
    const auto is_in = [&](std::u32string_view marks) { return marks.contains(first); };
    const Tag tag = first == ','                                       ? comma
                    : is_in(U";:…") || is_dash(first) || mark == "..." ? colon
                    : is_in(U".!?")                                    ? stop
                    : is_in(U"([{")                                    ? open
                    : is_in(U")]}")                                    ? close
                    : is_opener(first) || is_closer(first)             ? quote
                                                                       : symbol;
    return {{tag, 0, mark}};
}

Readings figure_readings(const std::string& key) {
    if (key.contains('-') && has_letter(key.substr(key.find('-')))) return {{JJ, 0, key}, {NN, -2, key}};
    if (ends_with_any(key, {"1st", "2nd", "3rd", "th"})) return {{JJ, 0, key}, {NN, -2, key}};
    return {{key.ends_with("0s") ? NNS : key.starts_with("°") ? NN : CD, 0, key}};
}

/// A capital marks a name, unless the word's place or a title would give it one anyway.
Readings capitalised_readings(const Token& token, bool is_expected) {
    static const WordList also_names("us it who may will march");
    const std::string& key = token.lemma;
    const bool is_acronym = any_character(std::string_view(token.text).substr(1), is_upper);
    Readings readings = listed_readings(key);
    if (is_acronym && token.text.ends_with('s') && is_upper(token.text[token.text.size() - 2])) {
        return {{NNS, 0, key.substr(0, key.size() - 1)}};
    }
    if (readings.empty()) {
        if (is_expected && !is_acronym) readings = guessed_readings(key);
        if (key.contains('-') && is_lower(character_at(token.text, token.text.rfind('-') + 1))) {
            return guessed_readings(key);
        }
        for (Reading& reading : readings) reading.score -= reading.tag == NN ? 2 : 0.5;
        readings.push_back({NNP, 0, key});
        return readings;
    }
    const Tag usual = readings.front().tag;
    const bool is_closed = !is_noun(usual) && !is_adjective(usual) && (!is_verb(usual) || usual == MD);
    const bool is_also_name = std::ranges::contains(readings, NNP, &Reading::tag);
    if (key == "i") return {{PRP, 0, key}, {NNP, -2, key}};
    if (is_expected && !(is_acronym && also_names.contains(key))) {
        if (!is_also_name) readings.push_back({NNP, is_closed ? -8 : is_acronym ? -1.0 : -3.0, key});
        return readings;
    }
    const bool is_nationality =
        is_also_name && ends_with_any(key, {"an", "ese", "ish", "ic", "ek", "ch", "in", "i"});
    std::erase_if(readings, [](const Reading& reading) { return reading.tag == NNP; });
    for (Reading& reading : readings) {
        reading.score -= reading.tag == JJ && is_nationality      ? reading.score
                         : is_closed && !also_names.contains(key) ? 1
                                                                  : 6;
    }
    readings.push_back({NNP, 0, key});
    return readings;
}

Readings plain_readings(const std::string& key) {
    Readings readings = listed_readings(key);
    std::erase_if(readings, [](const Reading& reading) { return reading.tag == NNP; });
    return readings.empty() ? guessed_readings(key) : readings;
}

}  // namespace

Tag Word::likeliest() const { return std::ranges::max_element(readings, {}, &Reading::score)->tag; }

bool Word::is_often(Tag tag) const {
    return std::ranges::any_of(
        readings, [&](const Reading& reading) { return reading.tag == tag && reading.score > -1.7; });
}

Word look_up(std::string_view word) {
    const std::string key = to_lower(word);
    Readings readings = listed_readings(key);
    if (readings.empty())
        readings = starts_with_upper(word) ? Readings{{NNP, 0, key}} : guessed_readings(key);
    return {key, std::move(readings)};
}

std::vector<Word> look_up(std::span<const Token> tokens) {
    const bool is_title = is_title_case(tokens);
    std::vector<Word> words;
    bool at_start = true;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        Word word{.key = token.lemma};
        const bool touches_previous = index > 0 && tokens[index - 1].end == token.begin;
        if (token.part == Part::punctuation) {
            word.readings =
                mark_readings(word.key, touches_previous && tokens[index - 1].text.ends_with('s'));
            const Tag mark = word.likeliest();
            const bool opens_speech = mark == quote && index > 0 && tokens[index - 1].text == ",";
            at_start = at_start || mark == stop || word.key == ":" || opens_speech;
        } else {
            const char32_t first = character_at(token.text, 0);
            word.readings = is_upper(first) ? capitalised_readings(token, at_start || is_title)
                            : is_letter(first) || is_apostrophe(first) ? plain_readings(word.key)
                                                                       : figure_readings(word.key);
            at_start = false;
        }
        words.push_back(std::move(word));
    }
    return words;
}

}  // namespace english

double word_commonness(std::string_view word) {
    const std::string key = match_key(word);
    const auto tenths = [](std::string_view form) { return value_of(Lexicon::english().entry(form)); };
    const std::vector<english::Reading> readings = english::listed_readings(key);
    return std::max(tenths(key), readings.empty() ? 0 : tenths(readings.front().lemma)) / 10.0;
}

}  // namespace rw::text
