#pragma once

#include <functional>
#include <limits>
#include <vector>

namespace rw::text {

inline constexpr double impossible = std::numeric_limits<double>::infinity();

/// Cuts `count` items into runs of at most `max_length` at the least total cost, and returns their lengths.
/// A run of one item must always be possible.
std::vector<std::size_t> cheapest_runs(
    std::size_t count, std::size_t max_length,
    const std::function<double(std::size_t first, std::size_t length)>& cost);

}  // namespace rw::text
