#pragma once

#include "core/records/script.hpp"
#include "pipeline/loop.hpp"

/// The one human gate.
namespace rw::pipeline {

/// What the person needs to judge a script.
struct Review {
    /// The file's text as it was read; an approval is of this, whatever the file says by then.
    std::string markdown;
    Script script;
    double estimated_seconds = 0;
    /// Sentences that no quote bears out. Empty when there is no source to hold them to.
    std::vector<std::string> unsupported;
    /// Any doubt about the licence of the voice that would speak it.
    std::string caution;
};

/// Throws BadInput when the run has no script yet.
Review review_script(Run& run);

/// What `script.md` holds now. Throws BadInput when the run has no script yet.
std::string current_script(const Run& run);

void approve(Run& run, const std::string& markdown, const std::string& by);

/// Records a tier 5 verdict for the writer. A reason that starts with "research:" reaches research
/// first, up to `loop.max_research_rounds` times.
void reject(Run& run, const std::string& reason, Observer& observer);

/// Carries the run on to its next stop, using up `--yes` if the run holds one.
Status advance(Run& run, LoopOptions options, RunObserver& observer);

}  // namespace rw::pipeline
