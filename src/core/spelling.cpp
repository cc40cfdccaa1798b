#include "core/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace rw {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::ranges::iota(row, 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

}  // namespace

std::string nearest_name(std::string_view typed, std::span<const std::string> names) {
    typed = typed.substr(0, 100);
    const auto nearest = std::ranges::min_element(
        names, {}, [&](const std::string& name) { return edit_distance(typed, name); });
    return nearest == names.end() ? "" : *nearest;
}

}  // namespace rw
