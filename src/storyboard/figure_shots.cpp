

#include <array>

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

bool is_duration(const Passage& passage, const Figure& figure) {
    return figure.end - figure.digits > 1 && passage.is(figure.end - 1, passage.wording->time_units);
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
    const std::string number =
        text::has_digit(first_word) ? first_word : text::in_digits(quantity, draft.passage.language);
    if (number.contains('-') && text::has_letter(number.substr(number.rfind('-')))) return 0;
    const bool ends_mid_word = draft.passage.at(figure.end - 1).text.contains('-') &&
                               !quantity.written.ends_with(draft.passage.at(figure.end - 1).text);
    const bool only_says_when = is_duration(draft.passage, figure) &&
                                (draft.passage.is(figure.begin - 1, draft.wording.time_prepositions) ||
                                 draft.passage.at(figure.end).lemma == "later");
    if (ends_mid_word || only_says_when || is_one_of_several(draft.passage, figure)) return 0;
    const bool in_digits = text::has_digit(quantity.written);
    switch (quantity.kind) {
        case Kind::money:
        case Kind::percent:
            return 4;
        case Kind::measure:
            if (in_digits || quantity.value >= 7) return 3;
            return quantity.value >= 3 ? 1 : 0;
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

/// Where the words go on after the same amount in another unit: "50 miles, or 80 km, of road".
std::size_t after_conversion(const Passage& passage, const Figure& figure) {
    const Figure* other = part_at(passage.figures, figure.end + 2);
    const bool converts = other != nullptr && passage.at(figure.end).text == "," &&
                          passage.at(figure.end + 1).lemma == "or" && passage.at(other->end).text == ",";
    return converts ? other->end + 1 : figure.end;
}

/// What is counted or measured: "ships a day", "of the ocean", "tall".
Span label_after(const Draft& draft, const Figure& figure) {
    const Passage& passage = draft.passage;
    const std::size_t most = draft.wording.max_headline_words;
    const std::size_t start = after_conversion(passage, figure);
    const std::size_t limit =
        start > figure.end ? part_at(passage.sentences, figure.begin)->end : draft.beat.end;
    Span label{start, start};
    const auto extend_to = [&](std::size_t end) {
        if (end > limit || !passage.fits({label.begin, end}, most)) return false;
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
    // In "cups of it every day", the rate matters although "it" is no noun.
    if (passage.is(label.end, draft.wording.of) && passage.is(label.end + 1, Part::pronoun) &&
        passage.is(label.end + 2, draft.wording.rates)) {
        extend_to(label.end + 2);
    }
    while (passage.is(label.end, draft.wording.of) || passage.is(label.end, draft.wording.rates)) {
        const auto* noun = part_at(passage.nouns, label.end + 1);
        if (noun == nullptr || !extend_to(noun->end)) break;
    }
    // "Of the asphalt used in America" is not "of the asphalt".
    if (!label.empty() && (passage.at(label.end).tag == "VBN" || passage.at(label.end).tag == "VBG" ||
                           passage.at(label.end).text == "/")) {
        while (label.end < draft.beat.end && passage.at(label.end).text != "," &&
               !ends_clause(passage, label.end))
            ++label.end;
        return passage.fits(label, draft.wording.max_lead_words + 2) ? label : Span{};
    }
    const bool is_fate = !label.empty() && passage.at(label.end).is_finite_verb &&
                         passage.is(label.end, draft.wording.whole_verbs);
    if (is_fate && ends_clause(passage, label.end + 1)) extend_to(label.end + 1);
    static const text::WordList bearings("ago later earlier away apart old");
    if (passage.is(label.end, bearings)) extend_to(label.end + 1);
    return label;
}

/// A Vietnamese subject may hold verbs of its own, so there an auxiliary is the surer sign.
std::size_t main_verb(const Passage& passage, Span clause) {
    for (std::size_t token = clause.begin; token < clause.end && passage.at(token).tag.empty(); ++token) {
        if (passage.is(token, Part::auxiliary)) return token;
    }
    return first_verb(passage, clause);
}

/// The figure's clause up to its digits. Empty when the words before the figure are no short clause.
std::string clause_before(const Draft& draft, const Figure& figure) {
    const Passage& passage = draft.passage;
    const std::size_t most = draft.wording.max_lead_words + 2;
    const auto start = subject_before(passage, figure.digits);
    if (!start) return "";
    Span clause{*start, figure.digits};
    const std::size_t verb = main_verb(passage, clause);
    // "Would" keeps the doubt of an "if" that is left behind.
    const bool drops_doubt =
        part_at(passage.sentences, *start)->first_doubt < *start && passage.at(verb).text != "would";
    const bool is_narrowed = part_at(passage.sentences, *start)->afterthought_end > figure.end;
    if (drops_doubt || is_narrowed || passage.find({verb, clause.end}, draft.wording.list_joiners)) return "";
    if (!passage.fits(clause, most) && passage.is(clause.begin, draft.wording.articles)) ++clause.begin;
    return passage.fits(clause, most) ? in_sentence_case(passage.text_of(clause)) : "";
}

/// For a figure that is its clause's subject, all that is said of it: "of the land is degraded".
Span claim_after(const Draft& draft, const Figure& figure) {
    const Passage& passage = draft.passage;
    if (!starts_clause(passage, figure.begin)) return {};
    Span claim{figure.end, figure.end + 1};
    while (claim.end < draft.beat.end && !passage.is(claim.end, Part::punctuation) &&
           !ends_clause(passage, claim.end))
        ++claim.end;
    const bool is_whole = ends_clause(passage, claim.end) && first_verb(passage, claim) < claim.end;
    return is_whole && passage.fits(claim, draft.wording.max_lead_words + 2) ? claim : Span{};
}

/// Whether the figure is still true without the words around it: not after "all but" or "they think".
bool is_true_alone(const Passage& passage, const Figure& figure) {
    const auto turns = [&](std::size_t token) {
        return passage.is(token, passage.wording->contrasts) || passage.at(token).lemma == "but";
    };
    return part_at(passage.sentences, figure.begin)->asserts(span_of(figure)) && !turns(figure.begin - 1);
}

std::string picture_for(const Draft& draft, const Figure& figure, Span label) {
    std::vector<Thing> choices = draft.best_things(label, 1);
    // The label may be said only in the next beat.
    for (const catalogue::Match& match :
         within(draft.passage.matches, {draft.beat.end, std::max(draft.beat.end, label.end)}))
        choices.push_back({.picture = match.picture, .score = match.score});
    std::vector<Thing> others = draft.best_things(draft.beat, 3);
    std::ranges::stable_sort(others, {}, [&](const Thing& thing) { return draft.staleness(thing); });
    choices.append_range(others);
    // Pounds may be weight.
    if (figure.quantity.kind == Kind::money && !figure.quantity.written.contains("pound"))
        choices.push_back({.picture = "money-bag", .score = 1});
    if (is_duration(draft.passage, figure)) choices.push_back({.picture = "hourglass-not-done", .score = 1});
    static const text::WordList instants("s ms µs ns");
    if (instants.contains(unit_of(draft.passage, figure)))
        choices.push_back({.picture = "stopwatch", .score = 1});
    for (const Thing& thing : choices) {
        if (thing.score >= catalogue::literal_score && !thing.is_absent &&
            thing.picture != draft.recent.heroes[0])
            return thing.picture;
    }
    const auto returning = draft.returning_thing();
    if (returning && others.empty() && draft.staleness(*returning) == 0) return returning->picture;
    const std::string pointing = draft.character(catalogue::Mood::pointing);
    return pointing != draft.recent.heroes[0] ? pointing : draft.character(catalogue::Mood::surprised);
}

}  // namespace

std::string unit_of(const Passage& passage, const Figure& figure) {
    std::string unit = text::in_digits(figure.quantity, passage.language);
    std::erase_if(unit, [](char c) { return std::string_view("0123456789., ").contains(c); });
    return unit;
}

bool is_range(const Passage& passage, const Figure& figure) {
    const std::string written = text::in_digits(figure.quantity, passage.language);
    return passage.word_count({figure.digits, figure.end}) > 3 ||
           std::ranges::any_of(std::array{"–", "-", " to ", " and ", " đến "},
                               [&](const char* link) { return written.contains(link); });
}

std::optional<Thing> figure_note(const Draft& draft) {
    const Figure* figure = main_figure(draft);
    if (figure == nullptr || weight_of(draft, *figure) < 2 || !is_true_alone(draft.passage, *figure))
        return std::nullopt;
    const Span span{figure->begin, std::max(figure->end, label_after(draft, *figure).end)};
    if (!draft.passage.fits(span, draft.wording.max_headline_words)) return std::nullopt;
    return Thing{.label = draft.passage.text_of(span), .span = span, .score = 1};
}

std::optional<Shot> number_shot(const Draft& draft) {
    const Passage& passage = draft.passage;
    const Figure* figure = main_figure(draft);
    if (figure == nullptr) return std::nullopt;

    const std::string clause = clause_before(draft, *figure);
    const Span claim = clause.empty() ? claim_after(draft, *figure) : Span{};
    const Span label = claim.empty() ? label_after(draft, *figure) : claim;
    // A figure with nothing to say what it counts, or without its "they think", is better as a note.
    const bool is_explained =
        !label.empty() && passage.count(label, [&](std::size_t token) { return passage.is_noun(token); }) > 0;
    if (clause.empty() && (!is_explained || !is_true_alone(passage, *figure))) return std::nullopt;

    Json content;
    const std::string lead =
        clause.empty() ? in_sentence_case(passage.text_of({figure->begin, figure->digits})) : clause;
    if (!lead.empty()) content["lead"] = {{"text", lead}};
    content["value"] =
        draft.cued({{"text", text::in_digits(figure->quantity, passage.language)}}, figure->digits);
    if (!label.empty()) content["label"] = draft.cued({{"text", passage.text_of(label)}}, label.begin);

    const double value = figure->quantity.value;
    const bool is_share = figure->quantity.kind == Kind::percent && value > 0 && value <= 100 &&
                          !is_range(passage, *figure) && passage.is(figure->end, draft.wording.of);
    content["subject"] = {{"picture", picture_for(draft, *figure, label)}};
    if (is_share) content["share"] = value / 100;
    if (!draft.source.empty()) content["source"] = draft.source;
    return Shot{"number", std::move(content)};
}

}  // namespace rw::storyboard
