#include "storyboard/clauses.hpp"
#include "storyboard/shots.hpp"

namespace rw::storyboard {
namespace {

using text::Part;

struct Definition {
    const text::Phrase* term = nullptr;
    Span meaning;
};

bool is_present_copula(const Passage& passage, std::size_t token) {
    const std::string& word = passage.at(token).text;
    return word == "is" || word == "are" || word == "là";
}

/// "A comet is a ball of ice". The meaning stops where its clause does, or before a cause.
Definition stated(const Passage& passage, Span sentence) {
    const Wording& wording = *passage.wording;
    const text::Phrase* term = part_at(passage.nouns, sentence.begin);
    if (term == nullptr) return {};
    // "Albedo, or reflectivity, is".
    const text::Phrase* alias = passage.is(term->end, wording.list_joiners) &&
                                        passage.at(term->end).lemma != "and" &&
                                        passage.at(term->end).lemma != "và"
                                    ? part_at(passage.nouns, term->end + 1)
                                    : nullptr;
    const std::size_t verb = (alias != nullptr ? alias : term)->end;
    const text::Phrase* kind = part_at(passage.nouns, verb + 1);
    if (!is_present_copula(passage, verb) || kind == nullptr) return {};
    // "The main cause is a virus" picks one out, and defines nothing.
    const bool picks_out = passage.at(term->begin).lemma == "the" && term->head > term->begin + 1 &&
                           !passage.is(term->head, Part::proper_noun);
    const bool is_noun_phrase = passage.is(verb + 1, wording.articles) || passage.at(verb).tag.empty() ||
                                passage.at(kind->head).is_plural;
    if (picks_out || !is_noun_phrase || passage.at(kind->head).lemma == "thing") return {};
    Span meaning{verb + 1, kind->end};
    while (meaning.end < sentence.end && !passage.is(meaning.end, Part::punctuation) &&
           !passage.joins_clauses(meaning.end) && passage.at(meaning.end).lemma != "do")
        ++meaning.end;
    return ends_clause(passage, meaning.end) || !passage.is(meaning.end, Part::punctuation)
               ? Definition{term, meaning}
               : Definition{};
}

/// "Molten rock under the ground is called magma".
Definition named(const Passage& passage, Span sentence) {
    const auto verb = passage.find(sentence, passage.wording->naming_verbs);
    if (!verb || (!is_present_copula(passage, *verb - 1) && passage.at(*verb - 1).lemma != "được")) return {};
    const text::Phrase* term =
        part_at(passage.nouns, *verb + (is_present_copula(passage, *verb + 1) ? 2 : 1));
    const Span meaning{sentence.begin, *verb - 1};
    const auto is_unclear = [&](std::size_t token) {
        return passage.is(token, Part::punctuation) || passage.is(token, Part::pronoun) ||
               passage.is(token, passage.wording->pointers);
    };
    if (term == nullptr || passage.at(term->end).text != "." || !starts_subject(passage, meaning.begin) ||
        passage.count(meaning, is_unclear) > 0)
        return {};
    return {term, meaning};
}

/// Whether the phrase names a kind of thing, with no "this", "some" or number to narrow it.
bool is_term(const Passage& passage, const text::Phrase& noun) {
    const Span label = label_span(passage, noun);
    const std::size_t first = noun.begin + (passage.is(noun.begin, passage.wording->articles) ? 1 : 0);
    return label.begin == first && label.end == noun.end && !label.empty() && is_telling(passage, noun) &&
           !passage.is(first, passage.wording->light_nouns);
}

}  // namespace

std::optional<Shot> definition_shot(const Draft& draft) {
    const Passage& passage = draft.passage;
    const Sentence& sentence = *part_at(passage.sentences, draft.beat.begin);
    if (sentence.begin != draft.beat.begin || draft.recent.layouts[0] == "definition") return std::nullopt;
    for (const auto read : {stated, named}) {
        const auto [term, meaning] = read(passage, span_of(sentence));
        if (term == nullptr || !is_term(passage, *term) || passage.word_count(meaning) < 3 ||
            !passage.is_content(meaning.end - 1) || !passage.fits(meaning, draft.wording.max_speech_words) ||
            meaning.end > draft.beat.end ||
            !sentence.asserts({sentence.begin, std::max(term->end, meaning.end)})) {
            continue;
        }
        Json content{
            {"term", draft.cued({{"text", in_sentence_case(passage.text_of(label_span(passage, *term)))}},
                                term->begin)},
            {"meaning", draft.cued({{"text", passage.text_of(meaning)}}, meaning.begin)}};
        std::vector<Thing> shown = draft.best_things(span_of(*term), 1);
        if (shown.empty()) shown = draft.best_things(meaning, 1);
        const bool is_pictured = !shown.empty() && !shown.front().is_absent;
        content["subject"] = {
            {"picture", is_pictured ? shown.front().picture : draft.character(catalogue::Mood::reading)}};
        return Shot{"definition", std::move(content)};
    }
    return std::nullopt;
}

}  // namespace rw::storyboard
