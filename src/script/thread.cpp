#include "script/thread.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace rw::script {
namespace {

constexpr std::size_t slots = 72;
/// The slots reach this far past the time to fill.
constexpr double overrun = 1.2;
constexpr double unknown_term_cost = 1.8;
/// Paid for each second said and taken back at the end, so that within a slot the fuller thread wins.
constexpr double fill_reward = 0.2;
/// A jump as bad as this is tried only between lines that are near, which keeps long sources quick.
constexpr double hopeless_transition = -1.6;
constexpr std::size_t near_lines = 40;
constexpr double unreached = -std::numeric_limits<double>::infinity();

struct State {
    double score = unreached;
    double seconds = 0;
    std::size_t line = 0;
    const State* before = nullptr;
    TermBits known;
};

class Table {
public:
    explicit Table(const Search& search) : search_(search), states_(search.steps.size() * slots) {
        opening_.reserve(search.opening.size());
        for (const std::size_t line : search.opening) {
            const State* last = opening_.empty() ? nullptr : &opening_.back();
            opening_.push_back(
                extended(last, line, last == nullptr ? 0 : search.transition(last->line, line)));
        }
    }

    void fill() {
        const State* start = opening_.empty() ? nullptr : &opening_.back();
        for (std::size_t to = 0; to < search_.steps.size(); ++to) {
            if (std::ranges::contains(search_.opening, to)) continue;
            const bool is_past_answer = search_.answer && to > *search_.answer;
            if (!is_past_answer && (start == nullptr ? search_.steps[to].seconds_alone.has_value()
                                                     : may_follow(start->line, to))) {
                offer(start, to,
                      start == nullptr ? search_.after_question(to) : search_.transition(start->line, to));
            }
            for (std::size_t from = is_past_answer ? *search_.answer : 0; from < to; ++from) {
                const double transition = search_.transition(from, to);
                if (!may_follow(from, to) || (is_past_answer && !is_in_sequence(from, to)) ||
                    (transition < hopeless_transition && to > from + near_lines && to != search_.answer)) {
                    continue;
                }
                for (const State& state : std::span(states_).subspan(from * slots, slots)) {
                    if (state.score != unreached) offer(&state, to, transition);
                }
            }
        }
    }

    std::optional<Thread> best() const {
        const State* last = nullptr;
        double top = unreached;
        const auto consider = [&](const State& state) {
            if (state.score == unreached || search_.steps[state.line].needs_next ||
                state.line < search_.answer.value_or(0)) {
                return;
            }
            const double score = state.score - fill_reward * state.seconds +
                                 search_.steps[state.line].payoff - miss_cost(state.seconds) -
                                 afterthought_cost(state);
            if (score > top) std::tie(top, last) = std::pair(score, &state);
        };
        std::ranges::for_each(states_, consider);
        if (!opening_.empty()) consider(opening_.back());
        if (last == nullptr) return std::nullopt;

        Thread thread{.lines = {}, .seconds = last->seconds, .score = top};
        for (const State* state = last; state != nullptr; state = state->before) {
            thread.lines.push_back(state->line);
        }
        std::ranges::reverse(thread.lines);
        return thread;
    }

private:
    bool is_in_sequence(std::size_t from, std::size_t to) const {
        return to == from + 1 && search_.steps[to].follows_on;
    }

    bool may_follow(std::size_t from, std::size_t to) const {
        return is_in_sequence(from, to) ||
               (!search_.steps[from].needs_next && search_.steps[to].seconds_alone);
    }

    double seconds_after(const State* state, std::size_t line) const {
        const Step& step = search_.steps[line];
        if (state == nullptr) return *step.seconds_alone;
        return state->seconds +
               (is_in_sequence(state->line, line) ? step.seconds_in_sequence : *step.seconds_alone);
    }

    /// The score of a thread with one more line, if that line assumes nothing unknown.
    double best_case(const State* state, std::size_t line, double transition) const {
        const Step& step = search_.steps[line];
        return (state == nullptr ? 0 : state->score) + transition + step.value +
               fill_reward * step.seconds_in_sequence;
    }

    State extended(const State* state, std::size_t line, double transition) const {
        const Step& step = search_.steps[line];
        const TermBits& known = state == nullptr ? search_.known : state->known;
        // After a jump there is no context to guess from.
        const double cost =
            state != nullptr && is_in_sequence(state->line, line) ? unknown_term_cost / 4 : unknown_term_cost;
        return {.score = best_case(state, line, transition) -
                         cost * static_cast<double>((step.assumes & ~known).count()),
                .seconds = seconds_after(state, line),
                .line = line,
                .before = state,
                .known = known | step.introduces};
    }

    void offer(const State* state, std::size_t line, double transition) {
        const auto slot =
            static_cast<std::size_t>(seconds_after(state, line) / (overrun * search_.seconds) * slots);
        if (slot >= slots) return;
        State& held = states_[line * slots + slot];
        if (best_case(state, line, transition) <= held.score) return;
        const std::vector<std::size_t>& echoes = search_.steps[line].echoes;
        for (const State* said = state; said != nullptr && !echoes.empty(); said = said->before) {
            if (std::ranges::contains(echoes, said->line)) return;
        }
        if (const State next = extended(state, line, transition); next.score > held.score) held = next;
    }

    /// A last line that does not follow from the one before sounds tacked on.
    double afterthought_cost(const State& last) const {
        const bool is_led_up_to = last.before == nullptr || last.line == search_.answer;
        return is_led_up_to ? 0 : 1.5 * std::max(0.0, 0.2 - search_.transition(last.before->line, last.line));
    }

    /// Small near the target, so that wording decides, and beyond the slack more than any line is worth.
    /// Running over costs most, since only a short script has an excuse.
    double miss_cost(double seconds) const {
        const double miss = std::abs(seconds - search_.seconds);
        return 0.1 * miss + 1.5 * std::max(0.0, miss - search_.slack) * std::max(1.0, 60 / search_.seconds) *
                                (seconds > search_.seconds ? 3 : 1);
    }

    const Search& search_;
    std::vector<State> opening_;
    std::vector<State> states_;
};

}  // namespace

std::optional<Thread> find_thread(const Search& search) {
    Table table(search);
    table.fill();
    return table.best();
}

}  // namespace rw::script
