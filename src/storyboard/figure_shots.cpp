#include <cmath>
#include <format>

#include "storyboard/clauses.hpp"
#include "storyboard/shots.hpp"
#include "text/characters.hpp"
#include "text/unicode.hpp"

namespace rw::storyboard {
namespace {

using text::Part;
using Kind = text::Quantity::Kind;

constexpr std::size_t max_value_characters = 30;

/// Either half of "24 and 14 inches" or "2 hours and 5 minutes" would be untrue alone.
bool is_one_of_several(const Passage& passage, const Figure& figure) {
    const text::WordList& joiners = passage.wording->list_joiners;
    const std::size_t before = figure.begin - (passage.at(figure.begin - 2).text == "," ? 3 : 2);
    const auto is_amount = [&](std::size_t token) {
        const Figure* other = part_at(passage.figures, token);
        return other != nullptr && other->quantity.kind != Kind::year && other->quantity.kind != Kind::label;
    };
    return (passage.is(figure.begin - 1, joiners) && is_amount(before)) ||
           (passage.is(figure.end, joiners) && is_amount(figure.end + 1));
}

/// How much a figure deserves the whole shot; 0 when it does not.
int weight_of(const Draft& draft, const Figure& figure) {
    const text::Quantity& quantity = figure.quantity;
    // A hedge such as "no more than" goes on screen with the figure, but a denial does not.
    if (draft.passage.is_denied(figure.begin) ||
        text::count_characters(quantity.written) > max_value_characters)
        return 0;
    // Joined to a word, as in "64-bit", it only describes something.
    const std::string& first_word = draft.passage.at(figure.digits).text;
    if (text::has_digit(first_word) && first_word.contains('-') &&
        text::has_letter(first_word.substr(first_word.rfind('-'))))
        return 0;
    const bool ends_mid_word = draft.passage.at(figure.end - 1).text.contains('-') &&
                               !quantity.written.ends_with(draft.passage.at(figure.end - 1).text);
    if (ends_mid_word || is_one_of_several(draft.passage, figure)) return 0;
    const bool in_digits = text::has_digit(quantity.written);
    switch (quantity.kind) {
        case Kind::money:
        case Kind::percent:
            return 4;
        case Kind::measure:
            if (in_digits || quantity.value >= 7) return 3;
            return quantity.value >= 3 && draft.things.size() < 2 && draft.pick("figure", 2) == 0 ? 1 : 0;
        case Kind::count:
            if (draft.passage.is(figure.digits - 1, Part::proper_noun)) return 0;
            if (quantity.value >= 1000) return 3;
            return quantity.value >= (in_digits ? 3 : 7) &&
                           part_at(draft.passage.nouns, figure.end) != nullptr
                       ? 2
                       : 0;
        default:
            return 0;
    }
}

const Figure* main_figure(const Draft& draft) {
    const auto figures = within(draft.passage.figures, draft.beat);
    const auto best = std::ranges::max_element(figures, {}, [&](const Figure& each) {
        // Of two alike, an amount of something says more than a bare one.
        return std::pair(weight_of(draft, each), draft.passage.is(each.end, draft.wording.of));
    });
    return best == figures.end() || weight_of(draft, *best) == 0 ? nullptr : &*best;
}

/// A number that is spelled in one word goes in digits, so that it can count up.
std::string value_text(const Passage& passage, const Figure& figure) {
    const text::Quantity& quantity = figure.quantity;
    const auto is_number = [&](std::size_t token) { return passage.is(token, Part::number); };
    const bool is_one_word = is_number(figure.digits) && passage.count(span_of(figure), is_number) == 1 &&
                             figure.end - figure.digits <= 2 &&
                             !passage.at(figure.digits).text.ends_with('s');
    if (text::has_digit(quantity.written) || !is_one_word || quantity.value >= 100 ||
        quantity.value != std::floor(quantity.value)) {
        return quantity.written;
    }
    return text::collapse_spaces(
        std::format("{} {}", quantity.value, passage.text_of({figure.digits + 1, figure.end})));
}

/// What is counted or measured: "ships a day", "of the ocean", "tall".
Span label_after(const Draft& draft, const Figure& figure) {
    const Passage& passage = draft.passage;
    const std::size_t most = draft.wording.max_headline_words;
    Span label{figure.end, figure.end};
    const auto extend_to = [&](std::size_t end) {
        if (end > draft.beat.end || !passage.fits({label.begin, end}, most)) return false;
        if (!within(passage.figures, {label.begin, end}).empty()) return false;
        label.end = end;
        return true;
    };
    if (const auto* noun = part_at(passage.nouns, label.end); noun != nullptr &&
                                                              !passage.is(label.end, draft.wording.rates) &&
                                                              !passage.is(label.end, Part::determiner)) {
        if (!extend_to(noun->end)) return {};
    } else if (passage.is(label.end, Part::adjective) || passage.is(label.end, Part::other)) {
        extend_to(label.end + 1);
    }
    if (passage.at(label.end).lemma == "than") {
        const auto* other = part_at(passage.nouns, label.end + 1);
        if (other != nullptr) extend_to(other->end);
    }
    while (passage.is(label.end, draft.wording.of) || passage.is(label.end, draft.wording.rates)) {
        const auto* noun = part_at(passage.nouns, label.end + 1);
        if (noun == nullptr || !extend_to(noun->end)) break;
    }
    const bool is_fate = !label.empty() && passage.at(label.end).is_finite_verb &&
                         passage.is(label.end, draft.wording.whole_verbs);
    if (is_fate && ends_clause(passage, label.end + 1)) extend_to(label.end + 1);
    static const text::WordList bearings("ago later earlier away apart old");
    if (passage.is(label.end, bearings)) extend_to(label.end + 1);
    return label;
}

/// The words that read on into the figure: its clause so far, else its verb, else only its hedge.
Span lead_before(const Draft& draft, const Figure& figure) {
    const Passage& passage = draft.passage;
    const std::size_t first = std::max(draft.beat.begin, part_at(passage.sentences, figure.digits)->begin);
    Span lead{figure.begin, figure.digits};
    bool has_verb = false;
    for (std::size_t token = figure.begin; token-- > first;) {
        const Span longer{token, figure.digits};
        const Figure* other = part_at(passage.figures, token);
        if (passage.is(token, Part::punctuation) ||
            (other != nullptr && other->quantity.kind != Kind::label) ||
            !passage.fits(longer, draft.wording.max_headline_words + 1)) {
            break;
        }
        const auto* noun = part_at(passage.nouns, token);
        has_verb = has_verb || passage.at(token).is_finite_verb;
        const bool follows_link = token > first && (passage.is(token - 1, Part::preposition) ||
                                                    passage.is(token - 1, draft.wording.list_joiners));
        const bool starts_noun = noun != nullptr && noun->begin == token &&
                                 (has_verb ? !follows_link : passage.is(noun->end, draft.wording.of));
        const bool starts_verb =
            passage.is(token, Part::verb) && noun == nullptr &&
            !passage.is(token, draft.wording.hungry_verbs) && !passage.is(token - 1, Part::auxiliary) &&
            !passage.is(token - 1, Part::adverb) && !passage.is(token - 1, Part::particle);
        const bool starts_modal = passage.is(token, Part::auxiliary) &&
                                  !passage.is(token, draft.wording.copulas) && token + 1 < figure.begin &&
                                  !passage.is(token - 1, Part::auxiliary);
        if (passage.starts_word(token) && (starts_noun || starts_verb || starts_modal)) lead = longer;
    }
    return lead;
}

/// What "the depth of the sea … is 3,000 m" is the figure of. May be empty.
Span subject_of(const Draft& draft, const Figure& figure) {
    constexpr std::size_t reach = 20;
    const Passage& passage = draft.passage;
    const std::size_t verb = figure.begin - (passage.is(figure.begin - 1, Part::adverb) ? 2 : 1);
    const std::size_t opening = part_at(passage.sentences, figure.digits)->begin;
    const auto* noun = part_at(passage.nouns, opening);
    if (!passage.is(verb, draft.wording.copulas) || noun == nullptr || verb - opening > reach) return {};
    for (std::size_t token = opening; token < verb; ++token) {
        if (passage.at(token).is_finite_verb) return {};
    }
    const auto* owner =
        passage.is(noun->end, draft.wording.of) ? part_at(passage.nouns, noun->end + 1) : noun;
    if (owner == nullptr) return {};
    const Span subject{opening + (passage.is(opening, draft.wording.articles) ? 1 : 0), owner->end};
    return passage.fits(subject, draft.wording.max_headline_words) ? subject : Span{};
}

std::optional<Thing> picture_for(const Draft& draft, const Figure& figure, Span label) {
    for (const Span span : {label, draft.beat}) {
        for (const Thing& thing : draft.best_things(span, 1)) {
            const bool is_unit = part_at(draft.passage.figures, thing.span.begin) != nullptr;
            if (thing.score >= catalogue::literal_score && !thing.is_absent && !is_unit) return thing;
        }
    }
    if (figure.quantity.kind == Kind::money) return Thing{.picture = "money-bag", .span = span_of(figure)};
    return draft.returning_thing().or_else([&] {
        const auto loose = draft.best_things(draft.beat, 1);
        return loose.empty() ? std::nullopt : std::optional(loose.front());
    });
}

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
    const bool is_era = passage.is(date.end, draft.wording.date_words) &&
                        !text::any_character(passage.at(date.end).text, text::is_lower);
    if (is_era && date.end < draft.beat.end) ++date.end;
    return date;
}

/// The name that is the subject of the span's verb. May be empty.
Span actor_in(const Passage& passage, Span span) {
    for (const text::Phrase& noun : within(passage.nouns, span)) {
        if (passage.is(noun.head, Part::proper_noun) && passage.at(noun.end).is_finite_verb &&
            starts_clause(passage, noun.begin)) {
            return label_span(passage, noun);
        }
    }
    return {};
}

}  // namespace

std::optional<Thing> figure_note(const Draft& draft) {
    const Figure* figure = main_figure(draft);
    if (figure == nullptr) return std::nullopt;
    const text::Phrase* counted =
        figure->quantity.kind == Kind::count ? part_at(draft.passage.nouns, figure->end) : nullptr;
    const Span span{figure->begin, counted != nullptr ? counted->end : figure->end};
    if (!draft.passage.fits(span, draft.wording.max_label_words + 1)) return std::nullopt;
    return Thing{.label = draft.passage.text_of(span), .span = span, .score = 1};
}

std::optional<Shot> number_shot(const Draft& draft) {
    const Passage& passage = draft.passage;
    const Figure* figure = main_figure(draft);
    if (figure == nullptr) return std::nullopt;

    const Span lead = lead_before(draft, *figure);
    const Span label = label_after(draft, *figure);
    Json content;
    if (const Span subject = lead.begin == figure->begin ? subject_of(draft, *figure) : Span{};
        !subject.empty()) {
        content["lead"] = passage.text_of(subject) + (lead.empty() ? "" : ": " + passage.text_of(lead));
    } else if (!lead.empty()) {
        content["lead"] = draft.cued({{"text", passage.text_of(lead)}}, lead.begin);
    }
    content["value"] = draft.cued({{"text", value_text(passage, *figure)}}, figure->digits);
    if (!label.empty()) content["label"] = draft.cued({{"text", passage.text_of(label)}}, label.begin);

    const double value = figure->quantity.value;
    const bool is_range = passage.word_count({figure->digits, figure->end}) > 3 ||
                          figure->quantity.written.contains("–") || figure->quantity.written.contains('-') ||
                          figure->quantity.written.contains(" to ");
    const bool is_share = figure->quantity.kind == Kind::percent && value > 0 && value <= 100 && !is_range &&
                          passage.is(figure->end, draft.wording.of);
    const auto subject = picture_for(draft, *figure, label);
    const bool is_worn =
        subject && (draft.is_stale(*subject) || subject->span.empty()) && draft.pick("presenter", 3) == 0;
    content["subject"] = {{"picture", subject && (!is_worn || is_share)
                                          ? subject->picture
                                          : draft.character(catalogue::Mood::pointing)}};
    if (is_share) content["share"] = value / 100;
    if (!draft.source.empty()) content["source"] = draft.source;
    return Shot{"number", std::move(content)};
}

std::optional<Shot> timeline_shot(const Draft& draft) {
    const Passage& passage = draft.passage;
    std::vector<const Figure*> years;
    for (const Figure& figure : within(passage.figures, draft.beat)) {
        const bool is_later = years.empty() || figure.quantity.value > years.back()->quantity.value;
        if (figure.quantity.kind == Kind::year && is_later && years.size() < 4 &&
            !passage.is_denied(figure.begin) && passage.fits(date_around(draft, figure), 4)) {
            years.push_back(&figure);
        }
    }
    if (years.empty()) return std::nullopt;

    const auto headline =
        best_headline(passage, draft.beat, {date_around(draft, *years.front()).begin, years.back()->end});
    // "In 1881 France began" has its event after the year, and "France began in 1881" before it.
    const bool events_follow = years.front()->begin <= draft.beat.begin + 2;
    Json events = Json::array();
    for (std::size_t at = 0; at < years.size(); ++at) {
        const Span after{years[at]->end, at + 1 < years.size() ? years[at + 1]->begin : draft.beat.end};
        const Span before{at > 0 ? years[at - 1]->end : draft.beat.begin, years[at]->begin};
        const Span event = years.size() == 1 ? draft.beat : events_follow ? after : before;
        Thing thing;
        if (const auto named = draft.best_things(event, 1); !named.empty()) thing = named.front();
        if (thing.picture.empty() && years.size() == 1) thing = draft.returning_thing().value_or(thing);
        if (thing.picture.empty()) thing.picture = "spiral-calendar";
        if (headline && headline->span.overlaps(thing.span)) thing.label.clear();
        const bool shows_a_name = !thing.span.empty() && passage.is(thing.span.begin, Part::proper_noun);
        if (const Span name = actor_in(passage, event);
            !name.empty() && !shows_a_name && !(headline && headline->span.overlaps(name))) {
            thing.label = passage.text_of(name);
        }

        Json entry{{"date", passage.text_of(date_around(draft, *years[at]))}};
        entry.update(draft.opening_item(thing));
        const bool is_needed_first = at == 0 && (!headline || draft.seconds_until(years[at]->digits) > 2.5);
        events.push_back(is_needed_first ? entry : draft.cued(entry, years[at]->digits));
    }
    Json content;
    if (headline) content["headline"] = draft.headline_text(*headline);
    content["items"] = std::move(events);
    return Shot{"timeline", std::move(content)};
}

}  // namespace rw::storyboard
