#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/records/narration.hpp"
#include "core/verdict.hpp"

namespace rw::pipeline {

struct Caption {
    std::string text;
    std::int64_t start_sample = 0;
    std::int64_t end_sample = 0;
};

/// Subtitle lines, broken at phrase ends.
std::vector<Caption> captions_of(const Narration& narration);

std::string to_srt(std::span<const Caption> captions);
std::string to_vtt(std::span<const Caption> captions);

/// Tier 1: both files hold every spoken word, in order.
Verdict check_captions(std::string_view srt, std::string_view vtt, const Narration& narration);

}  // namespace rw::pipeline
