#pragma once

#include "core/verdict.hpp"
#include "pipeline/settings.hpp"

namespace rw::pipeline {

struct Diagnosis {
    std::string subject;
    Verdict verdict;
};

/// Whether this machine and channel can make a video. Downloads nothing.
std::vector<Diagnosis> diagnose(const Invocation& invocation);

}  // namespace rw::pipeline
