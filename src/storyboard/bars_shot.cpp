#include <set>

#include "storyboard/clauses.hpp"
#include "storyboard/shots.hpp"
#include "text/unicode.hpp"

namespace rw::storyboard {
namespace {

using text::Part;
using Kind = text::Quantity::Kind;

/// What one bar stands for, and the words that tie it to its figure, which all bars must share.
struct Owner {
    Span name;
    std::string link;
};

/// What follows the figure to say what it counts: "ships", "of water", "a day". May be empty.
Span counted_by(const Passage& passage, const Figure& figure) {
    const bool is_linked =
        passage.is(figure.end, passage.wording->of) || passage.is(figure.end, passage.wording->rates);
    const text::Phrase* noun = part_at(passage.nouns, figure.end + (is_linked ? 1 : 0));
    return {figure.end, noun != nullptr ? noun->end : figure.end};
}

/// "9% for ice", "3 million in 1990".
Owner owner_after(const Passage& passage, const Figure& figure) {
    static const text::WordList links("for in ở tại vào năm");
    const std::size_t link = counted_by(passage, figure).end;
    if (!passage.is(link, links)) return {};
    if (const Figure* year = part_at(passage.figures, link + 1))
        return year->quantity.kind == Kind::year ? Owner{span_of(*year), "year"} : Owner{};
    const text::Phrase* noun = part_at(passage.nouns, link + 1);
    if (noun == nullptr || passage.is(noun->end, passage.wording->of) || !is_telling(passage, *noun))
        return {};
    return {label_span(passage, *noun), passage.at(link).lemma};
}

/// "A horse weighs 500 kg".
Owner owner_before(const Passage& passage, const Figure& figure) {
    std::size_t verb = figure.begin - 1;
    while (passage.is(verb, Part::adverb) || passage.is(verb, Part::preposition)) --verb;
    const text::Phrase* noun = part_at(passage.nouns, verb - (passage.is(verb - 1, Part::adverb) ? 2 : 1));
    if (noun == nullptr || !passage.at(verb).is_finite_verb || !is_telling(passage, *noun)) return {};
    if (!starts_clause(passage, noun->begin) && !passage.is(noun->begin - 1, passage.wording->list_joiners))
        return {};
    return {label_span(passage, *noun), passage.at(verb).lemma};
}

/// Two to four plain amounts in one unit, or none.
std::vector<const Figure*> like_figures(const Draft& draft) {
    const Passage& passage = draft.passage;
    const auto measure = [&](const Figure& figure) {
        return unit_of(passage, figure) + passage.text_of(counted_by(passage, figure));
    };
    std::vector<const Figure*> figures;
    for (const Figure& figure : within(passage.figures, draft.beat)) {
        const text::Quantity& quantity = figure.quantity;
        if (quantity.kind == Kind::year || quantity.kind == Kind::label || quantity.kind == Kind::ordinal)
            continue;
        const std::string unit = measure(figure);
        // Zero degrees is not nothing, so bars would misstate the ratio.
        const bool has_length = quantity.value > 0 && !is_range(passage, figure) && !unit.contains("°") &&
                                !unit.contains("degree") && !unit.contains("độ");
        const bool is_claimed = !passage.is_denied(figure.begin) &&
                                part_at(passage.sentences, figure.begin)->asserts(span_of(figure));
        if (!has_length || !is_claimed || (!figures.empty() && unit != measure(*figures.front()))) return {};
        figures.push_back(&figure);
    }
    if (figures.size() < 2 || figures.size() > 4) figures.clear();
    return figures;
}

}  // namespace

std::optional<Shot> bars_shot(const Draft& draft) {
    const Passage& passage = draft.passage;
    const std::vector<const Figure*> figures = like_figures(draft);
    if (figures.empty()) return std::nullopt;
    for (const auto owner_of : {owner_after, owner_before}) {
        const std::string link = owner_of(passage, *figures.front()).link;
        std::set<std::string> labels;
        Json bars = Json::array();
        for (const Figure* figure : figures) {
            const Owner owner = owner_of(passage, *figure);
            const std::string label = passage.label_of(owner.name);
            if (label.empty() || owner.link != link || !labels.insert(text::to_lower(label)).second) break;
            const std::string hedge = passage.text_of({figure->begin, figure->digits});
            Json bar{{"label", label},
                     {"value", figure->quantity.value},
                     {"text", text::collapse_spaces(hedge + " " +
                                                    text::in_digits(figure->quantity, passage.language) +
                                                    " " + passage.text_of(counted_by(passage, *figure)))}};
            for (const Thing& thing : draft.best_things(owner.name, 1)) bar["picture"] = thing.picture;
            bars.push_back(draft.cued(std::move(bar), figure->digits));
        }
        if (bars.size() < figures.size()) continue;
        Json content;
        // Bars that are named for their subjects need no headline that names only the first.
        const auto headline = best_headline(passage, draft.beat, {figures.front()->begin, draft.beat.end});
        if (headline && owner_of == owner_after) content["headline"] = draft.headline_text(*headline);
        content["items"] = std::move(bars);
        if (!draft.source.empty()) content["source"] = draft.source;
        return Shot{"bars", std::move(content)};
    }
    return std::nullopt;
}

}  // namespace rw::storyboard
