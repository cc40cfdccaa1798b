#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/config.hpp"
#include "core/observer.hpp"
#include "core/records/brief.hpp"
#include "core/records/script.hpp"
#include "core/verdict.hpp"

/// These read the `script` and `models` sections.
namespace rw::script {

struct Length {
    /// What the whole video should last.
    double target_seconds = 60;
    /// The part of it in which nothing is said.
    double silent_seconds = 0;
    /// How long a sentence takes to say, with its pause.
    std::function<double(std::string_view sentence)> sentence_seconds;

    double seconds_of(const Script& script) const;
};

/// A draft that a gate or the person turned down.
struct Rejection {
    Feedback feedback;
    std::string draft;
};

/// The text of `script.md`. `rejections` are all so far, oldest first; what is made of the last one,
/// and any shortfall in length, is told to the observer as a note.
std::string write_script(const Brief& brief, const Length& length, const std::vector<Rejection>& rejections,
                         const Config& config, Observer& observer);

/// The person's own Markdown, with the channel's disclaimer and sign-off added where missing.
std::string add_required_lines(std::string_view markdown, const Config& config);

}  // namespace rw::script
