#include "scene/pen.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace rw::scene {
namespace {

Point left_of(Point vector) { return {vector.y, -vector.x}; }

Point on_ellipse(const Box& box, Point unit) {
    return box.centre() + Point{unit.x * box.width() / 2, unit.y * box.height() / 2};
}

/// How far a direction reaches in a shape between the unit circle and the square around it.
double squared_off(Point unit, double squareness) {
    return std::lerp(1, 1 / std::max(std::abs(unit.x), std::abs(unit.y)), squareness);
}

}  // namespace

double Pen::between(double least, double most) {
    return std::lerp(least, most, static_cast<double>(random_()) / std::mt19937::max());
}

Point Pen::near(Point point, double reach) { return point + Point{slip(reach), slip(reach)}; }

Path Pen::line(Point from, Point to, double bow) {
    const Point along = to - from;
    const Point aside = left_of(along) * (bow * 4 / 3);
    const double wobble = std::min(length(along) * 0.03, 7.0);
    return {{Path::Verb::move, Path::Verb::curve},
            {from, near(from + along * 0.3 + aside, wobble), near(from + along * 0.7 + aside, wobble), to}};
}

Path Pen::arrow(Point from, Point to, double bow) {
    Path path = line(from, to, bow);
    const Point back = path.points[2] - to;
    const Point barb = back * (std::clamp(length(to - from) * 0.3, 22.0, 40.0) / std::max(length(back), 1.0));
    append(path, polyline(std::array{to + rotated(barb, 32), to, to + rotated(barb, -34)}));
    return path;
}

std::vector<Point> Pen::frame_points(const Box& box, double radius) {
    const double r = std::min({radius, box.width() / 3, box.height() / 3});
    const std::array corners{near({box.left, box.top}, 4), near({box.right, box.top}, 4),
                             near({box.right, box.bottom}, 4), near({box.left, box.bottom}, 4)};
    std::vector<Point> points;
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Point along = corners[(side + 1) % 4] - corners[side];
        const Point step = along * (r / length(along));
        points.push_back(corners[side] + (step - left_of(step)) * 0.29);
        // Evenly spaced points keep the spline from bulging at the corners.
        const int pieces = std::max(1, static_cast<int>((length(along) - 2 * r) / (r * 1.3)));
        const double swell = between(1, 4) * wobble_ / r;
        const double phase = between(0, 360);
        for (int piece = 0; piece <= pieces; ++piece) {
            const double t = static_cast<double>(piece) / pieces;
            const double wave = heading(180 * t).y * (1 + 0.7 * heading(phase + 500 * t).y);
            points.push_back(corners[side] + step + (along - step * 2) * t + left_of(step) * (swell * wave));
        }
    }
    return points;
}

Path Pen::frame(const Box& box, double radius) {
    if (wobble_ == 0) return rounded_box(box, std::min({radius, box.width() / 2, box.height() / 2}));
    return spline(frame_points(box, radius), true);
}

Path Pen::bubble(const Box& box, Point tip) {
    constexpr double radius = 56;
    std::vector<Point> points = frame_points(box, radius);
    const Box sides = inset(box, radius * 1.6, std::min(radius * 1.6, box.height() / 2));
    const Point root = tip.y > box.bottom ? Point{std::clamp(tip.x + 40, sides.left, sides.right), box.bottom}
                                          : Point{tip.x < box.left ? box.left : box.right,
                                                  std::clamp(tip.y - 40, sides.top, sides.bottom)};
    // Two neighbouring points become the ends of the outline, and the tail joins them.
    std::size_t opening = 0;
    const auto gap = [&](std::size_t at) { return length((points[at] + points[at + 1]) * 0.5 - root); };
    for (std::size_t at = 1; at + 1 < points.size(); ++at) opening = gap(at) < gap(opening) ? at : opening;
    std::ranges::rotate(points, points.begin() + static_cast<std::ptrdiff_t>(opening) + 1);
    Path path = spline(points);
    for (const Path& edge : {line(points.back(), tip, 0.06), line(tip, points.front(), -0.1)}) {
        path.verbs.push_back(Path::Verb::curve);
        path.points.insert(path.points.end(), edge.points.begin() + 1, edge.points.end());
    }
    path.verbs.push_back(Path::Verb::close);
    return path;
}

Path Pen::blob(const Box& box, double squareness) {
    if (wobble_ == 0) {
        const Box within = part_of(box, 0.02, 0.02, 0.98, 0.98);
        return frame(within, squareness > 0 ? 72 : within.width());
    }
    const double lobes = between(0, 360);
    const double ripples = between(0, 360);
    std::vector<Point> points;
    for (int degrees = 0; degrees < 360; degrees += 20) {
        const Point unit = heading(degrees);

        const double reach = 0.955 + wobble_ * (0.03 * heading(lobes + 3 * degrees).y +
                                                0.015 * heading(ripples + 5 * degrees).y);
        points.push_back(on_ellipse(box, unit * (reach * squared_off(unit, squareness))));
    }
    return spline(points, true);
}

Path Pen::burst(const Box& box) {
    std::vector<Point> points;
    for (int degrees = 0; degrees < 360; degrees += 10) {
        const Point unit = heading(degrees + between(-2, 2));
        const double reach = degrees % 20 == 0 ? between(0.93, 0.98) : between(0.81, 0.84);
        points.push_back(on_ellipse(box, unit * (reach * squared_off(unit, 0.3))));
    }
    return polyline(points, true);
}

Path Pen::arc(const Box& box, double from, double to) {
    const int pieces = 2 + static_cast<int>(std::abs(to - from) / 18);
    const double phase = between(0, 360);
    std::vector<Point> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double degrees = std::lerp(from, to, static_cast<double>(piece) / pieces);
        points.push_back(
            on_ellipse(box, heading(degrees) * (0.99 + 0.01 * wobble_ * heading(phase + 2.6 * degrees).y)));
    }
    return spline(points);
}

Path Pen::swipe(const Box& box) {
    Path path = rounded_box(box, std::min(box.height() * 0.3, box.width() / 2));
    const double rise = between(0.06, 0.16) * box.height() / box.width();
    for (Point& point : path.points) {
        const Point from_middle = point - box.centre();
        point = point - Point{from_middle.y * 0.16, from_middle.x * rise} * wobble_;
    }
    return path;
}

Path Pen::underline(Point from, Point to) {
    if (wobble_ == 0) return line(from + Point{0, 8}, to + Point{0, 8});
    Path path = line(from + Point{0, 4}, to - Point{0, 4}, 0.018);
    append(path, line(to - Point{0, 4}, from + (to - from) * 0.16 + Point{0, 22}, -0.016));
    return path;
}

Path Pen::cross(const Box& box) {
    Path path = line({box.left, box.top}, {box.right, box.bottom}, 0.04);
    append(path, line({box.right, box.top}, {box.left, box.bottom}, -0.04));
    return path;
}

Path Pen::tick(const Box& box) {
    const Point foot = on_ellipse(box, {-0.3, 0.8});
    Path path = line(on_ellipse(box, {-0.95, 0.05}), foot, 0.04);
    append(path, line(foot, on_ellipse(box, {1, -0.9}), 0.06));
    return path;
}

Path Pen::hatching(const Path& region, double spacing) {
    const auto outlines = flattened(region);
    const Box box = extent(region);
    const double step = spacing * std::sqrt(2.0);
    Path path;
    // Each line is the set of points with one value of x + y.
    for (int index = 1; index * step < box.width() + box.height(); ++index) {
        const double level = box.left + box.top + index * step;
        std::vector<Point> crossings;
        for (const auto& points : outlines) {
            for (std::size_t at = 0; at + 1 < points.size(); ++at) {
                const double before = points[at].x + points[at].y - level;
                const double after = points[at + 1].x + points[at + 1].y - level;
                if ((before < 0) == (after < 0)) continue;
                crossings.push_back(points[at] + (points[at + 1] - points[at]) * (before / (before - after)));
            }
        }
        std::ranges::sort(crossings, {}, &Point::x);
        for (std::size_t at = 0; at + 1 < crossings.size(); at += 2) {
            append(path, polyline(std::array{near(crossings[at], 2), near(crossings[at + 1], 2)}));
        }
    }
    return path;
}

Path Pen::emphasis(Point centre, double radius, double size, double degrees) {
    const Point root = centre + heading(degrees) * (radius - size * 1.1);
    Path path;
    for (const double turn : {-30.0, 0.0, 30.0}) {
        const Point out = heading(degrees + turn) * size;
        append(path, line(root + out * 1.25, root + out * (turn == 0 ? 2.3 : 2.05)));
    }
    return path;
}

Path Pen::sparkle(Point centre, double radius) {
    Point out = heading(between(-14, 14)) * radius;
    Path path{{Path::Verb::move}, {centre + out}};
    for (int side = 0; side < 4; ++side) {
        const Point next = left_of(out);
        const Point waist = centre + (out + next) * 0.13;
        path.verbs.push_back(Path::Verb::curve);
        path.points.insert(path.points.end(), {waist + out * 0.12, waist + next * 0.12, centre + next});
        out = next;
    }
    path.verbs.push_back(Path::Verb::close);
    return path;
}

Path Pen::squiggle(Point centre, double radius) {
    const double tilt = between(-35, 35);
    std::vector<Point> points;
    for (int step = -6; step <= 6; ++step) {
        points.push_back(centre + rotated({step / 6.0, 0.17 * heading(step * 90).y}, tilt) * radius);
    }
    return spline(points);
}

Path Pen::spiral(Point centre, double radius) {
    const double start = between(0, 360);
    const int steps = static_cast<int>(radius / 2.4) + 8;
    std::vector<Point> points;
    for (int step = 1; step <= steps; ++step)
        points.push_back(near(centre + heading(start + step * 40) * (radius * step / steps), 1));
    return spline(points);
}

Path Pen::curl(Point centre, double radius) {
    const double tilt = between(-30, 30);
    std::vector<Point> points;
    for (int step = -12; step <= 12; ++step) {
        const Point loop = heading(step * 45 - 90);
        points.push_back(centre + rotated({step / 12.0 - 0.27 * loop.x, 0.3 * loop.y}, tilt) * radius);
    }
    return spline(points);
}

Path dashed(const Path& path, double dash) {
    Path dashes;
    for (const auto& points : flattened(path)) {
        bool down = true;
        double left = dash;
        append(dashes, polyline(std::span(points).first(1)));
        for (std::size_t at = 0; at + 1 < points.size(); ++at) {
            const Point along = points[at + 1] - points[at];
            double gone = 0;
            while (length(along) - gone > left) {
                gone += std::exchange(left, dash);
                dashes.verbs.push_back(down ? Path::Verb::line : Path::Verb::move);
                dashes.points.push_back(points[at] + along * (gone / length(along)));
                down = !down;
            }
            left -= length(along) - gone;
        }
    }
    return dashes;
}

}  // namespace rw::scene
