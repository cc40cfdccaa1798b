#include "voice/phonemes.hpp"

#include <algorithm>
#include <ranges>

#include "text/language.hpp"
#include "text/unicode.hpp"
#include "voice/espeak.hpp"

namespace rw::voice {
namespace {

/// Longer clauses are cut before they are phonemised, which bounds the cost of aligning them.
constexpr std::size_t max_clause_bytes = 400;

struct Sound {
    explicit Sound(std::string_view ipa) : plain(unstressed(ipa)), vowel(is_vowel(ipa)), space(ipa == " ") {}

    std::string_view plain;
    bool vowel;
    bool space;
};

constexpr int skip_cost = 3;

int swap_cost(const Sound& a, const Sound& b) {
    if (a.plain == b.plain) return 0;
    if (a.space || b.space) return 3 * skip_cost;
    if (a.plain.starts_with(b.plain) || b.plain.starts_with(a.plain)) return 1;
    return a.vowel == b.vowel ? 2 : 5;
}

std::size_t symbol_count(const std::vector<Phoneme>& phonemes) {
    std::size_t count = 0;
    for (const Phoneme& phoneme : phonemes) count += text::to_code_points(phoneme.ipa).size();
    return count;
}

/// In context espeak-ng joins and reduces words ("of the"), so its spaces do not tell the words
/// apart. Each word's sounds alone do, once they are lined up with the clause's.
std::vector<Phoneme> clause_phonemes(std::span<const Token> clause, const std::string& voice) {
    std::vector<Phoneme> alone;
    for (const Token& token : clause) {
        if (!alone.empty()) alone.push_back({" "});
        for (std::string& ipa : espeak::phonemes(token.text, voice)) {
            const std::size_t word = ipa == " " ? no_word : token.word;
            alone.push_back({std::move(ipa), word});
        }
    }
    const std::vector<std::string> together = espeak::phonemes(text_of(clause), voice);
    std::vector<Phoneme> phonemes;
    for (const auto& [ipa, word] : std::views::zip(together, align_words(together, alone))) {
        phonemes.push_back({ipa, word});
    }
    if (clause.back().mark != 0) phonemes.push_back({{clause.back().mark}});
    return phonemes;
}

/// The start of a phrase near the middle, or else the middle.
std::size_t best_cut(std::span<const Token> clause, std::string_view language) {
    const auto distance = [&](std::size_t cut) {
        const bool starts_phrase = text::is_function_word(clause[cut].text, language) &&
                                   !text::is_function_word(clause[cut - 1].text, language);
        return std::abs(static_cast<int>(cut) - static_cast<int>(clause.size() / 2)) +
               (starts_phrase ? 0 : 6);
    };
    return std::ranges::min(std::views::iota(1UZ, clause.size()), {}, distance);
}

void add_clause(std::span<const Token> clause, const std::string& voice, std::string_view language,
                std::vector<Passage>& clauses) {
    if (clause.size() == 1 || text_of(clause).size() <= max_clause_bytes) {
        std::vector<Phoneme> phonemes = clause_phonemes(clause, voice);
        if (symbol_count(phonemes) <= max_passage_symbols) {
            clauses.push_back({clause, std::move(phonemes)});
            return;
        }
        if (clause.size() == 1) {
            // One word spelled out at great length. Its token stays with the first part.
            for (const auto part : std::views::chunk(phonemes, max_passage_symbols / 5)) {
                clauses.push_back({std::exchange(clause, clause.last(0)), {part.begin(), part.end()}});
            }
            return;
        }
    }
    const std::size_t cut = best_cut(clause, language);
    add_clause(clause.first(cut), voice, language, clauses);
    add_clause(clause.subspan(cut), voice, language, clauses);
}

/// Joins clauses into passages of like length, so that no short scrap is left to be spoken alone.
std::vector<Passage> joined(std::vector<Passage> clauses) {
    std::size_t total = 0;
    for (const Passage& clause : clauses) total += symbol_count(clause.phonemes) + 1;
    const std::size_t even_share = total / (total / max_passage_symbols + 1);
    std::vector<Passage> passages;
    std::size_t filled = 0;
    for (Passage& clause : clauses) {
        const std::size_t size = symbol_count(clause.phonemes) + 1;
        if (passages.empty() || filled + size > max_passage_symbols || filled + size / 2 > even_share) {
            passages.push_back(std::move(clause));
            filled = size;
            continue;
        }
        Passage& passage = passages.back();
        passage.tokens = {passage.tokens.data(), passage.tokens.size() + clause.tokens.size()};
        passage.phonemes.push_back({" "});
        passage.phonemes.append_range(clause.phonemes);
        filled += size;
    }
    return passages;
}

}  // namespace

std::vector<Passage> passages_of(std::span<const Token> tokens, const std::string& espeak_voice,
                                 std::string_view language) {
    std::vector<Passage> clauses;
    const auto same_clause = [](const Token& token, const Token&) { return token.mark == 0; };
    for (const auto clause : std::views::chunk_by(tokens, same_clause)) {
        add_clause(clause, espeak_voice, language, clauses);
    }
    return joined(std::move(clauses));
}

std::vector<std::size_t> align_words(std::span<const std::string> heard, std::span<const Phoneme> expected) {
    const auto rows = std::ranges::to<std::vector<Sound>>(
        heard | std::views::transform([](auto& ipa) { return Sound(ipa); }));
    std::vector<Sound> columns;
    for (const Phoneme& phoneme : expected) columns.emplace_back(phoneme.ipa);

    const std::size_t width = columns.size() + 1;
    std::vector<int> table((rows.size() + 1) * width);
    const auto cost = [&](std::size_t row, std::size_t column) -> int& {
        return table[row * width + column];
    };
    const auto paired = [&](std::size_t row, std::size_t column) {
        return cost(row - 1, column - 1) + swap_cost(rows[row - 1], columns[column - 1]);
    };
    for (std::size_t row = 0; row <= rows.size(); ++row) {
        for (std::size_t column = 0; column < width; ++column) {
            cost(row, column) =
                row == 0 || column == 0
                    ? static_cast<int>(row + column) * skip_cost
                    : std::min(paired(row, column),
                               std::min(cost(row - 1, column), cost(row, column - 1)) + skip_cost);
        }
    }

    std::vector<std::size_t> words(rows.size(), no_word);
    for (std::size_t row = rows.size(), column = columns.size(); row > 0 && column > 0;) {
        if (cost(row, column) == paired(row, column)) {
            words[--row] = expected[--column].word;
        } else if (cost(row, column) == cost(row, column - 1) + skip_cost) {
            --column;
        } else {
            --row;
        }
    }
    // A sound that only the context brings, such as a linking r, goes with its neighbour in the word.
    const auto inherit = [&](std::size_t row, std::size_t neighbour) {
        if (words[row] == no_word && !rows[row].space) words[row] = words[neighbour];
    };
    for (std::size_t row = 1; row < rows.size(); ++row) inherit(row, row - 1);
    for (std::size_t row = rows.size(); row > 1; --row) inherit(row - 2, row - 1);
    return words;
}

std::string_view unstressed(std::string_view ipa) {
    for (const std::string_view stress : {"ˈ", "ˌ"}) {
        if (ipa.starts_with(stress)) return ipa.substr(stress.size());
    }
    return ipa;
}

bool is_vowel(std::string_view ipa) {
    constexpr std::u32string_view vowels = U"aeiouyæøœɐɑɒɔɘəɚɛɜɝɞɤɨɪɯɵɶʉʊʌʏᵻ";
    return vowels.contains(text::to_code_points(unstressed(ipa))[0]);
}

}  // namespace rw::voice
