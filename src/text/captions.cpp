#include "text/captions.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/grammar.hpp"
#include "text/quantity.hpp"
#include "text/runs.hpp"
#include "text/segment.hpp"

namespace rw::text {
namespace {

/// What it costs to end a line between two words that have no mark between them.
double grammar_cost(const Token& last, const Token& next) {
    using enum Part;
    const bool is_possessive = last.tag == "PRP$" || last.tag == "POS";
    const bool is_vietnamese_demonstrative =
        last.tag.empty() && last.part == determiner && next.part != noun && next.part != number;
    if (is_possessive || (last.part == determiner && !is_vietnamese_demonstrative)) return 11;
    if (last.part == preposition || last.tag == "TO") return 9;
    if (last.part == conjunction || last.part == subordinator || last.tag.starts_with('W')) return 7;
    if (last.part == particle && last.tag.empty()) return is_unspaced(last_character(last.text)) ? 0 : 8;
    if (last.part == proper_noun && next.part == proper_noun) return 7;
    if (next.tag == "RP") return 8;
    if ((last.part == pronoun && next.is_finite_verb) || (last.part == particle && last.tag != "RP"))
        return 4;
    if (last.part == auxiliary) return next.part == verb ? 4 : 2.5;
    if (last.part == verb && last.tag.empty() && next.part == verb) return 3;
    if (next.part == conjunction || next.part == subordinator || next.tag.starts_with('W')) return 0;
    if (next.part == preposition || next.tag == "TO") return next.lemma == "of" ? 1.5 : 0.5;
    if (last.part == adverb || last.part == number) return 3;
    return next.is_finite_verb ? 1 : 2;
}

/// What it costs to end a line after each word of one sentence.
std::vector<double> break_costs(std::span<const std::string> words, std::string_view language) {
    constexpr double inside_phrase = 6.5;
    constexpr double inside_word = 13;
    std::string sentence;
    std::vector<std::size_t> ends;
    for (const std::string& word : words) {
        ends.push_back(sentence.size() + word.size());
        sentence.append(word).append(is_unspaced(last_character(word)) ? "" : " ");
    }
    std::vector<double> costs(words.size(), 0);
    const auto raise_within = [&](std::size_t begin, std::size_t end, double cost) {
        for (auto gap = std::ranges::upper_bound(ends, begin); gap != ends.end() && *gap < end; ++gap) {
            costs[gap - ends.begin()] = std::max(costs[gap - ends.begin()], cost);
        }
    };

    const std::vector<Token> tokens = tag_sentence(sentence, language);
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        raise_within(token.begin, token.end, inside_word);
        const auto gap = std::ranges::lower_bound(ends, token.end);
        if (index + 1 == tokens.size() || *gap != token.end) continue;
        const Token& next = tokens[index + 1];
        costs[gap - ends.begin()] =
            token.part == Part::punctuation
                ? -6
                : grammar_cost(token, next) - (next.part == Part::punctuation ? 2 : 0);
    }
    if (has_grammar(language)) {
        for (const Phrase& phrase : noun_phrases(tokens, language)) {
            raise_within(tokens[phrase.begin].begin, tokens[phrase.end - 1].end, inside_phrase);
        }
    }
    for (const Quantity& quantity : find_quantities(sentence, language)) {
        raise_within(quantity.begin, quantity.end, inside_word);
        if (!quantity.hedge.empty())
            raise_within(quantity.begin - quantity.hedge.size() - 1, quantity.end, inside_phrase);
    }
    return costs;
}

double length_cost(std::size_t word_count) { return word_count == 1 ? 5.5 : word_count == 2 ? 1 : 0.5; }

std::vector<std::size_t> break_sentence(std::span<const std::string> words, std::string_view language,
                                        std::size_t max_words, std::size_t max_characters) {
    const std::vector<double> costs = break_costs(words, language);
    return cheapest_runs(words.size(), max_words, [&](std::size_t first, std::size_t count) {
        const bool fits =
            count == 1 || count_characters(join_words(words.subspan(first, count))) <= max_characters;
        return fits ? length_cost(count) + costs[first + count - 1] : impossible;
    });
}

}  // namespace

std::vector<std::size_t> break_into_phrases(std::span<const std::string> words, std::string_view language,
                                            std::size_t max_words, std::size_t max_characters) {
    std::string text;
    std::vector<std::size_t> word_begins;
    for (const std::string& word : words) {
        word_begins.push_back(text.size());
        text.append(word).append(" ");
    }
    std::vector<std::size_t> lines;
    std::size_t first = 0;
    const auto break_up_to = [&](std::size_t end) {
        lines.append_range(
            break_sentence(words.subspan(first, end - first), language, max_words, max_characters));
        first = end;
    };
    for (const std::string_view sentence : split_sentences(text, language)) {
        const std::size_t end = sentence.end() - text.data();
        break_up_to(std::ranges::lower_bound(word_begins, end) - word_begins.begin());
    }
    break_up_to(words.size());
    return lines;
}

}  // namespace rw::text
