#pragma once

#include <cstdint>
#include <random>

#include "scene/geometry.hpp"

namespace rw::scene {

/// Draws as a hand would. The same seed gives the same wobble on every machine.
class Pen {
public:
    /// `wobble` runs from 0, for ruler and compasses, to 1.
    Pen(std::uint32_t seed, double wobble) : random_(seed), wobble_(wobble) {}

    double between(double least, double most);
    /// An error of up to `most` either way, which a steady pen does not make.
    double slip(double most) { return between(-most, most) * wobble_; }
    std::size_t below(std::size_t count) { return random_() % count; }

    /// `bow` bends it to its left, as a share of its length.
    Path line(Point from, Point to, double bow = 0);
    Path arrow(Point from, Point to, double bow);
    /// A rounded outline whose sides are not quite straight.
    Path frame(const Box& box, double radius);
    /// A frame with a tail from its nearest side to `tip`.
    Path bubble(const Box& box, Point tip);
    /// A soft shape within the box. `squareness` runs from 0, an ellipse, to nearly 1.
    Path blob(const Box& box, double squareness = 0);
    /// A star of many blunt points.
    Path burst(const Box& box);
    /// Part of the ellipse in the box, in degrees clockwise from the right.
    Path arc(const Box& box, double from, double to);
    /// A broad, slightly slanted stroke of a marker pen, to be filled.
    Path swipe(const Box& box);
    /// There and back under a word.
    Path underline(Point from, Point to);
    Path cross(const Box& box);
    Path tick(const Box& box);
    /// Slanted lines that fill a closed path.
    Path hatching(const Path& region, double spacing);
    /// Three short strokes that fan out around `degrees`.
    Path emphasis(Point centre, double radius, double size, double degrees);
    Path sparkle(Point centre, double radius);
    Path squiggle(Point centre, double radius);
    Path spiral(Point centre, double radius);
    /// A run of loops, as when trying a pen.
    Path curl(Point centre, double radius);

private:
    Point near(Point point, double reach);
    /// Clockwise from the top left.
    std::vector<Point> frame_points(const Box& box, double radius);

    std::mt19937 random_;
    double wobble_;
};

/// The path cut into dashes of this length, with gaps as long.
Path dashed(const Path& path, double dash);

}  // namespace rw::scene
