#pragma once

#include <string>
#include <vector>

#include "script/likeness.hpp"
#include "script/thread.hpp"
#include "script/wishes.hpp"

namespace rw::script {

/// The lines of one possible script, in the order said.
struct Draft {
    /// A question that comes before them. May be empty.
    std::string question;
    /// The hook, or the answer to the question.
    const Line* lead = nullptr;
    std::vector<const Line*> lines;
    double score = 0;

    /// Whether line `i` comes straight after the one that it follows in the source.
    bool is_in_sequence(std::size_t i) const {
        return i > 0 && lines[i]->follows_on && lines[i] == lines[i - 1] + 1;
    }
};

/// What a script is to be made from and to fit.
struct Commission {
    const Brief& brief;
    const Wishes& wishes;
    const Length& length;
    /// The time that the lines are to fill.
    double seconds;
};

/// Weighs a source's lines and finds the threads through them. Drafts point into it.
class Composer {
public:
    /// Only the most promising `max_lines` are weighed, or as many as the time needs.
    Composer(const std::vector<Line>& lines, const Commission& commission, std::size_t max_lines,
             const models::Embedder* embedder);

    /// One for each of the best openings, the best first.
    std::vector<Draft> drafts() const;

private:
    struct Opening {
        std::string question;
        /// The hook, or the answer to the question.
        std::size_t line;
        double appeal;
        /// The question is the title's, which the whole source answers.
        bool asks_title = false;
    };

    Step step_for(std::size_t index) const;
    void find_echoes();
    /// How plainly a sentence says what the video is about.
    double topicality(const Sentence& sentence) const;
    /// How well a line would open, apart from its wording.
    double fitness_to_open(std::size_t index) const;
    std::vector<Opening> openings() const;
    double transition(std::size_t from, std::size_t to) const;
    /// The steps, weighed again by how each bears on the opening.
    std::vector<Step> steps_after(const Opening& opening) const;
    std::optional<Draft> draft_from(const Opening& opening) const;

    Commission commission_;
    /// What the title names, which a viewer knows from the start.
    Terms subject_;
    std::vector<Line> lines_;
    Terms themes_;
    Likeness likeness_;
    std::vector<Step> steps_;
    std::vector<double> arrival_costs_;
    std::vector<float> transitions_;
    /// How long all the lines would take.
    double all_seconds_ = 0;
    /// From 0 to 1: how nearly the whole source fits the time, and so how far its own order should hold.
    double wholeness_ = 0;
};

}  // namespace rw::script
