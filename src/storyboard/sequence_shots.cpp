#include <set>

#include "storyboard/clauses.hpp"
#include "storyboard/shots.hpp"

namespace rw::storyboard {
namespace {

using text::Part;

/// A shot of several items, under a headline that does not just repeat one of them.
Shot sequence(const Draft& draft, std::string layout, std::vector<Thing> shown) {
    std::set<std::string> used;
    for (Thing& thing : shown) {
        if (!used.insert(thing.picture).second && !thing.label.empty()) thing.picture.clear();
    }
    std::optional<Headline> headline = draft.headline;
    const std::size_t end = shown.back().span.end;
    // When they are the subject together, a claim about only the last would mislead.
    const Span items{shown.front().span.begin, end};
    const bool names_some = headline && !headline->span.covers(items) && draft.passage.at(end).is_finite_verb;
    if (names_some || (headline && headline->kind == Headline::Kind::noun))
        headline = best_headline(draft.passage, draft.beat, items);
    Json content;
    if (headline) content["headline"] = draft.headline_text(*headline);
    content["items"] = draft.items(shown);
    if (!headline || draft.seconds_until(shown.front().span.begin) > 3) content["items"][0].erase("on");
    return {std::move(layout), std::move(content)};
}

/// The noun phrase after `noun` in a list, and whether an "and" makes it the last.
std::pair<const text::Phrase*, bool> next_in_list(const Draft& draft, const text::Phrase& noun) {
    const Passage& passage = draft.passage;
    std::size_t token = noun.end;
    if (passage.at(token).text == "," || passage.at(token).text == "、") ++token;
    const bool is_last = passage.is(token, draft.wording.list_joiners);
    if (is_last) ++token;
    // "Burst pipes, crack roads and split rocks".
    const auto is_bare_verb = [&](std::size_t at) {
        return passage.at(at).tag == "VB" || passage.at(at).tag == "VBP";
    };
    if (token > noun.end && is_bare_verb(noun.begin - 1) && is_bare_verb(token)) ++token;
    const text::Phrase* next = token > noun.end ? part_at(passage.nouns, token) : nullptr;
    return {next != nullptr && next->end <= draft.beat.end ? next : nullptr, is_last};
}

/// The picture of just what the noun phrase names, if the beat has one.
std::optional<Thing> pictured(const Draft& draft, const text::Phrase* noun) {
    if (noun == nullptr || !draft.beat.covers(span_of(*noun)) || draft.passage.is_denied(noun->head))
        return std::nullopt;
    Thing thing = draft.thing_for(*noun);
    const bool is_shown =
        thing.score >= catalogue::literal_score && thing.span.holds(noun->head) && !thing.label.empty();
    return is_shown && !thing.is_absent ? std::optional(std::move(thing)) : std::nullopt;
}

/// The noun phrases that the word at `link` says lead from one to the other, or nulls.
std::pair<const text::Phrase*, const text::Phrase*> cause_and_effect(const Draft& draft, std::size_t link) {
    const Passage& passage = draft.passage;
    const Wording& wording = draft.wording;
    const bool is_lead_to = passage.at(link).lemma == "lead" && passage.at(link + 1).lemma == "to";
    const text::Phrase* effect = part_at(passage.nouns, link + (is_lead_to ? 2 : 1));
    if (effect == nullptr || passage.is(effect->end, wording.of) || passage.is_denied(link)) return {};
    // "Turns steam into power", or "steam turns into water".
    const std::size_t last =
        link - (passage.is(link, wording.into) && passage.is(link - 1, wording.transforms) ? 2 : 1);
    const text::Phrase* cause = part_at(passage.nouns, last);
    if (cause == nullptr || cause == effect) return {};
    const bool is_changed = passage.is(link, wording.into) &&
                            (last + 2 == link || passage.is(cause->begin - 1, wording.transforms));
    const bool acts = (is_lead_to || passage.is(link, wording.leads_to)) && passage.at(link).is_finite_verb &&
                      starts_subject(passage, cause->begin);
    const bool is_claimed = part_at(passage.sentences, link)->asserts({cause->begin, effect->end});
    if ((!is_changed && !acts) || !is_claimed) return {};
    return {cause, effect};
}

/// The noun phrase that a clause is about: its first.
const text::Phrase* first_noun(const Draft& draft, Span span) {
    const auto nouns = within(draft.passage.nouns, span);
    const bool leads =
        !nouns.empty() && nouns.front().begin <= span.begin + 1 && is_telling(draft.passage, nouns.front());
    return leads && !draft.passage.is(nouns.front().end, draft.wording.of) ? &nouns.front() : nullptr;
}

}  // namespace

std::optional<Shot> list_shot(const Draft& draft) {
    constexpr std::size_t most = 5;
    const Passage& passage = draft.passage;
    for (const text::Phrase& first : within(passage.nouns, draft.beat)) {
        // In "At night, owls and bats hunt", the night is not one of them.
        const std::size_t opening = part_at(passage.sentences, first.begin)->begin;
        const bool sets_scene = passage.is(opening, Part::preposition) && first.begin <= opening + 2;
        if (sets_scene || passage.is_denied(first.head)) continue;

        std::vector<Thing> listed;
        bool is_closed = false;
        const text::Phrase* last = nullptr;
        for (const text::Phrase* noun = &first; noun != nullptr;) {
            if (Thing thing = draft.thing_for(*noun); !thing.label.empty() && is_telling(passage, *noun))
                listed.push_back(std::move(thing));
            last = noun;
            if (is_closed) break;
            const auto [next, is_last] = next_in_list(draft, *noun);
            noun = next;
            is_closed = is_last && next != nullptr;
        }
        const bool starts_new_clause = passage.at(last->end).is_finite_verb && first.begin > opening + 1 &&
                                       passage.at(first.begin - 1).text != "," &&
                                       !passage.is(first.begin - 1, draft.wording.clause_openers);
        const auto with_picture =
            std::ranges::count_if(listed, [](const Thing& thing) { return !thing.picture.empty(); });
        // In "Ampère, mathematician and physicist", one is named and then described.
        const bool describes = passage.is(first.head, Part::proper_noun) &&
                               !passage.is(last->head, Part::proper_noun) &&
                               passage.word_count(span_of(first)) > 1;
        if (starts_new_clause || describes || listed.size() < (is_closed ? 3 : 4) ||
            (with_picture == 0 && !text::has_grammar(passage.language)))
            continue;
        if (listed.size() > most) listed.resize(most);
        return sequence(draft, "list", std::move(listed));
    }
    return std::nullopt;
}

std::optional<Shot> compare_shot(const Draft& draft) {
    const Passage& passage = draft.passage;
    auto link = passage.find(draft.beat, draft.wording.contrasts);
    // "Hơn nhiều so với".
    if (link)
        link = passage.find({*link + 1, std::min(*link + 3, draft.beat.end)}, draft.wording.contrasts)
                   .value_or(*link);
    if (!link || part_at(passage.figures, *link) != nullptr) return std::nullopt;
    const Sentence& sentence = *part_at(passage.sentences, *link);
    const std::size_t opening = std::max(sentence.begin, draft.beat.begin);
    const std::size_t end = std::min(sentence.end, draft.beat.end);

    const bool needs_degree = passage.at(*link).lemma == "so với";
    if (needs_degree && passage.at(*link - 1).lemma != "hơn" && passage.at(*link - 2).lemma != "hơn")
        return std::nullopt;
    const text::Phrase* other = first_noun(draft, {*link + 1, end});
    if (other == nullptr) return std::nullopt;
    // "Unlike bats, birds see colour"; "Ice is lighter than water"; "It burns gas instead of coal".
    const text::Phrase* subject =
        *link == opening ? first_noun(draft, {other->end, end}) : part_at(passage.nouns, *link - 1);
    // "It makes ice lighter than water".
    if (subject == nullptr && passage.at(*link - 1).tag == "JJR") subject = part_at(passage.nouns, *link - 2);
    if (subject == nullptr && *link > opening && !passage.is(*link - 1, Part::verb))
        subject = first_noun(draft, {opening, *link});
    if (subject == nullptr || subject->begin < opening ||
        !sentence.asserts({std::min(*link, subject->begin), other->end}))
        return std::nullopt;
    // In "people say that tea has more than coffee", it is not people who are compared.
    if (passage.count({opening + 1, *link}, [&](std::size_t token) { return subordinates(passage, token); }) >
        0)
        return std::nullopt;
    // In "Cars use more fuel than trains" the cars are compared, and not the fuel.
    if (subject->end == *link && passage.at(*link).lemma != "instead" &&
        passage.at(*link - 1).lemma != "rather") {
        subject = first_noun(draft, {opening, *link});
        if (subject == nullptr) return std::nullopt;
    }

    std::vector sides{draft.thing_for(*subject), draft.thing_for(*other)};
    if (subject->begin > other->begin) std::ranges::reverse(sides);
    const auto is_shown = [](const Thing& side) { return !side.label.empty(); };
    if (!std::ranges::all_of(sides, is_shown) || sides[0].label == sides[1].label) return std::nullopt;
    // A picture against a bare label is seldom a pair of like things.
    if (sides[0].picture.empty() || sides[1].picture.empty() || sides[0].picture == sides[1].picture)
        return std::nullopt;
    return sequence(draft, "compare", std::move(sides));
}

std::optional<Shot> process_shot(const Draft& draft) {
    constexpr std::size_t most = 4;
    std::vector<Thing> steps;
    for (std::size_t link = draft.beat.begin; link < draft.beat.end && steps.size() < most; ++link) {
        const auto nouns = cause_and_effect(draft, link);
        const auto cause = pictured(draft, nouns.first);
        const auto effect = pictured(draft, nouns.second);
        if (!cause || !effect || cause->picture == effect->picture) continue;
        if (steps.empty()) steps.push_back(*cause);
        if (steps.back().picture == cause->picture) steps.push_back(*effect);
    }
    if (steps.size() < 2) return std::nullopt;
    return sequence(draft, "process", std::move(steps));
}

}  // namespace rw::storyboard
