#pragma once

#include "pipeline/review.hpp"

namespace rw::cli {

/// A run's status as people should read it: a `running` one that no process holds is "interrupted".
std::string standing_of(const std::filesystem::path& folder, const pipeline::RunState& state);

Json summary_json(const std::filesystem::path& folder, const pipeline::RunState& state);

/// What happened, every substitution and note, and what to type next.
std::string summary_text(const std::filesystem::path& folder, const pipeline::RunState& state);

/// The script as it is put to the person.
std::string review_text(const pipeline::Review& review);

}  // namespace rw::cli
