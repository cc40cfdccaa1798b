#include "storyboard/headline.hpp"

#include "text/characters.hpp"
#include "text/unicode.hpp"

namespace rw::storyboard {
namespace {

/// The most that a claim may take without its type getting small.
struct Room {
    std::size_t words;
    std::size_t characters;
};

/// "A few" and "a third" mean something else without it.
bool is_spare_article(const Passage& passage, std::size_t token) {
    static const text::WordList changed_by_it("few little only god");
    return passage.is(token, passage.wording->articles) && part_at(passage.figures, token) == nullptr &&
           !passage.is(token + 1, text::Part::number) && !passage.is(token + 1, changed_by_it) &&
           !passage.is(token + 1, passage.wording->light_nouns);
}

/// Empty when the words are too many even so.
std::string shortened(const Passage& passage, const Phrasing& phrasing, Room room) {
    const Wording& wording = *passage.wording;
    Span span = phrasing.span;
    if (passage.is(span.begin, wording.fillers)) ++span.begin;
    const auto is_filler = [&](std::size_t token) {
        return passage.is(token, wording.fillers) && !passage.is(token - 1, wording.negations);
    };
    const std::size_t limit =
        (phrasing.kind == Phrasing::Kind::noun ? wording.max_headline_words : room.words) +
        passage.count({span.begin + 1, span.end - 1}, is_filler);
    if (!passage.fits(span, limit) && is_spare_article(passage, span.begin)) ++span.begin;
    if (!passage.fits(span, limit)) return "";
    std::string kept;
    for (std::size_t token = span.begin + 1; token + 1 < span.end; ++token) {
        if (!is_filler(token)) continue;
        kept += passage.text_of({span.begin, token}) + " ";
        span.begin = token + 1;
    }
    return text::collapse_spaces(kept + passage.text_of(span));
}

std::size_t key_of(const Passage& passage, Span span) {
    for (std::size_t token = span.end; token-- > span.begin;) {
        if (passage.says_something(token)) return token;
    }
    return span.end - 1;
}

std::optional<Headline> best_phrase(const Passage& passage, Span beat, Span shown_already, Room room) {
    std::vector<Phrasing> phrasings = claims_in(passage, beat);
    phrasings.append_range(mentions_in(passage, beat));
    for (Phrasing& phrasing : phrasings) {
        const auto words_over = [&](std::size_t most) {
            return std::max(passage.word_count(phrasing.span), most) - most;
        };
        phrasing.score -= 0.3 * words_over(passage.wording->max_headline_words) +
                          words_over(passage.wording->max_claim_words - 2);
    }
    std::ranges::stable_sort(phrasings, std::greater{}, &Phrasing::score);
    for (const Phrasing& phrasing : phrasings) {
        const Span span = phrasing.span;
        if (span.overlaps(shown_already) || is_inside(passage.figures, span.begin) ||
            is_inside(passage.figures, span.end))
            continue;
        const std::string words = shortened(passage, phrasing, room);
        if (!text::has_letter(words) || text::count_characters(words) > room.characters) continue;
        const bool asks =
            phrasing.kind == Phrasing::Kind::clause && part_at(passage.sentences, span.begin)->is_question;
        const char* ending = asks ? "?" : phrasing.kind == Phrasing::Kind::opening ? "…" : "";
        return Headline{phrasing, in_sentence_case(words) + ending, key_of(passage, span)};
    }
    return std::nullopt;
}

}  // namespace

std::string in_sentence_case(const std::string& words) {
    return text::any_character(words.substr(0, words.find(' ')), text::is_upper) ? words
                                                                                 : text::capitalised(words);
}

std::optional<Headline> best_headline(const Passage& passage, Span beat, Span shown_already) {
    return best_phrase(passage, beat, shown_already, {passage.wording->max_claim_words, 58});
}

std::optional<Headline> best_remark(const Passage& passage, Span beat) {
    return best_phrase(passage, beat, {}, {passage.wording->max_speech_words, 76});
}

}  // namespace rw::storyboard
