#include "storyboard/headline.hpp"

#include "text/characters.hpp"
#include "text/unicode.hpp"

namespace rw::storyboard {
namespace {

/// "A few" and "a third" mean something else without it.
bool is_spare_article(const Passage& passage, std::size_t token) {
    static const text::WordList changed_by_it("few little only god");
    return passage.is(token, passage.wording->articles) && part_at(passage.figures, token) == nullptr &&
           !passage.is(token + 1, text::Part::number) && !passage.is(token + 1, changed_by_it) &&
           !passage.is(token + 1, passage.wording->light_nouns);
}

/// Empty when the words are too many even so.
std::string shortened(const Passage& passage, Span span, std::size_t max_words) {
    const Wording& wording = *passage.wording;
    if (passage.is(span.begin, wording.fillers)) ++span.begin;
    const auto is_filler = [&](std::size_t token) {
        return passage.is(token, wording.fillers) && !passage.is(token - 1, wording.negations);
    };
    const std::size_t limit = max_words + passage.count({span.begin + 1, span.end - 1}, is_filler);
    const bool is_headline = max_words == wording.max_headline_words;
    if (is_headline && !passage.fits(span, limit) && is_spare_article(passage, span.begin)) ++span.begin;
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

std::optional<Headline> best_phrase(const Passage& passage, std::vector<Phrasing> phrasings,
                                    Span shown_already, std::size_t max_words) {
    for (Phrasing& phrasing : phrasings) {
        const std::size_t brief = passage.wording->max_headline_words;
        phrasing.score -= 0.5 * (std::max(passage.word_count(phrasing.span), brief) - brief);
    }
    std::ranges::stable_sort(phrasings, std::greater{}, &Phrasing::score);
    for (const Phrasing& phrasing : phrasings) {
        const Span span = phrasing.span;
        if (span.overlaps(shown_already) || is_inside(passage.figures, span.begin) ||
            is_inside(passage.figures, span.end))
            continue;
        const std::string words = shortened(passage, span, max_words);
        if (!text::has_letter(words)) continue;
        const bool asks =
            phrasing.kind == Phrasing::Kind::clause && part_at(passage.sentences, span.begin)->is_question;
        return Headline{phrasing, in_sentence_case(words) + (asks ? "?" : ""), key_of(passage, span)};
    }
    return std::nullopt;
}

}  // namespace

std::string in_sentence_case(const std::string& words) {
    return text::any_character(words.substr(0, words.find(' ')), text::is_upper) ? words
                                                                                 : text::capitalised(words);
}

std::optional<Headline> best_headline(const Passage& passage, Span beat, Span shown_already) {
    std::vector<Phrasing> phrasings = claims_in(passage, beat);
    phrasings.append_range(mentions_in(passage, beat));
    return best_phrase(passage, std::move(phrasings), shown_already, passage.wording->max_headline_words);
}

std::optional<Headline> best_remark(const Passage& passage, Span beat) {
    return best_phrase(passage, claims_in(passage, beat), {}, passage.wording->max_speech_words);
}

}  // namespace rw::storyboard
