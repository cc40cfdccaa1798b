#pragma once

#include "pipeline/export/episode.hpp"

namespace rw::pipeline {

struct Chapter {
    double seconds = 0;
    std::string title;
};

/// From the script's headings, else from the shots' topics. They follow YouTube's rules: the first
/// at 0:00, each at least 10 s long, and at least three, or there are none.
std::vector<Chapter> chapters_of(const Episode& episode);

}  // namespace rw::pipeline
