#include "storyboard/clauses.hpp"
#include "storyboard/phrasing.hpp"

namespace rw::storyboard {
namespace {

using text::Part;
using Kind = Phrasing::Kind;

std::optional<Phrasing> whole_sentence(const Passage& passage, const Sentence& sentence) {
    Span span = span_of(sentence);
    while (!span.empty() && passage.is(span.end - 1, Part::punctuation)) --span.end;
    while (!span.empty() &&
           (passage.is(span.begin, Part::punctuation) || passage.is(span.begin, Part::conjunction)))
        ++span.begin;
    const auto is_odd_mark = [&](std::size_t token) {
        return passage.is(token, Part::punctuation) && passage.at(token).text != ",";
    };
    if (span.empty() || span.end - span.begin > max_phrasing_tokens || passage.count(span, is_odd_mark) > 0)
        return std::nullopt;
    return Phrasing{span, Kind::clause, 10};
}

/// Whether the words after a verb and its object only add when, where or how.
bool can_stop_early(const Passage& passage, Span span, std::size_t verb) {
    const Wording& wording = *passage.wording;
    const std::size_t last = span.end - 1;
    if (last == verb && passage.is(verb, wording.whole_verbs) && !passage.is(verb - 1, wording.negations)) {
        return passage.is(span.end, wording.adjuncts) || passage.is(span.end, wording.list_joiners);
    }
    const auto* object = part_at(passage.nouns, last);
    if (object == nullptr || !is_telling(passage, *object) || object->begin <= verb) return false;
    const bool is_direct =
        passage.is(object->begin - 1, Part::verb) || passage.is(object->begin - 1, wording.of);
    const bool follows_loosely = passage.is(span.end, wording.adjuncts) || passage.at(span.end).tag == "TO";
    const auto needs_the_rest = [&](std::size_t token) {
        return passage.is(token, wording.negations) || passage.is(token, wording.hungry_verbs) ||
               passage.is_superlative(token) || passage.is(token, wording.copulas) ||
               passage.at(token).tag == "JJR" || passage.is(token, Part::number);
    };
    return is_direct && follows_loosely && passage.count({verb, span.end}, needs_the_rest) == 0;
}

bool ends_well(const Passage& passage, Span span) {
    const std::size_t last = span.end - 1;
    std::size_t before_modifiers = last;
    while (before_modifiers > span.begin &&
           (passage.is(before_modifiers, Part::adjective) || passage.is(before_modifiers, Part::adverb))) {
        --before_modifiers;
    }
    // "Is a medium-sized" still waits for its noun.
    if (passage.is(before_modifiers, passage.wording->articles)) return false;
    if (passage.is(last, passage.wording->hungry_verbs) && passage.is(last, Part::verb)) return false;
    return passage.is_content(last) || passage.at(last).lemma.ends_with("thing") ||
           passage.is(last, Part::adverb) || passage.is(last, Part::number) || passage.at(last).tag == "RP";
}

/// More for each word that says something, and less for each that points off the screen.
double substance(const Passage& passage, Span span) {
    const auto is_vague = [&](std::size_t token) {
        return passage.is(token, passage.wording->pointers) || passage.is(token, Part::pronoun);
    };
    return 0.3 * passage.count(span, [&](std::size_t token) { return passage.says_something(token); }) -
           1.8 * passage.count(span, is_vague);
}

/// Whether a verb reads as a claim about the picture below it, without its subject.
bool can_lose_subject(const Passage& passage, Span span) {
    const text::Token& verb = passage.at(span.begin);
    const bool is_denial = passage.is(span.begin + 1, passage.wording->negations);
    // A bare English verb would read as an order.
    const bool is_inflected = verb.tag.empty() || verb.tag == "VBZ" || verb.tag == "VBD";
    const bool has_own_meaning =
        verb.part == Part::verb && is_inflected && !passage.is(span.begin, passage.wording->hungry_verbs);
    const std::size_t before = span.begin - 1;
    const bool follows_subject = passage.is_noun(before) || passage.is(before, Part::pronoun) ||
                                 passage.at(before).tag == "WDT" ||
                                 passage.is(before, passage.wording->fillers);
    return follows_subject && passage.starts_word(span.begin) && !is_embedded(passage, span.begin) &&
           (is_denial ? !passage.is(span.begin, passage.wording->copulas)
                      : has_own_meaning && passage.is_noun(span.end - 1));
}

std::optional<Phrasing> clause_or_verb_phrase(const Passage& passage, Span span) {
    std::size_t verb = span.begin;
    while (verb < span.end && !passage.at(verb).is_finite_verb) ++verb;
    if (verb == span.end) return std::nullopt;
    const bool awaits_object = passage.is(span.end - 1, Part::verb) && passage.at(span.end).text == "," &&
                               !passage.is(span.end - 1, passage.wording->whole_verbs);
    const bool is_whole = ends_clause(passage, span.end) && !awaits_object;
    if (!is_whole && !can_stop_early(passage, span, verb)) return std::nullopt;

    const double score = (is_whole ? 0.6 : 0) + substance(passage, span);
    if (verb == span.begin) {
        return can_lose_subject(passage, span) ? std::optional(Phrasing{span, Kind::predicate, 3.4 + score})
                                               : std::nullopt;
    }
    const bool has_subject = part_at(passage.nouns, span.begin) != nullptr ||
                             passage.is(span.begin, Part::pronoun) || passage.at(span.begin).tag == "EX";
    if (!has_subject || !starts_clause(passage, span.begin)) return std::nullopt;
    return Phrasing{span, Kind::clause, 5.6 + score};
}

/// What a thing is said to be: "highly heritable", "banned in many countries", "lighter than water",
/// "like a blanket".
std::optional<Phrasing> description(const Passage& passage, Span span) {
    const Wording& wording = *passage.wording;
    const std::size_t before = span.begin - 1;
    const text::Phrase* last_noun = part_at(passage.nouns, span.end - 1);
    const text::Token& first = passage.at(span.begin);
    if (last_noun != nullptr && !passage.is(span.end, wording.of) && is_telling(passage, *last_noun)) {
        const bool is_graded = passage.is(before, Part::adverb) || passage.at(before).lemma == "time" ||
                               passage.is(before, wording.light_adjectives);
        const bool compares =
            (first.tag == "JJR" || first.tag == "RBR") && passage.at(last_noun->begin - 1).lemma == "than";
        const bool likens = first.lemma == "like" && first.part == Part::preposition &&
                            last_noun->begin == span.begin + 1 && passage.is(before, Part::verb);
        if ((compares && !is_graded) || likens) return Phrasing{span, Kind::predicate, 5.4};
    }
    // The verb must be a plain "is": after "may be" or "would be", its hedge would be lost.
    const bool follows_is =
        passage.is(before, wording.copulas) && passage.at(before).is_finite_verb && !first.tag.empty();
    std::size_t head = span.begin;
    while (head < span.end && passage.is(head, Part::adverb)) ++head;
    const bool describes = head < span.end && part_at(passage.nouns, head) == nullptr &&
                           (passage.is(head, Part::adjective) ||
                            (passage.at(head).tag == "VBN" && !passage.is(head, wording.hungry_verbs)));
    if (!follows_is || !describes || is_embedded(passage, before) || !ends_clause(passage, span.end))
        return std::nullopt;
    return Phrasing{span, Kind::predicate, 3.9 + substance(passage, span)};
}

/// A predicate that opens with its negation: "not a fish at all", "chưa thể dự báo".
std::optional<Phrasing> denial(const Passage& passage, Span span) {
    const std::size_t before = span.begin - 1;
    const std::size_t negation = span.begin + (passage.at(span.begin).lemma == "rất" ? 1 : 0);
    const bool has_complement =
        passage.is(negation + 1, Part::verb) || part_at(passage.nouns, negation + 1) != nullptr;
    const bool is_predicate =
        passage.at(negation).tag.empty()
            ? has_complement && !passage.is(before, Part::auxiliary) && passage.at(before).lemma != "rất"
            : passage.at(negation).lemma == "not" && passage.is(before, passage.wording->copulas);
    if (!passage.is(negation, passage.wording->negations) || !is_predicate ||
        !passage.starts_word(span.begin) || is_embedded(passage, span.begin) ||
        !ends_clause(passage, span.end)) {
        return std::nullopt;
    }
    return Phrasing{span, Phrasing::Kind::predicate, 4.4 + substance(passage, span)};
}

/// What is done on the way, or what for: "producing hydrogen gas", "to conserve heat".
std::optional<Phrasing> deed(const Passage& passage, Span span) {
    const std::size_t before = span.begin - 1;
    const bool is_purpose = passage.at(span.begin).tag == "TO" && passage.is_noun(before);
    const bool is_aside = passage.at(span.begin).tag == "VBG" &&
                          (passage.at(before).text == "," || passage.at(before).lemma == "by" ||
                           passage.is(before, passage.wording->list_joiners));
    const std::size_t verb = span.begin + (is_purpose ? 1 : 0);
    const text::Phrase* object = part_at(passage.nouns, verb + 1);
    const auto is_finite = [&](std::size_t token) { return passage.at(token).is_finite_verb; };
    if ((!is_purpose && !is_aside) || object == nullptr || object->begin != verb + 1 ||
        !passage.is_noun(span.end - 1) || passage.is(verb, passage.wording->hungry_verbs) ||
        passage.count(span, is_finite) > 0) {
        return std::nullopt;
    }
    if (!ends_clause(passage, span.end) && !can_stop_early(passage, span, verb)) return std::nullopt;
    return Phrasing{span, Phrasing::Kind::predicate, 3.9 + substance(passage, span)};
}

bool can_stand_alone(const Passage& passage, Span span) {
    const Sentence& sentence = *part_at(passage.sentences, span.begin);
    const auto hangs = [&](std::size_t token) {
        return passage.at(token).lemma != "than" && subordinates(passage, token);
    };
    return span.end <= sentence.end && sentence.asserts(span) && !passage.is_denied(span.begin) &&
           !is_inside(passage.nouns, span.begin) && !is_inside(passage.nouns, span.end) &&
           ends_well(passage, span) && passage.count(span, hangs) == 0;
}

}  // namespace

std::vector<Phrasing> claims_in(const Passage& passage, Span beat) {
    std::vector<Phrasing> claims;
    const auto keep = [&](const std::optional<Phrasing>& claim) {
        if (claim) claims.push_back(*claim);
    };
    for (const Sentence& sentence : within(passage.sentences, beat)) keep(whole_sentence(passage, sentence));
    for (std::size_t begin = beat.begin; begin < beat.end; ++begin) {
        if (passage.is(begin, Part::punctuation)) continue;
        const std::size_t limit = std::min(beat.end, begin + max_phrasing_tokens);
        for (std::size_t end = begin + 2; end <= limit && !passage.is(end - 1, Part::punctuation); ++end) {
            if (!can_stand_alone(passage, {begin, end})) continue;
            for (const auto read : {clause_or_verb_phrase, description, denial, deed})
                keep(read(passage, {begin, end}));
        }
    }
    return claims;
}

}  // namespace rw::storyboard
