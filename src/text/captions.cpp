#include "text/captions.hpp"

#include <algorithm>
#include <limits>

#include "text/characters.hpp"
#include "text/language.hpp"
#include "text/segment.hpp"
#include "text/unicode.hpp"

namespace rw::text {
namespace {

/// What it costs to end a line after each word of one sentence.
std::vector<double> break_costs(std::span<const std::string> words, std::string_view language) {
    std::vector<double> costs;
    for (const std::string& word : words) {
        const bool has_mark = !is_word_character(last_character(word));
        costs.push_back(has_mark ? -2 : is_function_word(word, language) || has_digit(word) ? 8 : 2);
    }
    return costs;
}

double length_cost(std::size_t word_count) { return word_count == 1 ? 4 : word_count == 2 ? 1 : 0.5; }

/// The cheapest set of lines, by dynamic programming from the sentence's end.
void break_sentence(std::span<const std::string> words, std::string_view language, std::size_t max_words,
                    std::size_t max_characters, std::vector<std::size_t>& lines) {
    const std::vector<double> costs = break_costs(words, language);
    std::vector<double> cost_from(words.size() + 1, 0);
    std::vector<std::size_t> line_from(words.size(), 1);
    for (std::size_t first = words.size(); first-- > 0;) {
        cost_from[first] = std::numeric_limits<double>::infinity();
        for (std::size_t count = 1; first + count <= words.size(); ++count) {
            if (count > 1 && (count > max_words ||
                              count_characters(join_words(words.subspan(first, count))) > max_characters)) {
                break;
            }
            const double cost = length_cost(count) + costs[first + count - 1] + cost_from[first + count];
            if (cost <= cost_from[first]) {
                cost_from[first] = cost;
                line_from[first] = count;
            }
        }
    }
    for (std::size_t first = 0; first < words.size(); first += line_from[first])
        lines.push_back(line_from[first]);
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
        if (end > first)
            break_sentence(words.subspan(first, end - first), language, max_words, max_characters, lines);
        first = end;
    };
    for (const std::string_view sentence : split_sentences(text, language)) {
        const std::size_t end = sentence.data() + sentence.size() - text.data();
        break_up_to(std::ranges::lower_bound(word_begins, end) - word_begins.begin());
    }
    break_up_to(words.size());
    return lines;
}

}  // namespace rw::text
