#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rw::render {

/// Encoded frames that start on a keyframe and refer to no others: the unit that is cached.
struct Clip {
    /// Each frame, after its length.
    std::string bytes;

    void add(std::string_view frame);
    std::vector<std::string_view> frames() const;
};

}  // namespace rw::render
