#pragma once

#include <string>
#include <string_view>

namespace rw {

enum class Outcome { pass, fail, skipped };

constexpr std::string_view name_of(Outcome outcome) {
    return outcome == Outcome::pass ? "pass" : outcome == Outcome::fail ? "fail" : "skipped";
}

/// What a gate found. A gate that could not run is skipped, never passed.
struct Verdict {
    Outcome outcome;
    std::string reason;

    static Verdict pass(std::string what_was_found) { return {Outcome::pass, std::move(what_was_found)}; }
    static Verdict fail(std::string reason) { return {Outcome::fail, std::move(reason)}; }
    static Verdict skipped(std::string reason) { return {Outcome::skipped, std::move(reason)}; }

    bool failed() const { return outcome == Outcome::fail; }
};

/// A red gate's reason, handed to the worker's next try. A person's rejection has tier 5.
struct Feedback {
    std::string gate;
    int tier = 1;
    std::string reason;
};

}  // namespace rw
