#include <set>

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
    if (draft.passage.at(end).is_finite_verb) {
        // They are the subject, so only what follows is about them.
        headline = best_headline(draft.passage, {end, draft.beat.end});
    } else if (headline && headline->kind == Headline::Kind::noun) {
        headline = best_headline(draft.passage, draft.beat, {shown.front().span.begin, end});
    }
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
    const text::Phrase* next = token > noun.end ? part_at(passage.nouns, token) : nullptr;
    return {next != nullptr && next->end <= draft.beat.end ? next : nullptr, is_last};
}

/// The pictured thing nearest to `token` on one side of it, within its sentence.
std::optional<Thing> neighbour(const Draft& draft, std::size_t token, bool before, std::size_t reach) {
    const Sentence& sentence = *part_at(draft.passage.sentences, token);
    std::optional<Thing> nearest;
    for (const Thing& thing : draft.things) {
        const bool is_beside = before ? thing.span.end <= token && token - thing.span.end <= reach
                                      : thing.span.begin > token && thing.span.begin - token <= reach;
        const auto* noun = part_at(draft.passage.nouns, thing.span.begin);
        if (!is_beside || noun == nullptr || !thing.span.holds(noun->head) || thing.label.empty()) continue;
        if (!span_of(sentence).covers(thing.span)) continue;
        if (before || !nearest) nearest = thing;
    }
    return nearest;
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
        const auto pictured =
            std::ranges::count_if(listed, [](const Thing& thing) { return !thing.picture.empty(); });
        if (starts_new_clause || listed.size() < (is_closed ? 3 : 4) ||
            (pictured == 0 && !text::has_grammar(passage.language)))
            continue;
        if (listed.size() > most) listed.resize(most);
        return sequence(draft, "list", std::move(listed));
    }
    return std::nullopt;
}

std::optional<Shot> compare_shot(const Draft& draft) {
    const Passage& passage = draft.passage;
    const auto link = passage.find(draft.beat, draft.wording.contrasts);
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
    if (subject == nullptr && *link > opening && !passage.is(*link - 1, Part::verb))
        subject = first_noun(draft, {opening, *link});
    if (subject == nullptr || subject->begin < opening) return std::nullopt;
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
    constexpr std::size_t reach = 4;
    const Passage& passage = draft.passage;
    std::vector<Thing> steps;
    for (std::size_t token = draft.beat.begin; token < draft.beat.end && steps.size() < most; ++token) {
        const bool is_lead_to = passage.at(token).lemma == "lead" && passage.at(token + 1).lemma == "to";
        const bool is_next_step =
            passage.is(token, draft.wording.next_steps) &&
            (passage.is(token - 1, Part::punctuation) || passage.is(token - 1, draft.wording.list_joiners));
        if (!passage.is(token, draft.wording.leads_to) && !is_lead_to && !is_next_step) continue;
        // In "caused by" the arrow would point the wrong way.
        const bool is_passive = passage.at(token).tag == "VBN" || passage.at(token + 1).lemma == "bởi";
        if (passage.is_noun(token) || is_passive || passage.is_denied(token)) continue;
        const auto cause = neighbour(draft, token, true, reach);
        const auto effect = neighbour(draft, token, false, reach);
        if (!effect || (!cause && steps.empty()) || passage.is_denied(effect->span.begin)) continue;
        if (!is_next_step && passage.find({token, effect->span.begin}, draft.wording.list_joiners)) continue;
        // "X do Y gây ra" names its cause just before the verb, and its effect earlier still.
        if (passage.find({draft.beat.begin, token}, text::WordList("do bởi")) &&
            passage.language.starts_with("vi"))
            continue;
        if (steps.empty()) steps.push_back(*cause);
        if (effect->span.begin > steps.back().span.begin) steps.push_back(*effect);
    }
    if (steps.size() < 2) return std::nullopt;
    return sequence(draft, "process", std::move(steps));
}

}  // namespace rw::storyboard
