#include "script/composer.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/parallel.hpp"
#include "script/appeal.hpp"
#include "script/claims.hpp"
#include "script/questions.hpp"
#include "script/worth.hpp"

namespace rw::script {
namespace {

using Kind = Wish::Kind;

/// Enough to leave a choice: more than twice as many as are said.
constexpr double lines_weighed_a_second = 0.4;
constexpr double usual_line_words = 15;
/// How far from a hook its passage reaches.
constexpr long passage_facts = 40;
constexpr std::size_t book_facts = 800;
constexpr float paraphrase_cosine = 0.78F;
/// A hook is remembered, so a fainter echo of it is heard as a repeat.
constexpr float hook_echo_cosine = 0.7F;
/// A shorter script may not get as far as answering its title.
constexpr double seconds_to_answer = 26;
/// A question from one sentence cannot carry a longer script.
constexpr double longest_wait_seconds = 90;
constexpr double slack_share = 0.025;
constexpr double least_slack_seconds = 0.55;
/// A score that no choice of wording outweighs.
constexpr double decisive = 20;

/// Scores count by the word, so that neither short lines nor long ones are favoured.
double weight_of(const Line& line) { return line.in_sequence.words / usual_line_words; }

TermBits bits_of(const Terms& terms) {
    TermBits bits;
    for (const std::string& term : terms) bits.set(std::hash<std::string>{}(term) % bits.size());
    return bits;
}

}  // namespace

Composer::Composer(const std::vector<Line>& lines, const Commission& commission, std::size_t max_lines,
                   const models::Embedder* embedder)
    : commission_(commission),
      subject_(subject_of(commission.brief, lines)),
      lines_(shortlist(
          lines, commission.brief, commission.wishes, subject_,
          std::max(max_lines, static_cast<std::size_t>(lines_weighed_a_second * commission.seconds)))),
      themes_(themes_of(lines_, commission.brief.language)),
      likeness_(lines_, commission.brief.title, embedder) {
    for (const Line& line : lines_) all_seconds_ += commission.length.sentence_seconds(line.in_sequence.text);
    wholeness_ = std::clamp((3.5 - all_seconds_ / std::max(commission.seconds, 60.0)) / 2, 0.0, 1.0);
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        steps_.push_back(step_for(i));
        arrival_costs_.push_back(arrival_cost(lines_[i]));
    }
    if (!lines_.empty() && is_definition(lines_.front().sentence())) {
        steps_.front().value += worth_of_defining(subject_, lines_.front());
    }
    if (all_seconds_ < commission_.seconds) {
        // A thin source is said whole, however weak some of it is.
        for (Step& step : steps_) step.value += step.seconds_in_sequence;
    }
    transitions_.resize(lines_.size() * lines_.size());
    parallel_for(lines_.size(), [&](std::size_t from) {
        for (std::size_t to = 0; to < lines_.size(); ++to) {
            transitions_[from * lines_.size() + to] = static_cast<float>(transition(from, to));
        }
    });
    find_echoes();
}

void Composer::find_echoes() {
    for (std::size_t a = 0; a < lines_.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (likeness_.between(a, b) < 0 && lines_.size() > 20) continue;
            const bool is_reworded = wholeness_ < 1 &&
                                     (a > b + 1 || (lines_[a].alone && !lines_[b].needs_next)) &&
                                     likeness_.cosine(a, b) > paraphrase_cosine;
            if (!is_reworded && !may_repeat(lines_[a], lines_[b])) continue;
            steps_[a].echoes.push_back(b);
            steps_[b].echoes.push_back(a);
        }
    }
}

Step Composer::step_for(std::size_t index) const {
    const Line& line = lines_[index];
    const Wishes& wishes = commission_.wishes;
    const auto& seconds_of = commission_.length.sentence_seconds;
    const double seconds = seconds_of(line.in_sequence.text);
    const bool ends_source = line.fact == &commission_.brief.facts.back() || index + 1 == lines_.size();
    // One fact that a viewer will retell is worth more than two that are merely fine.
    const double sparkle =
        std::max(0.0, interest(line.sentence()) + ease(line) + 0.5 * likeness_.vividness(index) - 0.5);
    return {
        .seconds_in_sequence = seconds,
        .seconds_alone = line.alone.transform([&](const Sentence& alone) { return seconds_of(alone.text); }),
        .follows_on = line.follows_on,
        .needs_next = line.needs_next,
        .value = (own_value(line, wishes) + 0.8 * sparkle + 0.3 * likeness_.centrality(index) +
                  (0.75 - 0.3 * wholeness_) * likeness_.vividness(index) +
                  0.3 * overview_share(line, commission_.brief)) *
                 weight_of(line),
        .payoff = 1.8 * appeal_as_payoff(line) + 0.3 * likeness_.centrality(index) +
                  0.6 * likeness_.vividness(index) + (ends_source ? 4 * wholeness_ : 0) +
                  (wishes.names(Kind::end_on, line) ? decisive : 0) -
                  (wishes.names(Kind::new_ending, line) ? decisive : 0),
        .introduces = bits_of(line.sentence().terms),
        .assumes = bits_of(line.assumes),
        .echoes = {}};
}

double Composer::topicality(const Sentence& sentence) const {
    const std::size_t named = count_shared(subject_, sentence.terms);
    if (named > 0) return named == subject_.size() ? 2 : 1.3;
    return count_shared(themes_, sentence.terms) > 0 ? 0.8 : 0;
}

double Composer::fitness_to_open(std::size_t index) const {
    const Line& line = lines_[index];
    const Wishes& wishes = commission_.wishes;
    const auto unknown_terms =
        static_cast<double>(std::ranges::count_if(line.assumes, [&](const std::string& term) {
            // Outside English only initials are assumed, and those that a source is full of are its common
            // coin.
            return !subject_.contains(term) && (line.sentence().is_english() || !themes_.contains(term));
        }));
    const double overview = overview_share(line, commission_.brief);
    // Without an idiom to judge wording by, the author's order is the best guide.
    const double trust_in_order = 0.9 + wholeness_ + (text::has_grammar(commission_.brief.language) ? 0 : 2);
    const double place = trust_in_order * overview +
                         (line.opens_paragraph || (index == 1 && is_definition(lines_.front().sentence()))
                              ? 0.3
                              : -wholeness_ * (1.3 - overview));
    const Terms& terms = line.sentence().terms;
    const bool says_what_about =
        line.opens_paragraph || count_shared(subject_, terms) > 0 ||
        count_shared(Sentence(line.fact->section, commission_.brief.language).terms, terms) > 0;
    const double wished = (wishes.names(Kind::focus, line) ? 3 : 0) +
                          (wishes.names(Kind::open_on, line) ? decisive : 0) -
                          (wishes.names(Kind::new_hook, line) ? decisive : 0);
    // When nearly all is said, a hook from further on leaves a hole.
    const bool leaves_hole =
        all_seconds_ < 1.2 * commission_.seconds && line.fact->paragraph != lines_.front().fact->paragraph;
    // A long source has striking sentences to spare, and one is worth a few more words than a smooth one.
    const double strikingness = 0.7 * likeness_.vividness(index) + 1.4 * interest(line.sentence()) +
                                0.25 * likeness_.centrality(index) - 0.5 * ease(line) - 0.4 * overview +
                                0.08 * std::clamp(line.sentence().words - 14, 0.0, 10.0);
    return (1 - wholeness_) * strikingness + (leaves_hole ? -2 : 0) + 0.4 * likeness_.centrality(index) +
           0.8 * likeness_.vividness(index) - 0.7 * unknown_terms - arrival_costs_[index] + place + wished -
           (says_what_about ? 0 : (3 - 1.5 * wholeness_) * (1 - overview));
}

std::vector<Composer::Opening> Composer::openings() const {
    std::vector<Opening> found;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        const Line& line = lines_[i];
        if (!line.alone) continue;
        const Sentence& sentence = *line.alone;
        if (!is_definition(sentence)) {
            // An author's first sentence was written to open, and the last ones to close.
            const bool is_near_end = i > 2 && 5 * i >= 4 * lines_.size();
            const double place = line.fact == &commission_.brief.facts.front() ? 0.2 + 2 * wholeness_
                                 : is_near_end                                 ? -2 * wholeness_
                                                                               : 0;
            found.push_back(
                {"", i, fitness_to_open(i) + topicality(sentence) + appeal_as_hook(line) + place});
        } else if (i == 0) {
            found.push_back({what_question(sentence), i, -decisive / 2});
        }
        auto question = why_question(sentence);
        if (!question || line.subject_fact != nullptr || commission_.seconds > longest_wait_seconds) continue;
        const Line asked{
            .in_sequence = Sentence(*question, sentence.language), .alone = std::nullopt, .fact = line.fact};
        if (fault_in_claim(asked.in_sequence, std::array{Sentence(line.fact->quote, sentence.language)})) {
            continue;
        }
        found.push_back(
            {std::move(*question), i,
             fitness_to_open(i) + topicality(asked.in_sequence) + appeal_as_hook(asked) + ease(line)});
    }
    const Wishes& wishes = commission_.wishes;
    auto asked = title_question(commission_.brief);
    if (asked && commission_.seconds >= seconds_to_answer && !found.empty() && !wishes.has(Kind::new_hook) &&
        !wishes.has(Kind::open_on)) {
        // It is what the source set out to answer, and leaves the source in its order.
        const double best = std::ranges::max(found, {}, &Opening::appeal).appeal;
        found.push_back({std::move(*asked), 0, best + 0.9, true});
    }
    std::ranges::stable_sort(found, std::greater{}, &Opening::appeal);
    return found;
}

double Composer::transition(std::size_t from, std::size_t to) const {
    const Line& next = lines_[to];
    const Terms& terms = next.sentence().terms;
    const std::size_t shared = count_shared(lines_[from].sentence().terms, terms);
    const double monotony = shared >= 3 && 3 * shared >= terms.size() ? 0.6 * (1 - wholeness_) : 0;
    if (to == from + 1 && next.follows_on) {
        return (next.opens_paragraph ? 0.3 + 0.1 * likeness_.between(from, to) : 0.45) - monotony;
    }

    const Fact& before = *lines_[from].fact;
    const bool is_same_paragraph = next.fact->paragraph == before.paragraph;
    // A paragraph's first sentence promises the rest, and the more so the less it says itself.
    const double broken_promise =
        lines_[from].opens_paragraph && !lines_[from].closes_paragraph && !is_same_paragraph
            ? std::max(0.5, 2.4 - 0.15 * lines_[from].in_sequence.words)
            : 0;
    const double nearness =
        0.4 * likeness_.between(from, to) - arrival_costs_[to] - monotony - broken_promise;
    if (is_same_paragraph && to >= from) return nearness - 0.5;
    if (to < from && next.fact == &commission_.brief.facts.front()) return nearness;

    // The middle of a paragraph takes its start for granted, unless it names what it is about.
    const bool is_anchored = count_shared(subject_.empty() ? themes_ : subject_, terms) > 0 || shared > 1 ||
                             likeness_.between(from, to) > 1.2;
    const double landing = next.opens_paragraph ? (is_anchored ? 0.2 : -0.55) : (is_anchored ? -0.6 : -1.6);
    const auto facts_apart = static_cast<double>(std::abs(next.fact - &before));
    const double leap =
        std::min(1.0, 0.6 + facts_apart / 30) * (0.5 - landing) + 0.33 * std::log1p(facts_apart / 8);
    const double turning_back = to > from ? 0 : is_same_paragraph ? 1 : 0.3;
    // A short video from a long source has room for one or two of its sections.
    const double change_of_subject = 0.25 + 0.5 * (1 - wholeness_) * std::min(1.0, 60 / commission_.seconds);
    return nearness - leap - turning_back - (next.fact->section == before.section ? 0 : change_of_subject);
}

std::vector<Step> Composer::steps_after(const Opening& opening) const {
    std::vector<Step> steps = steps_;
    if (opening.asks_title) {
        for (const auto [i, step] : std::views::enumerate(steps)) {
            const Sentence& sentence = lines_[i].in_sequence;
            step.value += 0.4 * likeness_.centrality(i) +
                          topicality(sentence) * (sentence.idiom().cause.found_in(sentence.text) ? 0.9 : 0.3);
            step.payoff /= 2;
        }
        return steps;
    }
    // The parts of a book lie too far apart for a video to move between them.
    const bool is_book = commission_.brief.facts.size() >= book_facts;
    // A question holds a viewer only while what follows bears on it.
    const double least_likeness = opening.question.empty() ? 0 : 0.4;
    const double pull =
        (opening.question.empty() ? 0.3 : 0.5) * (1 - wholeness_) * std::min(1.0, 90 / commission_.seconds);
    // A hook from the body of a source promises its own matter, and one from the overview promises all.
    const double straying = 1.2 * (1 - wholeness_) *
                            (1 - overview_share(lines_[opening.line], commission_.brief)) *
                            std::min(1.0, 60 / commission_.seconds);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (i == opening.line) continue;
        // A hook promises more of the passage that it comes from.
        const Fact& hook = *lines_[opening.line].fact;
        const Fact& fact = *lines_[i].fact;
        const long apart = std::abs(&fact - &hook);
        const bool is_in_passage =
            is_book ? apart <= 2 * passage_facts : fact.section == hook.section && apart <= passage_facts;
        if (is_in_passage && wholeness_ < 1) {
            steps[i].value += (is_book ? 1.1 : 0.55) * weight_of(lines_[i]);
            steps[i].payoff += is_book ? 3 : 0.7;
        } else if ((is_book || !opening.question.empty()) && wholeness_ < 1) {
            // A question is not kept waiting for other matters, and a book's script ends where it began.
            steps[i].value -= (i > opening.line ? 2.4 : 1.2) * std::max(1.0, weight_of(lines_[i]));
        } else if (wholeness_ < 1 && i > 0 && likeness_.cosine(opening.line, i) > hook_echo_cosine) {
            steps[i].value -= 1.5;
        }
        if (!is_in_passage && likeness_.between(opening.line, i) < 1)
            steps[i].value -= straying * weight_of(lines_[i]);
        steps[i].value += pull * (likeness_.between(opening.line, i) - least_likeness) * weight_of(lines_[i]);
        steps[i].payoff += 0.4 * likeness_.between(opening.line, i);
    }
    if (opening.question.empty()) {
        // A needless definition that the hook has stepped over is not gone back for.
        if (opening.line == 1 && is_definition(lines_.front().sentence()) &&
            worth_of_defining(subject_, lines_.front()) < 0) {
            steps.front().value = -decisive;
        }
        // Once the hook is lifted out, what went on from it has nothing to go on from.
        const std::size_t next = opening.line + 1;
        if (next < steps.size() && lines_[next].follows_on && !lines_[next].opens_paragraph)
            steps[next].seconds_alone.reset();
        return steps;
    }

    // What leads up to the answer should bring in the things that it speaks of.
    TermBits earlier;
    for (const Step& step : std::span(steps).first(opening.line)) earlier |= step.introduces;
    Terms spoken_of;
    for (const text::Token& token : lines_[opening.line].sentence().tokens) {
        if (is_noun(token) && !opening.question.contains(token.text)) spoken_of.insert(token.lemma);
    }
    Step& answer = steps[opening.line];
    const TermBits awaited = bits_of(spoken_of) & earlier & ~answer.assumes;
    answer.assumes |= awaited;
    answer.value += 0.6 * static_cast<double>(awaited.count());
    answer.payoff += 2;
    return steps;
}

std::optional<Draft> Composer::draft_from(const Opening& opening) const {
    const std::vector<Step> steps = steps_after(opening);
    Search search{
        .steps = steps,
        .transitions = transitions_,
        .opening = {},
        .answer = std::nullopt,
        .after_question =
            [&](std::size_t first) {
                if (opening.asks_title) {
                    return overview_share(lines_[first], commission_.brief) - arrival_costs_[first] -
                           (is_definition(lines_[first].sentence()) ? 2 : 0) -
                           (lines_[first].opens_paragraph || first == 1 ? 0.5 : 2.5);
                }
                return first == opening.line
                           ? -0.4
                           : transition(opening.line, first) - (lines_[first].opens_paragraph ? 0 : 1.5);
            },
        .known = bits_of(subject_),
        .seconds = commission_.seconds,
        .slack = std::max(slack_share * commission_.wishes.target_seconds(), least_slack_seconds)};
    if (opening.question.empty()) {
        for (std::size_t i = opening.line; search.opening.empty() || steps[i - 1].needs_next; ++i) {
            search.opening.push_back(i);
        }
    } else {
        if (!opening.asks_title) search.answer = opening.line;
        search.seconds -= commission_.length.sentence_seconds(opening.question);
    }
    search.seconds = std::max(1.0, std::min(search.seconds, all_seconds_));
    std::optional<Thread> thread = find_thread(search);

    // A hook from the middle may take along the lines that lean on it.
    while (!search.opening.empty() && search.opening.back() + 1 < steps.size() &&
           !steps[search.opening.back() + 1].seconds_alone && search.opening.size() < 3) {
        search.opening.push_back(search.opening.back() + 1);
        if (!steps[search.opening.back()].echoes.empty()) break;
        const std::optional<Thread> longer = find_thread(search);
        if (longer && (!thread || longer->score > thread->score)) thread = longer;
    }
    if (!thread) return std::nullopt;
    return Draft{.question = opening.question,
                 .lead = &lines_[opening.asks_title ? thread->lines.front() : opening.line],
                 .lines = thread->lines | std::views::transform([&](std::size_t i) { return &lines_[i]; }) |
                          std::ranges::to<std::vector>(),
                 .score = thread->score + 4 * std::max(1.0, commission_.seconds / 120) * opening.appeal};
}

std::vector<Draft> Composer::drafts() const {
    // Each search takes time in the square of the lines.
    const std::size_t tries = std::clamp<std::size_t>(2'000'000 / (lines_.size() * lines_.size() + 1), 2, 16);
    const std::vector<Opening> candidates = openings();
    std::vector<std::optional<Draft>> found(std::min(tries, candidates.size()));
    parallel_for(found.size(), [&](std::size_t i) { found[i] = draft_from(candidates[i]); });

    std::vector<Draft> drafts;
    for (auto [draft, opening] : std::views::zip(found, candidates)) {
        if (!draft) continue;
        // No thread is good enough to make up for a clearly weaker opening.
        draft->score -= 8 * std::max(0.0, candidates.front().appeal - opening.appeal - 0.4);
        drafts.push_back(std::move(*draft));
    }
    std::ranges::stable_sort(drafts, std::greater{}, &Draft::score);
    return drafts;
}

}  // namespace rw::script
