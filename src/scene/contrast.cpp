#include "scene/contrast.hpp"

#include <algorithm>
#include <cmath>

#include "scene/geometry.hpp"

namespace rw::scene {
namespace {

constexpr std::size_t max_samples = 24;

struct Sample {
    Point at;
    Colour behind;
};

double luminance(Colour colour) {
    const auto linear = [](double level) {
        const double value = level / 255;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

Colour over(Colour below, Colour above, double opacity) {
    const auto mix = [&](double from, double to) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(from, to, opacity * above.alpha / 255)));
    };
    return {mix(below.red, above.red), mix(below.green, above.green), mix(below.blue, above.blue)};
}

double ratio(Colour a, Colour b) {
    const auto [dark, light] = std::minmax({luminance(a), luminance(b)});
    return (light + 0.05) / (dark + 0.05);
}

using Outlines = std::vector<std::vector<Point>>;

bool encloses(const Outlines& outlines, Point point) {
    int winding = 0;
    for (const auto& points : outlines) {
        for (std::size_t at = 0; at < points.size(); ++at) {
            const Point a = points[at] - point;
            const Point b = points[(at + 1) % points.size()] - point;
            if ((a.y <= 0) != (b.y <= 0) && a.x + (b.x - a.x) * a.y / (a.y - b.y) > 0)
                winding += a.y <= 0 ? 1 : -1;
        }
    }
    return winding != 0;
}

bool passes_within(const Outlines& outlines, Point point, double reach) {
    const auto dot = [](Point a, Point b) { return a.x * b.x + a.y * b.y; };
    for (const auto& points : outlines) {
        for (std::size_t at = 0; at + 1 < points.size(); ++at) {
            const Point along = points[at + 1] - points[at];
            const Point to_point = point - points[at];
            const Point miss =
                to_point - along * std::clamp(dot(to_point, along) / (dot(along, along) + 1e-9), 0.0, 1.0);
            if (dot(miss, miss) <= reach * reach) return true;
        }
    }
    return false;
}

void paint(std::vector<Sample>& samples, const Posed& posed, const Shape& shape) {
    const Outlines outlines = flattened(shape.path);
    const Pose& pose = posed.pose;
    for (Sample& sample : samples) {
        const Point own = rotated(sample.at - Point{pose.x, pose.y}, -pose.rotation) * (1 / pose.scale);
        if (distance(own, posed.layer->box) > 0) continue;
        if (shape.fill && encloses(outlines, own))
            sample.behind = over(sample.behind, *shape.fill, pose.opacity);
        if (shape.stroke && passes_within(outlines, own, shape.stroke_width / 2)) {
            sample.behind = over(sample.behind, *shape.stroke, pose.opacity);
        }
    }
}

}  // namespace

double contrast_of(const Posed& text, std::span<const Posed> beneath, Colour paper) {
    const std::vector<Shape>& shapes = std::get<Drawing>(text.layer->content).shapes;
    const std::vector<Point>& edge = shapes.back().path.points;
    const Pose& pose = text.pose;
    std::vector<Sample> samples;
    for (std::size_t at = 0; at < edge.size(); at += edge.size() / max_samples + 1) {
        samples.push_back({rotated(edge[at] * pose.scale, pose.rotation) + Point{pose.x, pose.y}, paper});
    }
    for (const Posed& posed : beneath) {
        if (const auto* drawing = std::get_if<Drawing>(&posed.layer->content)) {
            for (const Shape& shape : drawing->shapes) paint(samples, posed, shape);
        }
    }
    std::vector<double> ratios(samples.size(), 1);
    const auto measure = [&] {
        for (std::size_t at = 0; at < samples.size(); ++at) {
            const Colour behind = samples[at].behind;
            ratios[at] = std::max(ratios[at],
                                  ratio(over(behind, text.layer->lettering->colour, pose.opacity), behind));
        }
    };
    // Letters read if they stand out from either their outline or what is around it.
    for (const Shape& shape : std::span(shapes).first(shapes.size() - 1)) {
        if (!shape.fill) measure();
        if (shape.fill || shape.stroke_width >= 2) paint(samples, text, shape);
    }
    measure();
    std::ranges::sort(ratios);
    return ratios.empty() ? ratio({0, 0, 0}, {255, 255, 255}) : ratios[ratios.size() / 4];
}

}  // namespace rw::scene
