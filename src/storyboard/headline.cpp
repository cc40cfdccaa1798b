#include "storyboard/headline.hpp"

#include "text/characters.hpp"
#include "text/unicode.hpp"

namespace rw::storyboard {
namespace {

using text::Part;
using Kind = Headline::Kind;

/// No headline has more tokens than this, even with its articles.
constexpr std::size_t max_tokens = 10;

class HeadlineFinder {
public:
    HeadlineFinder(const Passage& passage, Span beat, const std::string& topic_picture)
        : passage_(passage), wording_(*passage.wording), beat_(beat), topic_picture_(topic_picture) {}

    std::optional<Headline> find() {
        for (const Sentence& sentence : within(passage_.sentences, beat_)) offer_sentence(sentence);
        for (const text::Phrase& noun : within(passage_.nouns, beat_)) offer_nouns(noun);
        for (std::size_t begin = beat_.begin; begin < beat_.end; ++begin) {
            for (std::size_t end = begin + 2; end <= std::min(beat_.end, begin + max_tokens); ++end) {
                if (is(end - 1, Part::punctuation)) break;
                offer_statement({begin, end});
            }
        }
        return best_;
    }

private:
    bool is(std::size_t token, const auto& kind) const { return passage_.is(token, kind); }
    bool is_verb(std::size_t token) const { return is(token, Part::verb) || is(token, Part::auxiliary); }
    bool is_content(std::size_t token) const {
        return passage_.is_noun(token) || is(token, Part::adjective) || is(token, Part::verb) || is(token, Part::other);
    }
    bool is_superlative(std::size_t token) const {
        return passage_.at(token).tag == "JJS" || is(token, wording_.superlatives);
    }
    std::size_t count(Span span, const auto& test) const {
        std::size_t found = 0;
        for (std::size_t token = span.begin; token < span.end; ++token) found += test(token) ? 1 : 0;
        return found;
    }
    bool splits(const auto& parts, std::size_t token) const {
        const auto* part = part_at(parts, token);
        return part != nullptr && part->begin < token;
    }
    const text::Phrase* noun_from(std::size_t token) const {
        const auto* noun = part_at(passage_.nouns, token);
        return noun != nullptr && noun->begin == token && noun->end <= beat_.end ? noun : nullptr;
    }

    /// The span's words, without as many articles as it takes to fit. Empty when it cannot.
    std::string shortened(Span span) const {
        const std::size_t limit = wording_.max_headline_words;
        const std::size_t words = passage_.word_count(span);
        std::size_t excess = words - std::min(words, limit);
        if (!passage_.fits(span, limit + excess)) return "";
        std::string kept;
        std::size_t from = span.begin;
        for (std::size_t token = span.begin; token < span.end && excess > 0; ++token) {
            // "a few", "a third" and "a day" mean something else without it.
            const bool is_needed = passage_.at(token).lemma != "the" && token > span.begin;
            if (!is(token, wording_.articles) || is_needed || is(token + 1, wording_.light_nouns) ||
                passage_.at(token + 1).lemma == "few" || passage_.at(token + 1).lemma == "little" ||
                part_at(passage_.figures, token) != nullptr) {
                continue;
            }
            if (from < token) kept += passage_.text_of({from, token}) + " ";
            from = token + 1;
            --excess;
        }
        return excess > 0 ? "" : kept + passage_.text_of({from, span.end});
    }

    std::size_t key_of(Span span) const {
        std::size_t key = span.end - 1;
        for (std::size_t token = span.begin; token < span.end; ++token) {
            if (is_content(token) && !is(token, wording_.light_nouns)) key = token;
        }
        return key;
    }

    void offer(Span span, Kind kind, double score, std::string_view ending = "") {
        if (splits(passage_.figures, span.begin) || splits(passage_.figures, span.end)) return;
        const std::string words = shortened(span);
        if (words.empty() || !text::has_letter(words)) return;
        if (words.size() < passage_.text_of(span).size()) score -= 0.4;
        if (best_ && best_->score >= score) return;
        // A name such as "iPhone" or "pH" keeps its case.
        const bool has_own_case = text::any_character(passage_.at(span.begin).text, text::is_upper) &&
                                  words.starts_with(passage_.at(span.begin).text);
        best_ = Headline{(has_own_case ? words : text::capitalised(words)) + std::string(ending), kind, span, key_of(span), score};
    }

    void offer_sentence(const Sentence& sentence) {
        Span span = span_of(sentence);
        while (!span.empty() && is(span.end - 1, Part::punctuation)) --span.end;
        while (!span.empty() && is(span.begin, Part::punctuation)) ++span.begin;
        if (!span.empty() && is(span.begin, Part::conjunction)) span.begin += is(span.begin + 1, Part::punctuation) ? 2 : 1;
        const auto is_odd_mark = [&](std::size_t token) { return is(token, Part::punctuation) && passage_.at(token).text != ","; };
        if (span.empty() || span.end - span.begin > max_tokens || count(span, is_odd_mark) > 0) return;
        offer(span, Kind::clause, 10, sentence.is_question ? "?" : "");
    }

    bool starts_clause(std::size_t token) const {
        if (part_at(passage_.sentences, token)->begin == token) return true;
        const std::size_t before = token - 1;
        if (is(before, Part::adverb) && !is(before, wording_.negations) && passage_.at(before).lemma != "only") {
            return part_at(passage_.sentences, token)->begin == before;
        }
        if (is(before, wording_.clause_joiners) || passage_.at(before).text == ";" || passage_.at(before).text == ":") return true;
        // After a comma or "and", a noun may be only the last of several subjects.
        if (is(before, wording_.list_joiners)) return passage_.at(before - 1).text == "," && has_finite_verb_before(before);
        const std::size_t opening = part_at(passage_.sentences, token)->begin;
        return passage_.at(before).text == "," && !passage_.is_noun(opening) && noun_from(opening) == nullptr;
    }

    bool has_finite_verb_before(std::size_t token) const {
        const Span recent{std::max(part_at(passage_.sentences, token)->begin, token - std::min<std::size_t>(token, 30)), token};
        return count(recent, [&](std::size_t at) { return passage_.at(at).is_finite_verb; }) > 0;
    }

    bool ends_clause(std::size_t token) const {
        const std::string& next = passage_.at(token).text;
        if (next == ",") return !is(token + 1, Part::adjective) && noun_from(token + 1) == nullptr && !is(token + 1, wording_.negations);
        if (is(token, Part::punctuation)) return next == "." || next == ";" || next == "!" || next == "—";
        if (is(token, wording_.list_joiners)) return passage_.at(token + 1).is_finite_verb && !is(token - 1, Part::verb);
        return is(token, wording_.clause_joiners) && !is(token, Part::adverb);
    }

    /// Whether the words after a verb and its object only add when, where or how.
    bool can_stop_early(Span span, std::size_t verb) const {
        const auto* object = part_at(passage_.nouns, span.end - 1);
        if (object == nullptr || !is_telling(passage_, *object) || object->begin <= verb) return false;
        const bool is_direct = is(object->begin - 1, Part::verb) || is(object->begin - 1, wording_.of);
        const bool follows_loosely = is(span.end, wording_.adjuncts) || passage_.at(span.end).tag == "TO" ||
                                     passage_.at(span.end).lemma == "để";
        const auto needs_the_rest = [&](std::size_t token) {
            return is(token, wording_.negations) || is(token, wording_.hungry_verbs) || is_superlative(token) ||
                   is(token, wording_.copulas) || passage_.at(token).tag == "JJR" || is(token, Part::number);
        };
        return is_direct && follows_loosely && count({verb, span.end}, needs_the_rest) == 0;
    }

    bool is_predicate_start(std::size_t verb) const {
        const text::Token& token = passage_.at(verb);
        // A bare English verb would read as an order.
        const bool reads_as_claim = token.tag.empty() || token.tag == "VBZ" || token.tag == "VBD" || token.tag == "MD";
        const bool follows_subject = passage_.is_noun(verb - 1) || is(verb - 1, Part::pronoun) || passage_.at(verb - 1).tag == "WDT";
        return reads_as_claim && follows_subject && !is(verb, wording_.copulas) && token.lemma != "have" && token.lemma != "do" &&
               passage_.starts_word(verb);
    }

    /// A clause with its subject, or the predicate alone.
    void offer_statement(Span span) {
        const Sentence& sentence = *part_at(passage_.sentences, span.begin);
        if (sentence.is_question || span.end > sentence.end || passage_.is_denied(span.begin)) return;
        if (!sentence.doubt.empty() && !span.covers(sentence.doubt)) return;
        if (splits(passage_.nouns, span.begin) || splits(passage_.nouns, span.end)) return;

        std::size_t verb = span.begin;
        while (verb < span.end && !passage_.at(verb).is_finite_verb) ++verb;
        const std::size_t last = span.end - 1;
        const auto hangs = [&](std::size_t token) {
            return is(token, wording_.clause_openers) || is(token, wording_.clause_joiners) || is(token, Part::subordinator) ||
                   passage_.at(token).tag.starts_with('W');
        };
        const bool ends_well = is_content(last) || is(last, Part::adverb) || is(last, Part::number) || passage_.at(last).tag == "RP";
        if (verb == span.end || !ends_well || count(span, hangs) > 0 || is(last, wording_.hungry_verbs)) return;
        const bool is_whole = ends_clause(span.end) && !(is_verb(last) && passage_.at(span.end).text == ",");
        if (!is_whole && !can_stop_early(span, verb)) return;

        const double vagueness = count(span, [&](std::size_t token) { return is(token, wording_.pointers) || is(token, Part::pronoun); });
        const double score = (is_whole ? 0.8 : 0) - 1.2 * vagueness + 0.3 * count(span, [&](std::size_t token) { return is_content(token); });
        if (verb == span.begin) {
            if (is_predicate_start(verb) && passage_.is_noun(last)) offer(span, Kind::predicate, 3.6 + score);
        } else if ((noun_from(span.begin) != nullptr || is(span.begin, Part::pronoun)) && starts_clause(span.begin)) {
            offer(span, Kind::clause, 6 + score);
        }
    }

    bool attaches(const text::Phrase& noun, std::size_t link) const {
        const text::Phrase* next = noun_from(link + 1);
        if (next == nullptr) return false;
        if (is(link, wording_.of)) return true;
        if (is(link, wording_.list_joiners)) {
            return passage_.at(noun.begin - 1).text != "," && !is(noun.begin - 1, wording_.of) && !is_verb(next->end);
        }
        // Elsewhere a prepositional phrase may belong to the verb.
        const bool is_subject = starts_clause(noun.begin) && passage_.at(next->end).is_finite_verb;
        return is(link, Part::preposition) && (is_subject || (is(noun.begin - 1, wording_.copulas) && ends_clause(next->end)));
    }

    void offer_nouns(const text::Phrase& first) {
        Span span = span_of(first);
        if (const Figure* figure = part_at(passage_.figures, span.begin)) span.begin = std::max(beat_.begin, figure->begin);
        while (span.begin < first.head && is(span.begin, wording_.pointers)) ++span.begin;
        if (is(span.begin - 1, wording_.absences) && span.begin > beat_.begin && !is(span.begin - 1, Part::verb)) --span.begin;
        if (passage_.is_denied(span.begin) || is(span.begin, Part::conjunction) || passage_.at(span.begin).tag.starts_with('W')) return;

        const text::Phrase* last = &first;
        while (true) {
            span.end = last->end;
            while (span.end - 1 > last->head && is(span.end - 1, wording_.pointers)) --span.end;
            const bool is_cut_short = is(span.end, wording_.of) || passage_.at(span.end).lemma == "than" ||
                                      passage_.at(span.end).lemma == "between" || passage_.at(span.end).text == "-";
            if (!is_cut_short && is_telling(passage_, *last)) offer(span, Kind::noun, noun_score(span));
            if (last->end - span.begin >= max_tokens || !attaches(first, last->end)) return;
            last = noun_from(last->end + 1);
        }
    }

    double noun_score(Span span) const {
        const auto says_something = [&](std::size_t token) { return is_content(token) && !is(token, wording_.light_nouns); };
        const auto is_name = [&](std::size_t token) { return is(token, Part::proper_noun); };
        const std::size_t names = count(span, is_name);
        const std::size_t content = count(span, says_something) - names + std::min<std::size_t>(names, 1);
        double score = 1.2 + 1.0 * std::min<std::size_t>(content, 3) + 0.02 * std::min<std::size_t>(passage_.text_of(span).size(), 20);
        const auto pictures = within(passage_.matches, span);
        if (content == 1 && pictures.size() == 1 && pictures.front().picture == topic_picture_) return score - 1.2;
        if (!pictures.empty()) score += 0.5;
        if (count(span, [&](std::size_t token) { return is_superlative(token); }) > 0) {
            // "The tallest tree" is untrue without its "in Europe".
            score += is(span.end, Part::preposition) ? -1.5 : 0.8;
        }
        if (is(span.begin, wording_.absences)) score += 1.5;
        // What follows the verb is the news, unless it only sets the scene.
        if (has_finite_verb_before(span.begin)) score += is(span.begin - 1, Part::preposition) ? 0.2 : 0.7;
        if (is(span.begin - 1, wording_.of)) score -= 0.4;
        return score - count(span, [&](std::size_t token) { return is(token, wording_.pointers); });
    }

    const Passage& passage_;
    const Wording& wording_;
    Span beat_;
    const std::string& topic_picture_;
    std::optional<Headline> best_;
};

}  // namespace

std::optional<Headline> best_headline(const Passage& passage, Span beat, const std::string& topic_picture) {
    return HeadlineFinder(passage, beat, topic_picture).find();
}

bool is_telling(const Passage& passage, const text::Phrase& noun) {
    const std::string& head = passage.at(noun.head).text;
    if (!text::has_letter(head) || (text::count_characters(head) < 2)) return false;
    const Figure* figure = part_at(passage.figures, noun.head);
    return figure != nullptr ? figure->quantity.kind != text::Quantity::Kind::year
                             : !passage.is(noun.head, passage.wording->light_nouns);
}

Span label_span(const Passage& passage, const text::Phrase& noun) {
    const Wording& wording = *passage.wording;
    const auto is_needless = [&](std::size_t token) {
        return passage.is(token, Part::determiner) || passage.is(token, wording.pointers) || passage.is(token, Part::pronoun);
    };
    Span span = span_of(noun);
    for (std::size_t token = noun.begin; token < noun.head; ++token) {
        if (is_needless(token) || part_at(passage.figures, token) != nullptr) span.begin = token + 1;
    }
    while (span.end - 1 > noun.head && is_needless(span.end - 1)) --span.end;
    if (passage.fits(span, wording.max_label_words)) return span;

    // Half a name is no name, and half a list of adjectives reads oddly.
    span = {noun.head, noun.head + 1};
    while (span.begin > noun.begin && passage.is_noun(span.begin - 1)) --span.begin;
    if (!passage.fits(span, wording.max_label_words) && !passage.is(noun.head, Part::proper_noun)) span.begin = noun.head;
    return passage.fits(span, wording.max_label_words) ? span : Span{};
}

}  // namespace rw::storyboard
