#include <algorithm>

#include "text/characters.hpp"
#include "text/lexicon.hpp"
#include "text/runs.hpp"
#include "text/taggers.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"
#include "text/vietnamese_syllable.hpp"

namespace rw::text {
namespace {

constexpr std::size_t max_syllables = 5;

/// The class letters are explained in pack/lexicon-vi.txt.
Part part_of(char word_class) {
    constexpr std::string_view letters = "DPECSXRTMVA";
    constexpr Part parts[] = {Part::determiner,   Part::pronoun,   Part::preposition, Part::conjunction,
                              Part::subordinator, Part::auxiliary, Part::adverb,      Part::particle,
                              Part::number,       Part::verb,      Part::adjective};
    return letters.contains(word_class) ? parts[letters.find(word_class)] : Part::noun;
}

std::string key_of(std::span<const Token> syllables) {
    std::string key = syllables.front().lemma;
    for (const Token& syllable : syllables.subspan(1)) key.append(" ").append(syllable.lemma);
    return key;
}

std::string_view classes_of(std::string_view key) { return Lexicon::vietnamese().entry(key); }

bool is_foreign(const Token& syllable) { return !is_vietnamese_syllable(syllable.lemma); }

class Segmenter {
public:
    explicit Segmenter(std::span<const Token> syllables)
        : syllables_(syllables), is_title_(is_title_case(syllables)) {}

    /// Each word's number of syllables, for the cheapest reading of the sentence.
    std::vector<std::size_t> word_lengths() const {
        return cheapest_runs(syllables_.size(), max_syllables, std::bind_front(&Segmenter::word_cost, this));
    }

    bool is_name(std::size_t first, std::size_t length) const {
        const auto word = syllables_.subspan(first, length);
        if (!std::ranges::all_of(word, starts_with_upper, &Token::text)) return false;
        if (is_title_) return length == 1 && is_foreign(word.front());
        const bool opens_sentence =
            first == 0 || std::string_view(".:\"“-").contains(syllables_[first - 1].text);
        if (!opens_sentence) return true;
        const std::string_view classes = classes_of(word.front().lemma);
        if (length == 1) return classes.empty() && is_foreign(word.front());
        return classes.empty() || (std::string_view("NKA").contains(classes.front()) && !is_foreign(word[1]));
    }

private:
    double word_cost(std::size_t first, std::size_t length) const {
        const auto word = syllables_.subspan(first, length);
        if (length > 1 &&
            std::ranges::any_of(word, [](const Token& token) { return token.part != Part::other; })) {
            return impossible;
        }
        if (is_name(first, length)) return 0.9;
        if (length > 1 && starts_with_upper(word.back().text) && !starts_with_upper(word.front().text))
            return impossible;
        // "Có thể tích" is more often "can store" than "has volume".
        if (const std::string_view listed = classes_of(key_of(word)); !listed.empty())
            return listed == "X" ? 0.95 : 1;
        if (length == 1) return 1.8;
        if (length > 2 || is_foreign(word[0]) || is_foreign(word[1]) || is_name(first, 1)) return impossible;
        // Most words have two syllables, so one that is unknown alone probably belongs with a neighbour.
        const std::string_view classes[] = {classes_of(word[0].lemma), classes_of(word[1].lemma)};
        if (classes[0].empty() && classes[1].empty()) return 1.9;
        const std::string_view known = classes[0].empty() ? classes[1] : classes[0];
        const bool is_half_known = classes[0].empty() || classes[1].empty();
        // An unknown syllable before a verb is more likely its subject.
        const std::string_view joinable = classes[0].empty() ? "NA" : word[0].lemma == "có" ? "" : "NVA";
        return is_half_known && joinable.contains(known.front()) ? 2.6 : impossible;
    }

    std::span<const Token> syllables_;
    bool is_title_;
};

/// An unlisted word is taken for what its listed syllable is, or else for a noun or a verb.
std::string_view possible_classes(std::span<const Token> word) {
    if (const std::string_view listed = classes_of(key_of(word)); !listed.empty()) return listed;
    for (const Token& syllable : word) {
        const std::string_view classes = classes_of(syllable.lemma);
        if (!classes.empty()) return classes.front() == 'V' ? "VN" : classes.front() == 'A' ? "AN" : "NV";
    }
    return is_foreign(word.front()) ? "N" : "NV";
}

char choose_class(std::string_view classes, char previous, std::string_view previous_word) {
    const auto allows = [&](char word_class) { return classes.contains(word_class); };
    const bool wants_verb = (previous == 'X' && previous_word != "là") || previous_word == "để" ||
                            (previous == 'R' && previous_word != "khoảng" && previous_word != "hơn");
    if (previous_word == "rất" && classes == "NV") return 'A';
    if (wants_verb && allows('V')) return 'V';
    const bool may_be_subject = previous == ' ' && classes == "VN";
    if ((may_be_subject || std::string_view("DKME").contains(previous)) && allows('N')) return 'N';
    if (previous == 'N' && classes != "DA" && allows('A')) return 'A';
    if (std::string_view("PRN").contains(previous) && allows('X')) return 'X';

    if (previous == 'E' && allows('P')) return 'P';
    return classes.front();
}

}  // namespace

std::vector<Token> tag_vietnamese(std::span<const Token> syllables, std::string_view sentence) {
    const Segmenter segmenter(syllables);
    std::vector<Token> words;
    std::size_t first = 0;
    char previous = ' ';
    for (const std::size_t length : segmenter.word_lengths()) {
        Token word = syllables[first];
        word.end = syllables[first + length - 1].end;
        word.text = sentence.substr(word.begin, word.end - word.begin);
        word.lemma = key_of(syllables.subspan(first, length));
        const std::string_view previous_word = words.empty() ? std::string_view() : words.back().lemma;
        if (word.part == Part::punctuation) {
            previous = ' ';
        } else if (!is_letter(character_at(word.text, 0))) {
            word.part = Part::number;
            previous = 'M';
        } else if (segmenter.is_name(first, length)) {
            word.part = Part::proper_noun;
            previous = 'N';
        } else {
            const char word_class =
                choose_class(possible_classes(syllables.subspan(first, length)), previous, previous_word);
            // "sự" makes a noun of the verb after them, as do "các" and "những".
            word.is_plural = previous_word == "các" || previous_word == "những";
            const bool is_made_noun = word_class == 'V' && (previous_word == "sự" || word.is_plural);
            previous = is_made_noun ? 'N' : word_class;
            word.part = part_of(previous);
            word.is_finite_verb =
                word.part == Part::auxiliary ||
                (word.part == Part::verb && previous_word != "việc" && previous_word != "để");
        }
        words.push_back(std::move(word));
        first += length;
    }
    return words;
}

}  // namespace rw::text
