#include <algorithm>

#include "text/english/clause.hpp"
#include "text/taggers.hpp"
#include "text/word_list.hpp"

namespace rw::text {
namespace {

using namespace english;

constexpr std::size_t beam_width = 16;
constexpr double beam_depth = 10;

/// One way to read the sentence up to a word.
struct Path {
    ClauseState state;
    double score = 0;
    /// Its index among the paths of the word before.
    std::size_t parent = 0;
    const Reading* reading = nullptr;
    bool is_command = false;
};

std::vector<Path> extend(std::span<const Path> paths, const Word& word) {
    std::vector<Path> extended;
    for (std::size_t parent = 0; parent < paths.size(); ++parent) {
        for (const Reading& reading : word.readings) {
            Path path{paths[parent].state, paths[parent].score + reading.score, parent, &reading};
            path.is_command = reading.tag == Tag::VB && path.state.expects_command();
            path.score += path.state.advance(word, reading);
            const auto same = std::ranges::find(extended, path.state, &Path::state);
            if (same == extended.end()) {
                extended.push_back(path);
            } else if (path.score > same->score) {
                *same = path;
            }
        }
    }
    std::ranges::stable_sort(extended, std::greater(), &Path::score);
    while (extended.size() > beam_width || extended.back().score < extended.front().score - beam_depth) {
        extended.pop_back();
    }
    return extended;
}

/// The words' indices: first the sentence without its brackets, then each bracketed aside on its own.
std::vector<std::vector<std::size_t>> split_off_asides(std::span<const Word> words) {
    std::vector<std::vector<std::size_t>> strands(1);
    std::vector<std::size_t> open_strands{0};
    for (std::size_t index = 0; index < words.size(); ++index) {
        const Tag tag = words[index].likeliest();
        if (tag == Tag::open) {
            open_strands.push_back(strands.size());
            strands.emplace_back();
        }
        strands[open_strands.back()].push_back(index);
        if (tag == Tag::close && open_strands.size() > 1) open_strands.pop_back();
    }
    return strands;
}

/// Gives the strand's tokens the readings that score best together, by beam search.
void tag_strand(std::span<const std::size_t> strand, std::span<const Word> words, std::span<Token> tokens) {
    std::vector<std::vector<Path>> steps{{Path{}}};
    for (const std::size_t index : strand) steps.push_back(extend(steps.back(), words[index]));
    const auto total = [](const Path& path) { return path.score + path.state.closing_score(); };
    std::size_t best = std::ranges::max_element(steps.back(), {}, total) - steps.back().begin();

    for (std::size_t step = strand.size(); step > 0; --step) {
        const Path& path = steps[step][best];
        Token& token = tokens[strand[step - 1]];
        token.tag = penn_name(path.reading->tag);
        token.lemma = path.reading->lemma;
        token.part = token.lemma == "not" ? Part::particle : part_of(path.reading->tag);
        token.is_finite_verb = is_finite(path.reading->tag) || path.is_command;
        best = path.parent;
    }
}

/// Whether the "have" or "do" before these tokens helps another verb, which has the given tag.
bool helps_verb(std::span<const Token> following, std::string_view verb_tag) {
    for (const Token& token : following.first(std::min<std::size_t>(following.size(), 6))) {
        if (token.part == Part::verb || token.part == Part::auxiliary) return token.tag == verb_tag;
        const bool can_be_subject = verb_tag == "VB" && token.part != Part::punctuation && token.tag != "TO";
        if (token.part != Part::adverb && token.part != Part::pronoun && token.lemma != "not" &&
            !can_be_subject)
            break;
    }
    return false;
}

void settle_parts(std::span<Token> tokens) {
    static const WordList plural_pronouns("we they these those their our themselves ourselves both many");
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        Token& token = tokens[index];
        const auto following = tokens.subspan(index + 1);
        if (token.part == Part::verb &&
            (token.lemma == "be" || (token.lemma == "have" && helps_verb(following, "VBN")) ||
             (token.lemma == "do" && helps_verb(following, "VB")))) {
            token.part = Part::auxiliary;
        }
        if (token.tag == "POS") token.lemma = "'s";
        token.is_plural =
            token.tag == "NNS" || (token.part == Part::pronoun && plural_pronouns.contains(token.lemma));
    }
}

}  // namespace

std::vector<Token> tag_english(std::vector<Token> tokens) {
    std::vector<Word> words = look_up(tokens);
    weigh_neighbours(words);

    for (const std::vector<std::size_t>& strand : split_off_asides(words)) tag_strand(strand, words, tokens);
    settle_parts(tokens);
    return tokens;
}

}  // namespace rw::text
