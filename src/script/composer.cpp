#include "script/composer.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/parallel.hpp"
#include "script/appeal.hpp"
#include "script/claims.hpp"
#include "script/questions.hpp"
#include "script/reference.hpp"

namespace rw::script {
namespace {

using Kind = Wish::Kind;

constexpr double usual_line_seconds = 6;
constexpr double usual_line_words = 15;
constexpr long passage_facts = 40;
constexpr double slack_share = 0.025;
/// A score that no choice of wording outweighs.
constexpr double decisive = 20;

/// Scores count by the word, so that neither short lines nor long ones are favoured.
double weight_of(const Line& line) { return line.in_sequence.words / usual_line_words; }

TermBits bits_of(const Terms& terms) {
    TermBits bits;
    for (const std::string& term : terms) bits.set(std::hash<std::string>{}(term) % bits.size());
    return bits;
}

/// The title's terms that the lines use most.
Terms subject_of(const Brief& brief, const std::vector<Line>& lines) {
    const Sentence title(brief.title, brief.language);
    std::vector<std::pair<long, std::string>> uses;
    for (const std::string& term : title.terms) {
        uses.emplace_back(std::ranges::count_if(lines, [&](const Line& line) { return line.sentence().terms.contains(term); }), term);
    }
    std::ranges::sort(uses, std::greater{});
    Terms subject;
    for (const auto& [count, term] : uses) {
        if (count * 3 > uses.front().first && count * 25 > std::ssize(lines)) subject.insert(term);
    }
    return subject;
}

Terms themes_of(const std::vector<Line>& lines, std::string_view language) {
    const auto texts = lines | std::views::transform([](const Line& line) { return line.sentence().text; }) | std::ranges::to<std::vector>();
    Terms themes;
    for (std::string& term : text::key_terms(texts, language, 6)) themes.insert_range(Sentence(std::move(term), language).terms);
    return themes;
}

/// How far a line is part of the opening, in which a source says what matters most: from 1 down to 0.
double overview_share(const Line& line, const Brief& brief) {
    const Fact& first = brief.facts.front();
    const double place = static_cast<double>(line.fact - &first);
    const bool has_lead = first.section != brief.facts.back().section && first.section.empty();
    return has_lead && line.fact->section.empty() && place < passage_facts ? 1 : std::max(0.0, 1 - place / 12);
}

/// What a line loses when it does not come after the one that it was written to follow.
double arrival_cost(const Line& line) {
    const bool loses_link = line.subject_fact == nullptr && line.sentence().text != line.in_sequence.text;
    return (loses_link ? 0.4 : 0) + (is_mid_story(line.sentence()) ? 0.5 : 0);
}

bool needs_defining(const Terms& subject, std::string_view language) {
    return &idiom_of(language) != &english_idiom() || std::ranges::any_of(subject, is_rare_word);
}

/// What a line is worth before it is compared with any other.
double own_value(const Line& line, const Wishes& wishes) {
    const double figures = std::min(count_figures(line.sentence()), 2);
    const bool is_sought = std::ranges::any_of(std::array{Kind::focus, Kind::open_on, Kind::end_on}, [&](Kind kind) { return wishes.names(kind, line); });
    return ease(line) + 0.7 * interest(line.sentence()) + (is_sought ? 2.5 : 0) - (is_definition(line.sentence()) ? 0.3 : 0) +
           (wishes.has(Kind::simpler) ? 2 * ease(line) - 0.12 * std::max(0.0, line.sentence().words - 12) : 0) +
           (wishes.has(Kind::fewer_figures) ? -2 * figures : 0) + (wishes.has(Kind::more_figures) ? figures : 0);
}

/// The lines in the most promising runs, with those that they lean on.
std::vector<Line> shortlist(const std::vector<Line>& lines, const Commission& commission, const Terms& subject, std::size_t max_lines) {
    const std::size_t wanted = std::max(max_lines, static_cast<std::size_t>(commission.seconds * 2.5 / usual_line_seconds));
    if (lines.size() <= wanted) return lines;

    const std::vector<float> centrality = term_centrality(lines);
    std::vector<double> promise(lines.size());
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const bool names_subject = count_shared(subject, lines[i].sentence().terms) > 0;
        const double value = own_value(lines[i], commission.wishes) + 0.25 * centrality[i] + (names_subject ? 0.3 : 0) + 0.4;
        promise[i] += value + overview_share(lines[i], commission.brief);
        if (lines[i].follows_on) promise[i - 1] += std::max(value, 0.0) / 2;
        if (i + 1 < lines.size() && lines[i + 1].follows_on) promise[i + 1] += std::max(value, 0.0) / 2;
    }
    auto order = std::views::iota(0UZ, lines.size()) | std::ranges::to<std::vector>();
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t i) { return promise[i]; });
    std::vector<bool> keep(lines.size());
    std::size_t kept = 0;
    for (auto next = order.begin(); kept < wanted && next != order.end(); ++next) {
        std::size_t first = *next;
        std::size_t last = *next;
        while (!lines[first].alone) --first;
        while (lines[last].needs_next) ++last;
        for (std::size_t i = first; i <= last; ++i) {
            kept += keep[i] ? 0 : 1;
            keep[i] = true;
        }
    }
    return keep_only(lines, std::move(keep));
}

}  // namespace

Composer::Composer(const std::vector<Line>& lines, const Commission& commission, std::size_t max_lines, const models::Embedder* embedder)
    : commission_(commission),
      subject_(subject_of(commission.brief, lines)),
      lines_(shortlist(lines, commission, subject_, max_lines)),
      themes_(themes_of(lines_, commission.brief.language)),
      likeness_(lines_, commission.brief.title, embedder) {
    double all_seconds = 0;
    for (const Line& line : lines_) all_seconds += commission.length.sentence_seconds(line.in_sequence.text);
    wholeness_ = std::clamp((3.5 - all_seconds / std::max(commission.seconds, 60.0)) / 2, 0.0, 1.0);
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        steps_.push_back(step_for(i));
        arrival_costs_.push_back(arrival_cost(lines_[i]));
    }
    if (needs_defining(subject_, commission.brief.language) && !lines_.empty() && is_definition(lines_.front().sentence())) {
        steps_.front().value += 2 + ease(lines_.front());
    }
    transitions_.resize(lines_.size() * lines_.size());
    parallel_for(lines_.size(), [&](std::size_t from) {
        for (std::size_t to = 0; to < lines_.size(); ++to) transitions_[from * lines_.size() + to] = static_cast<float>(transition(from, to));
    });
    for (std::size_t a = 0; a < lines_.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (likeness_.between(a, b) < 0 && lines_.size() > 20) continue;
            const bool is_reworded = wholeness_ < 1 && (a > b + 1 || (lines_[a].alone && !lines_[b].needs_next)) && likeness_.is_paraphrase(a, b);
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
    const double sparkle = std::max(0.0, interest(line.sentence()) + ease(line) + 0.5 * likeness_.vividness(index) - 0.5);
    return {.seconds_in_sequence = seconds,
            .seconds_alone = line.alone.transform([&](const Sentence& alone) { return seconds_of(alone.text); }),
            .follows_on = line.follows_on,
            .needs_next = line.needs_next,
            .value = (own_value(line, wishes) + 0.8 * sparkle + 0.3 * likeness_.centrality(index) + 0.45 * likeness_.vividness(index) + 0.3 * overview_share(line, commission_.brief)) * weight_of(line),
            .payoff = 1.8 * appeal_as_payoff(line) + 0.3 * likeness_.centrality(index) + 0.6 * likeness_.vividness(index) + (ends_source ? 3 * wholeness_ : 0) +
                      (wishes.names(Kind::end_on, line) ? decisive : 0) - (wishes.names(Kind::new_ending, line) ? decisive : 0),
            .introduces = bits_of(line.sentence().terms),
            .assumes = bits_of(line.assumes),
            .echoes = {}};
}

double Composer::topicality(const Sentence& sentence) const {
    return count_shared(subject_, sentence.terms) > 0 ? 2 : count_shared(themes_, sentence.terms) > 0 ? 0.8 : 0;
}

std::vector<Composer::Opening> Composer::openings() const {
    const Wishes& wishes = commission_.wishes;
    std::vector<Opening> found;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        const Line& line = lines_[i];
        if (!line.alone) continue;
        const Sentence& sentence = *line.alone;
        const double unknown_terms = static_cast<double>(line.assumes.size() - count_shared(line.assumes, subject_));
        const double fit = topicality(sentence) + 0.4 * likeness_.centrality(i) + 0.8 * likeness_.vividness(i) - 0.7 * unknown_terms +
                           (line.opens_paragraph ? 0.3 : 0) + (0.6 + wholeness_ + (text::has_grammar(sentence.language) ? 0 : 2)) * overview_share(line, commission_.brief) + (wishes.names(Kind::focus, line) ? 2 : 0) +
                           (wishes.names(Kind::open_on, line) ? decisive : 0) - (wishes.names(Kind::new_hook, line) ? decisive : 0);
        if (is_definition(sentence)) {
            if (i == 0) found.push_back({what_question(sentence), i, -decisive / 2});
        } else {
            // An author's own first sentence was written to open, and the last to close.
            const double place = line.fact == &commission_.brief.facts.front() ? 0.2 + 2 * wholeness_ : i + 1 == lines_.size() ? -2 * wholeness_ : 0;
            found.push_back({"", i, fit + appeal_as_hook(line) + place});
        }
        if (auto question = why_question(sentence)) {
            const Line asked{.in_sequence = Sentence(*question, sentence.language), .alone = std::nullopt, .fact = line.fact};
            if (line.subject_fact == nullptr && !fault_in_claim(asked.in_sequence, {&sentence, 1})) {
                found.push_back({std::move(*question), i, fit + appeal_as_hook(asked) + ease(line) + topicality(asked.in_sequence) - topicality(sentence)});
            }
        }
    }
    std::ranges::stable_sort(found, std::greater{}, &Opening::appeal);
    return found;
}

double Composer::transition(std::size_t from, std::size_t to) const {
    const Line& next = lines_[to];
    const Terms& terms = next.sentence().terms;
    const std::size_t shared = count_shared(lines_[from].sentence().terms, terms);
    const double monotony = shared >= 3 && 3 * shared >= terms.size() ? 0.6 * (1 - wholeness_) : 0;
    if (to == from + 1 && next.follows_on) return (next.opens_paragraph ? 0.3 + 0.1 * likeness_.between(from, to) : 0.45) - monotony;

    const Fact& before = *lines_[from].fact;
    const double nearness = 0.4 * likeness_.between(from, to) - arrival_costs_[to] - monotony;
    const bool is_same_paragraph = next.fact->paragraph == before.paragraph;
    if (is_same_paragraph && to >= from) return nearness - 0.25;
    if (to < from && next.fact == &commission_.brief.facts.front()) return nearness;

    // The middle of a paragraph takes its start for granted, unless it names what it is about.
    const bool is_anchored = count_shared(subject_.empty() ? themes_ : subject_, terms) > 0 ||
                             shared > 1 || likeness_.between(from, to) > 1.2;
    const double landing = next.opens_paragraph ? (is_anchored ? 0.2 : -0.3) : (is_anchored ? -0.15 : -1.1);
    const auto facts_apart = static_cast<double>(std::abs(next.fact - &before));
    const double leap = std::min(1.0, 0.4 + facts_apart / 30) * (0.5 - landing) + 0.25 * std::log1p(facts_apart / 8);
    const double turning_back = to > from ? 0 : is_same_paragraph ? 1 : 0.3;
    return nearness - leap - turning_back - (next.fact->section == before.section ? 0 : 0.25);
}

std::optional<Draft> Composer::draft_from(const Opening& opening) const {
    std::vector<Step> steps = steps_;
    const double pull = (opening.question.empty() ? 0.3 : 0.4) * (1 - wholeness_) * std::min(1.0, 90 / commission_.seconds);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (i == opening.line) continue;
        // A hook promises more of the passage that it comes from.
        const Fact& hook = *lines_[opening.line].fact;
        const Fact& fact = *lines_[i].fact;
        if (fact.section == hook.section && std::abs(&fact - &hook) <= passage_facts && wholeness_ < 1) {
            steps[i].value += 0.45 * weight_of(lines_[i]);
            steps[i].payoff += 0.7;
        }
        steps[i].value += pull * likeness_.between(opening.line, i) * weight_of(lines_[i]);
        steps[i].payoff += 0.4 * likeness_.between(opening.line, i);
    }
    Search search{.steps = steps,
                  .transitions = transitions_,
                  .opening = {},
                  .answer = std::nullopt,
                  .after_question = [&](std::size_t first) { return first == opening.line ? -1.0 : transition(opening.line, first); },
                  .known = bits_of(subject_),
                  .seconds = commission_.seconds,
                  .slack = slack_share * commission_.wishes.target_seconds()};
    if (opening.question.empty()) {
        for (std::size_t i = opening.line; search.opening.empty() || steps[i - 1].needs_next; ++i) search.opening.push_back(i);
    } else {
        search.answer = opening.line;
        search.seconds = std::max(1.0, search.seconds - commission_.length.sentence_seconds(opening.question));
        steps[opening.line].payoff += 3;
    }
    std::optional<Thread> thread = find_thread(search);

    // A hook from the middle may take along the lines that lean on it.
    while (!search.opening.empty() && search.opening.back() + 1 < steps.size() && !steps[search.opening.back() + 1].seconds_alone &&
           search.opening.size() < 3) {
        search.opening.push_back(search.opening.back() + 1);
        if (!steps[search.opening.back()].echoes.empty()) break;
        const std::optional<Thread> longer = find_thread(search);
        if (longer && (!thread || longer->score > thread->score)) thread = longer;
    }
    if (!thread) return std::nullopt;
    return Draft{.question = opening.question,
                 .answer = &lines_[opening.line],
                 .lines = thread->lines | std::views::transform([&](std::size_t i) { return &lines_[i]; }) | std::ranges::to<std::vector>(),
                 .score = thread->score + 4 * std::max(1.0, commission_.seconds / 120) * opening.appeal};
}

std::vector<Draft> Composer::drafts() const {
    // Each search takes time in the square of the lines.
    const std::size_t tries = std::clamp<std::size_t>(2'000'000 / (lines_.size() * lines_.size() + 1), 2, 16);
    const std::vector<Opening> candidates = openings();
    std::vector<std::optional<Draft>> found(std::min(tries, candidates.size()));
    parallel_for(found.size(), [&](std::size_t i) { found[i] = draft_from(candidates[i]); });

    std::vector<Draft> drafts;
    for (std::optional<Draft>& draft : found) {
        if (draft) drafts.push_back(std::move(*draft));
    }
    std::ranges::stable_sort(drafts, std::greater{}, &Draft::score);
    return drafts;
}

}  // namespace rw::script
