#include <array>

#include "storyboard/shots.hpp"
#include "text/unicode.hpp"

namespace rw::storyboard {
namespace {

using catalogue::Mood;
using text::Part;

/// The longest that a shot should go with nothing new.
constexpr double max_lull_seconds = 2.6;
/// How long a headline may stand alone before the picture that it waits for.
constexpr double max_wait_seconds = 1.6;
constexpr std::size_t max_quote_words = 25;

/// A label under a picture adds nothing when the headline above has the same words.
void drop_repeated_labels(std::vector<Thing>& shown, const std::optional<Headline>& headline) {
    for (Thing& thing : shown) {
        if (headline && headline->span.covers(thing.span) && !thing.span.empty()) thing.label.clear();
    }
}

void keep_surest(std::vector<Thing>& shown, std::size_t most) {
    while (shown.size() > most) shown.erase(std::ranges::min_element(shown, {}, &Thing::score));
}

/// Takes out the thing that the shot is about: the newest, the surest, and of those the first.
Thing take_subject(const Draft& draft, std::vector<Thing>& shown) {
    const auto prominence = [&](const Thing& thing) {
        const bool is_headlined = draft.headline && draft.headline->span.overlaps(thing.span);
        return thing.score + (is_headlined ? 0.2 : 0) - (draft.is_stale(thing) ? 0.24 : 0) -
               (thing.is_absent ? 0.1 : 0) - (thing.picture == draft.backdrop.topic_picture ? 0.08 : 0) -
               0.03 * draft.seconds_until(thing.span.begin);
    };
    const auto best = std::ranges::max_element(shown, {}, prominence);
    Thing subject = std::move(*best);
    shown.erase(best);
    return subject;
}

/// The words of the longest stretch in which nothing appears, as a note.
std::optional<Thing> note_for_lull(const Draft& draft, std::span<const Thing> shown) {
    std::vector<std::size_t> events{draft.beat.begin, draft.beat.end};
    for (const Thing& thing : shown) events.push_back(std::max(thing.span.begin, draft.beat.begin));
    if (draft.headline) events.push_back(draft.headline->key);
    std::ranges::sort(events);
    Span lull{draft.beat.begin, draft.beat.begin};
    for (std::size_t at = 1; at < events.size(); ++at) {
        const Span gap{events[at - 1], events[at]};
        if (draft.passage.seconds(gap) > draft.passage.seconds(lull)) lull = gap;
    }
    const bool is_bare = !draft.headline && shown.size() < 2;
    if (!is_bare && draft.passage.seconds(lull) < max_lull_seconds) return std::nullopt;

    std::optional<Thing> best;
    for (const text::Phrase& noun : within(draft.passage.nouns, lull)) {
        const Span span = span_of(noun);
        const auto is_there = [&](const Thing& thing) { return thing.span.overlaps(span); };
        if ((draft.headline && draft.headline->span.overlaps(span)) || std::ranges::any_of(shown, is_there))
            continue;
        const bool ends_longer_phrase = (draft.passage.is(noun.begin - 1, draft.wording.of) &&
                                         draft.passage.is(noun.head, Part::proper_noun)) ||
                                        draft.passage.is(noun.begin - 2, Part::number);
        if (ends_longer_phrase || !is_telling(draft.passage, noun) || draft.passage.is_denied(noun.head) ||
            draft.passage.is(noun.end, draft.wording.of))
            continue;
        if (part_at(draft.passage.figures, noun.head) != nullptr ||
            !within(draft.passage.matches, span).empty() ||
            draft.passage.seconds({lull.begin, noun.begin}) < 0.7)
            continue;
        Thing note{.label = draft.thing_for(noun).label, .span = span};
        if (note.label.size() > (best ? best->label.size() : is_bare ? 3 : 7)) best = std::move(note);
    }
    return best;
}

std::vector<Thing> with_notes(const Draft& draft, std::vector<Thing> shown) {
    while (shown.size() < 3) {
        auto note = note_for_lull(draft, shown);
        if (!note) break;
        shown.push_back(std::move(*note));
    }
    std::ranges::stable_sort(shown, {}, [](const Thing& thing) { return thing.span.begin; });
    return shown;
}

Mood narrating_mood(const Draft& draft) {
    constexpr std::array moods{Mood::explaining, Mood::pointing, Mood::explaining, Mood::reading};
    return moods.at(draft.pick("mood", moods.size()));
}

Shot speaking_shot(const Draft& draft, Mood mood, Json says, std::span<const Thing> props) {
    Json content{{"character", draft.character(mood)}, {"says", std::move(says)}};
    if (!props.empty()) content["props"] = draft.items(props);
    return {"character", std::move(content)};
}

Shot pictured_shot(const Draft& draft, const Thing& subject, std::span<const Thing> props) {
    Json content;
    const bool can_wait = draft.headline && !subject.span.empty() &&
                          draft.seconds_until(subject.span.begin) <= max_wait_seconds;
    if (draft.headline) {
        // Once a picture holds the page, the headline may come with its own words.
        Json headline = draft.headline_text(*draft.headline);
        const double until = draft.seconds_until(draft.headline->span.begin);
        const bool comes_later = !can_wait && until > 1 && until < 0.5 * draft.passage.seconds(draft.beat);
        content["headline"] =
            comes_later ? draft.cued(std::move(headline), draft.headline->span.begin) : headline;
    }
    content["subject"] = can_wait ? draft.item(subject) : draft.opening_item(subject);
    if (!props.empty()) content["props"] = draft.items(props);
    return {"subject", std::move(content)};
}

/// For a beat that names nothing that the library has.
Shot unpictured_shot(const Draft& draft) {
    const auto returning = draft.returning_thing();
    std::vector<Thing> notes = with_notes(draft, {});
    if (returning && (draft.headline || !notes.empty()) && draft.pick("stand-in", 3) == 0)
        return pictured_shot(draft, *returning, notes);
    if (returning) notes.insert(notes.begin(), *returning);
    if (!draft.headline)
        return pictured_shot(draft, {.picture = draft.character(narrating_mood(draft))}, notes);
    if (notes.size() > 2) notes.resize(2);
    const Json headline = draft.headline_text(*draft.headline);
    if (!notes.empty() || draft.pick("stand-in", 2) == 0)
        return speaking_shot(draft, narrating_mood(draft), headline, notes);
    Json content{{"headline", headline}, {"character", draft.character(narrating_mood(draft))}};
    return {"statement", std::move(content)};
}

/// The question in full if a bubble holds it, else from its last comma, else its gist.
std::string question_text(const Draft& draft, const Sentence& question) {
    Span span{std::max(question.begin, draft.beat.begin), question.end};
    for (; span.begin < span.end; ++span.begin) {
        const bool starts_clause = span.begin == question.begin ||
                                   draft.passage.at(span.begin - 1).text == ":" ||
                                   (draft.passage.at(span.begin - 1).text == "," &&
                                    draft.passage.at(span.begin).tag.starts_with('W'));
        if (starts_clause && draft.passage.fits(span, draft.wording.max_speech_words)) {
            return text::capitalised(draft.passage.text_of(span));
        }
    }
    const auto gist =
        best_headline(draft.passage, {std::max(question.begin, draft.beat.begin), question.end});
    return gist ? gist->text + "?" : "?";
}

std::string speaker_of(const Draft& draft, Span quoted) {
    const Passage& passage = draft.passage;
    for (const text::Phrase& noun : within(passage.nouns, draft.beat)) {
        const bool speaks = passage.is(noun.end, draft.wording.speech_verbs) ||
                            (passage.is(noun.begin - 1, draft.wording.speech_verbs) &&
                             noun.begin > quoted.end && passage.at(noun.begin - 1).lemma != "tell" &&
                             !passage.is_noun(noun.begin - 2) && !passage.is(noun.begin - 2, Part::pronoun));
        if (speaks && passage.is(noun.head, Part::proper_noun) && !quoted.overlaps(span_of(noun))) {
            return passage.text_of(label_span(passage, noun));
        }
    }
    return "";
}

}  // namespace

Shot hook_shot(const Draft& draft) {
    const Passage& passage = draft.passage;
    const Sentence* opening = part_at(passage.sentences, draft.beat.begin);
    std::optional<Headline> headline = draft.headline;
    if (opening != nullptr && opening->end < draft.beat.end) {
        if (auto own = best_headline(passage, span_of(*opening))) headline = std::move(own);
    }
    const bool asks = opening != nullptr && opening->is_question;
    // A cover must say what the video is about, which a lone phrase from its first sentence seldom does.
    const bool is_title_a_phrase = std::ranges::count(draft.backdrop.title, ' ') >= 2;
    const bool is_concrete = headline && (headline->kind == Headline::Kind::clause ||
                                          !within(passage.matches, headline->span).empty() ||
                                          !within(passage.figures, headline->span).empty());
    const bool beats_title = is_concrete && !draft.backdrop.title.ends_with('?') &&
                             headline->kind != Headline::Kind::predicate &&
                             headline->score >= (is_title_a_phrase ? 9 : 4.2);
    if (!beats_title && !draft.backdrop.title.empty()) headline.reset();
    if (headline && asks && !headline->text.ends_with('?')) headline->text += '?';

    std::vector<Thing> shown = draft.best_things(draft.beat, 3);
    drop_repeated_labels(shown, headline);
    const bool names_topic = std::ranges::contains(shown, draft.backdrop.topic_picture, &Thing::picture);
    std::optional<Thing> subject = draft.returning_thing();
    if (names_topic) {
        const auto topic = std::ranges::find(shown, draft.backdrop.topic_picture, &Thing::picture);
        subject = *topic;
        shown.erase(topic);
    } else if (!subject && !shown.empty()) {
        subject = take_subject(draft, shown);
    }
    if (auto note = figure_note(draft);
        note && subject && !(headline && headline->span.overlaps(note->span))) {
        std::erase_if(shown, [&](const Thing& thing) { return thing.span.overlaps(note->span); });
        shown.push_back(std::move(*note));
    }
    keep_surest(shown, 2);

    Json content;
    std::string fallback = draft.backdrop.title.empty() ? draft.backdrop.key_term : draft.backdrop.title;
    if (fallback.empty()) fallback = asks ? "?" : "…";
    content["headline"] = headline ? draft.headline_text(*headline) : Json{{"text", fallback}};
    if (subject)
        content["subject"] =
            draft.opening_item({.picture = subject->picture, .is_absent = subject->is_absent});
    if (!shown.empty()) content["props"] = draft.items(shown);
    if (shown.empty()) content["character"] = draft.character(asks ? Mood::thinking : Mood::surprised);
    return {"hook", std::move(content)};
}

std::optional<Shot> question_shot(const Draft& draft) {
    const Sentence* question = part_at(draft.passage.sentences, draft.beat.begin);
    if (question == nullptr || !question->is_question || question->end > draft.beat.end) return std::nullopt;
    std::vector<Thing> props = draft.best_things(draft.beat, 2);
    return speaking_shot(draft, Mood::thinking, {{"text", question_text(draft, *question)}}, props);
}

std::optional<Shot> quote_shot(const Draft& draft) {
    static const text::WordList marks("\" “ ” „ « » 「 」");
    const Passage& passage = draft.passage;
    const auto open = passage.find(draft.beat, marks);
    const auto close = open ? passage.find({*open + 1, draft.beat.end}, marks) : std::nullopt;
    if (!close || !passage.starts_word(*open)) return std::nullopt;
    Span quoted{*open + 1, *close};
    if (passage.at(quoted.end - 1).text == ",") --quoted.end;
    // A few quoted words are a name or a term.
    const bool is_speech = passage.word_count(quoted) > draft.wording.max_label_words &&
                           (passage.find(draft.beat, draft.wording.speech_verbs) ||
                            passage.word_count(quoted) > draft.wording.max_headline_words);
    if (!is_speech || !passage.fits(quoted, max_quote_words)) return std::nullopt;

    Json content{{"quote", passage.text_of(quoted)}};
    if (const std::string speaker = speaker_of(draft, quoted); !speaker.empty()) content["by"] = speaker;
    content["character"] = draft.character(Mood::reading);
    return Shot{"quote", std::move(content)};
}

Shot subject_shot(const Draft& draft) {
    std::vector<Thing> shown = draft.best_things(draft.beat, draft.passage.seconds(draft.beat) > 6.5 ? 4 : 3);
    if (shown.empty()) return unpictured_shot(draft);
    drop_repeated_labels(shown, draft.headline);
    shown = with_notes(draft, std::move(shown));

    // With nothing new and sure to show large, the presenter takes the shot.
    const bool has_news = std::ranges::any_of(shown, [&](const Thing& thing) {
        return thing.score >= catalogue::literal_score && !draft.is_stale(thing);
    });
    const std::uint32_t odds_in_six = !has_news                             ? (draft.headline ? 3 : 2)
                                      : draft.headline && shown.size() <= 2 ? 1
                                                                            : 0;
    if (draft.pick("presenter", 6) < odds_in_six) {
        keep_surest(shown, 2);
        return draft.headline
                   ? speaking_shot(draft, narrating_mood(draft), draft.headline_text(*draft.headline), shown)
                   : pictured_shot(draft, {.picture = draft.character(narrating_mood(draft))}, shown);
    }
    const Thing subject = take_subject(draft, shown);
    return pictured_shot(draft, subject, shown);
}

}  // namespace rw::storyboard
