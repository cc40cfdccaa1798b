#pragma once

#include <set>
#include <string>

#include "core/records/brief.hpp"
#include "core/records/narration.hpp"
#include "core/records/plan.hpp"
#include "core/records/script.hpp"

namespace rw::pipeline {

/// What the exported texts are made from.
struct Episode {
    Script script;
    Brief brief;
    Narration narration;
    Plan plan;
    std::set<std::string> credits;
};

/// The script's title, or its first sentence when it has none.
std::string title_of(const Script& script);

/// "Title, Author".
std::string citation_of(const Source& source);

/// "1:05" or "1:02:05".
std::string clock_time(double seconds);

double seconds_at(std::int64_t sample);

}  // namespace rw::pipeline
