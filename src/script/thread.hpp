#pragma once

#include <bitset>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace rw::script {

/// Terms by their hash. A rare clash only forgives a term that was not introduced.
using TermBits = std::bitset<2048>;

/// What the search knows of a line.
struct Step {
    double seconds_in_sequence = 0;
    /// Empty when it can only follow the line before.
    std::optional<double> seconds_alone;
    bool follows_on = false;
    bool needs_next = false;
    /// What saying it is worth, and what ending on it is worth besides.
    double value = 0;
    double payoff = 0;
    TermBits introduces;
    TermBits assumes;
    /// Lines that may not be in one script with it.
    std::vector<std::size_t> echoes;
};

struct Search {
    std::span<const Step> steps;
    /// What going from each line to each other is worth, a row for each line left.
    std::span<const float> transitions;
    /// The lines said first, from anywhere in the source. May be empty.
    std::vector<std::size_t> opening;
    /// When a question opens instead: the line that answers it, after which only its own passage may go on,
    /// and what starting on each line is worth.
    std::optional<std::size_t> answer;
    std::function<double(std::size_t first)> after_question;
    TermBits known;
    /// The time to fill, and how far from it is still on target.
    double seconds = 0;
    double slack = 0;

    double transition(std::size_t from, std::size_t to) const {
        return transitions[from * steps.size() + to];
    }
};

struct Thread {
    std::vector<std::size_t> lines;
    double seconds = 0;
    double score = 0;
};

/// The opening, then the lines in source order that are worth most together and fill the time. It is
/// dynamic programming over the last line said and the time used, keeping the best thread for each.
std::optional<Thread> find_thread(const Search& search);

}  // namespace rw::script
