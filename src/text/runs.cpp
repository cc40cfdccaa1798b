#include "text/runs.hpp"

#include <algorithm>

namespace rw::text {

std::vector<std::size_t> cheapest_runs(
    std::size_t count, std::size_t max_length,
    const std::function<double(std::size_t first, std::size_t length)>& cost) {
    std::vector<double> cost_from(count + 1, 0);
    std::vector<std::size_t> length_from(count, 1);
    for (std::size_t first = count; first-- > 0;) {
        cost_from[first] = cost(first, 1) + cost_from[first + 1];
        for (std::size_t length = 2; length <= std::min(max_length, count - first); ++length) {
            const double total = cost(first, length) + cost_from[first + length];
            if (total < cost_from[first]) {
                cost_from[first] = total;
                length_from[first] = length;
            }
        }
    }
    std::vector<std::size_t> lengths;
    for (std::size_t first = 0; first < count; first += lengths.back()) lengths.push_back(length_from[first]);
    return lengths;
}

}  // namespace rw::text
