#pragma once

#include "core/config.hpp"
#include "core/parallel.hpp"

namespace rw::render {

inline int thread_count(const Config& config) {
    const int asked = config.integer("render.threads");
    return asked > 0 ? asked : core_count();
}

}  // namespace rw::render
