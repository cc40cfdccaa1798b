#pragma once

#include "core/config.hpp"
#include "pipeline/export/episode.hpp"
#include "pipeline/run_state.hpp"

namespace rw::pipeline {

/// A page that works offline in the run folder: the video, each sentence beside its quotes, and
/// what every gate found.
std::string report_html(const Episode& episode, const RunState& state, const Config& config);

}  // namespace rw::pipeline
