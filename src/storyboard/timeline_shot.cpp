#include "storyboard/shots.hpp"
#include "text/characters.hpp"

namespace rw::storyboard {
namespace {

using text::Part;
using Kind = text::Quantity::Kind;

/// A year with the day, month or era beside it.
Span date_around(const Draft& draft, const Figure& year) {
    const Passage& passage = draft.passage;
    Span date = span_of(year);
    const auto is_day = [&](std::size_t token) {
        return passage.is(token, Part::number) && passage.at(token).text.size() <= 2;
    };
    if (passage.at(date.begin - 1).text == "," && is_day(date.begin - 2) &&
        passage.is(date.begin - 3, draft.wording.date_words)) {
        date.begin -= 3;
    } else if (passage.is(date.begin - 1, draft.wording.date_words)) {
        date.begin -= is_day(date.begin - 2) ? 2 : 1;
    }
    // "Until May 2007".
    if (date.begin < year.begin && passage.is(date.begin - 1, draft.wording.date_words)) --date.begin;
    const bool is_era = passage.is(date.end, draft.wording.date_words) &&
                        !text::any_character(passage.at(date.end).text, text::is_lower);
    if (is_era && date.end < draft.beat.end) ++date.end;
    return date;
}

}  // namespace

std::optional<Shot> timeline_shot(const Draft& draft) {
    const Passage& passage = draft.passage;
    std::vector<const Figure*> years;
    for (const Figure& figure : within(passage.figures, draft.beat)) {
        const bool is_later = years.empty() || figure.quantity.value > years.back()->quantity.value;
        if (figure.quantity.kind == Kind::year && is_later && years.size() < 4 &&
            !passage.is_denied(figure.begin) && passage.fits(date_around(draft, figure), 5)) {
            years.push_back(&figure);
        }
    }
    if (years.empty()) return std::nullopt;

    const Span dates{date_around(draft, *years.front()).begin, years.back()->end};
    std::optional<Headline> headline = best_headline(passage, draft.beat, dates);
    if (!headline && draft.headline && draft.headline->kind == Headline::Kind::clause)
        headline = draft.headline;
    // "In 1881 France began" has its event after the year, and "France began in 1881" before it.
    const bool events_follow = years.front()->begin <= draft.beat.begin + 2;
    Json events = Json::array();
    for (std::size_t at = 0; at < years.size(); ++at) {
        const Span after{years[at]->end, at + 1 < years.size() ? years[at + 1]->begin : draft.beat.end};
        const Span before{at > 0 ? years[at - 1]->end : draft.beat.begin, years[at]->begin};
        const Span event = years.size() == 1 ? draft.beat : events_follow ? after : before;
        Thing thing;
        if (const auto named = draft.best_things(event, 1); !named.empty()) thing = named.front();
        if (thing.picture.empty()) thing.picture = "spiral-calendar";
        if (headline && headline->span.overlaps(thing.span)) thing.label.clear();

        Json entry{{"date", passage.text_of(date_around(draft, *years[at]))}};
        entry.update(draft.opening_item(thing));
        const bool is_needed_first = at == 0 && (!headline || draft.seconds_until(years[at]->digits) > 2.5);
        events.push_back(is_needed_first ? entry : draft.cued(entry, years[at]->digits));
    }
    if (!headline && years.size() == 1 && draft.things.empty()) return std::nullopt;
    Json content;
    if (headline) content["headline"] = draft.headline_text(*headline);
    content["items"] = std::move(events);
    return Shot{"timeline", std::move(content)};
}

}  // namespace rw::storyboard
