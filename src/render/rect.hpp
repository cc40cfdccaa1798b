#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace rw::render {

/// Columns from `left` up to `right`.
struct Span {
    int left = 0;
    int right = 0;
};

/// Whole pixels; `right` and `bottom` are exclusive.
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool empty() const { return right <= left || bottom <= top; }
    std::int64_t area() const { return empty() ? 0 : std::int64_t{width()} * height(); }

    Rect moved(int x, int y) const { return {left + x, top + y, right + x, bottom + y}; }
    Rect within(const Rect& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }

    auto operator<=>(const Rect&) const = default;
};

}  // namespace rw::render
