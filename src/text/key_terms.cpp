#include <algorithm>
#include <cmath>
#include <map>

#include "text/characters.hpp"
#include "text/grammar.hpp"
#include "text/language.hpp"
#include "text/numbers/roles.hpp"
#include "text/unicode.hpp"
#include "text/word_list.hpp"

namespace rw::text {
namespace {

constexpr std::size_t max_term_words = 3;

struct Term {
    /// Lemmas between spaces, with one at either end too, so that whole words can be searched for.
    std::string key;
    std::map<std::string, int> spellings;
    double weight = 0;
    double uses = 0;
    std::size_t first_sentence = 0;
    std::size_t words = 0;

    double score() const {
        const bool is_chance_pairing = words > 1 && uses < 2;
        return uses * weight * (is_chance_pairing ? 0.5 : 1) * (1 + 0.5 / (1.0 + first_sentence));
    }
};

/// Nouns that any text has, whatever it is about.
bool is_empty_noun(const Token& token) {
    static const WordList empty(
        "century|decade|month|week|hour|minute|area|group|term|order|reason|thing|way|time|year|day|part|"
        "kind|type|sort|lot|number|example|case|fact|use|form|result|place|"
        "point|side|"
        "end|one|other|person|percent|amount|figure|table|section|al|al.|et|năm|tháng|ngày|lần|cách|điều|thứ|"
        "phần|"
        "người|ví dụ|trường hợp|số|mức|độ|lúc|nơi|khi|hình|bên|phía|thời gian|kết quả",
        '|');
    return empty.contains(token.lemma) || !has_letter(token.text) || token.text.contains('/') ||
           month_number(token.text) != 0 ||
           (count_characters(token.text) < 2 && !is_unspaced(character_at(token.text, 0)));
}

bool can_be_in_term(const Token& token) {
    const bool is_modifier =
        token.tag == "JJ" && !is_function_word(token.text, "en") && word_commonness(token.text) < 5;
    return token.part == Part::noun || token.part == Part::proper_noun || token.part == Part::other ||
           is_modifier;
}

/// Longer terms say more, and so do words that are rare elsewhere.
double weight_of(std::span<const Token> words, const Token& head, std::string_view language) {
    const double length_weight = 1 + 0.6 * static_cast<double>(words.size() - 1);
    if (base_language(language) == "en")
        return length_weight * std::clamp(6.5 - word_commonness(head.lemma), 1.0, 3.0);
    const bool is_short =
        !head.text.contains(' ') && count_characters(head.text) < 5 && head.part != Part::proper_noun;
    return words.size() == 1 && is_short ? 0.5 : length_weight;
}

class TermCounter {
public:
    explicit TermCounter(std::string_view language) : language_(language) {}

    void add_sentence(std::string_view sentence) {
        const std::vector<Token> tokens = tag_sentence(sentence, language_);
        const bool is_head_first = base_language(language_) == "vi";
        for (const Phrase& phrase : noun_phrases(tokens, language_)) {
            const Token& head = tokens[phrase.head];
            for (std::size_t length = 1; length <= max_term_words; ++length) {
                if (length > (is_head_first ? phrase.end - phrase.head : phrase.head + 1 - phrase.begin))
                    break;
                const std::size_t first = is_head_first ? phrase.head : phrase.head + 1 - length;
                const auto words = std::span(tokens).subspan(first, length);
                if (!std::ranges::all_of(words, can_be_in_term)) break;
                const bool cuts_name = first > phrase.begin && words.front().part == Part::proper_noun &&
                                       tokens[first - 1].part == Part::proper_noun && length < max_term_words;
                if (!cuts_name && !std::ranges::all_of(words, is_empty_noun)) add_term(sentence, words, head);
            }
            // "candle" in "candle wax" is a mention of candles too.
            for (std::size_t index = phrase.begin; index < phrase.end; ++index) {
                if (index != phrase.head && tokens[index].part == Part::noun &&
                    !is_empty_noun(tokens[index]) && is_head_first == (index > phrase.head)) {
                    add_term(sentence, std::span(tokens).subspan(index, 1), tokens[index]);
                }
            }
        }
        ++sentence_count_;
    }

    std::vector<Term> ranked() && {
        std::ranges::stable_sort(terms_, std::greater(), &Term::score);
        return std::move(terms_);
    }

private:
    void add_term(std::string_view sentence, std::span<const Token> words, const Token& head) {
        std::string key = " ";
        for (const Token& word : words) key.append(word.lemma).append(" ");
        const auto [entry, is_new] = index_.try_emplace(key, terms_.size());
        if (is_new) {
            terms_.push_back({.key = key,
                              .weight = weight_of(words, head, language_),
                              .first_sentence = sentence_count_,
                              .words = words.size()});
        }
        const Token& first = words.front();
        std::string spelling(sentence.substr(first.begin, words.back().end - first.begin));
        const bool has_own_capital = first.part == Part::proper_noun || first.word > 0 ||
                                     any_character(std::string_view(first.text).substr(1), is_upper);
        if (!has_own_capital) spelling.replace(0, first.text.size(), to_lower(first.text));
        Term& term = terms_[entry->second];
        ++term.spellings[spelling];
        ++term.uses;
    }

    std::string_view language_;
    std::vector<Term> terms_;
    std::map<std::string, std::size_t> index_;
    std::size_t sentence_count_ = 0;
};

/// Whether one term is mostly used as a part of the other, so that listing both would repeat it.
bool overlap(const Term& first, const Term& second) {
    const auto& [shorter, longer] =
        first.words < second.words ? std::tie(first, second) : std::tie(second, first);
    return longer.key.contains(shorter.key) && (longer.uses * 2 > shorter.uses || longer.uses < 2);
}

}  // namespace

std::vector<std::string> key_terms(std::span<const std::string> sentences, std::string_view language,
                                   std::size_t count) {
    TermCounter counter(language);
    for (const std::string& sentence : sentences) counter.add_sentence(sentence);
    std::vector<Term> chosen;
    std::vector<std::string> terms;
    for (const Term& term : std::move(counter).ranked()) {
        if (terms.size() == count) break;
        if (std::ranges::any_of(chosen, [&](const Term& other) { return overlap(term, other); })) continue;
        chosen.push_back(term);
        terms.push_back(std::ranges::max_element(term.spellings, {}, [](const auto& entry) {
                            return entry.second;
                        })->first);
    }
    return terms;
}

}  // namespace rw::text
