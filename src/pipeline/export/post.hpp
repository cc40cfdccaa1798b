#pragma once

#include "core/config.hpp"
#include "core/verdict.hpp"
#include "pipeline/export/episode.hpp"

namespace rw::pipeline {

/// Ready to paste: the title on the first line, then the description, chapters for a long video,
/// sources and credits, and three to five hashtags on the last.
std::string post_text(const Episode& episode, const Config& config);

/// Tier 1: within the platforms' limits.
Verdict check_post(std::string_view post, const Config& config);

}  // namespace rw::pipeline
