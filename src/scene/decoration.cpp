#include "scene/decoration.hpp"

#include <algorithm>
#include <cmath>

#include "scene/figures.hpp"

namespace rw::scene {
namespace {

Shape doodle(Stage& stage, int kind, Point centre, double radius, const Tint& tint) {
    switch (kind) {
        case 0: {
            Shape sparkle = stage.inked(stage.pen.sparkle(centre, radius * 0.85), stage.theme.marker);
            sparkle.stroke_width *= 0.65;
            return sparkle;
        }
        case 1:
            return stage.stroked(stage.pen.curl(centre, radius), tint.pen, 0.85);
        case 2:
            return stage.stroked(circle(centre, radius * 0.32), tint.pen, 0.85);
        case 3:
            return {stage.pen.sparkle(centre, radius * 0.7), tint.pen};
        default:
            return stage.stroked(stage.pen.squiggle(centre, radius * 0.9), tint.pen, 0.85);
    }
}

/// A hill of colour about a corner of the frame, with its origin at that corner.
void add_corner(Stage& stage, Point corner, Point reach, const Tint& tint, bool adorned) {
    const Box& frame = stage.setting.zones.frame;
    const Point inward{corner.x == 0 ? 1.0 : -1.0, corner.y == 0 ? 1.0 : -1.0};
    const auto at = [&](double across, double down) {
        return Point{inward.x * reach.x * across, inward.y * reach.y * down};
    };
    const double phase = stage.pen.between(0, 360);
    const auto shore = [&](double scale) {
        std::vector<Point> points;
        for (int degrees = -10; degrees <= 100; degrees += 10) {
            const Point unit = heading(degrees) * (scale * (0.92 + 0.08 * heading(phase + 7.5 * degrees).y));
            points.push_back(at(unit.x, unit.y));
        }
        return spline(points);
    };
    Path hill = shore(adorned ? 0.86 : 1);
    hill.verbs.insert(hill.verbs.end(), {Path::Verb::line, Path::Verb::close});
    hill.points.push_back(at(-0.3, -0.3));
    Drawing drawing{{{hill, tint.pastel}}};
    if (adorned) {
        drawing.shapes.push_back(stage.stroked(dashed(shore(1), 16), tint.pen, 0.7));
    } else {
        const Point middle = at(0.52, 0.5);
        const double radius = std::min(reach.x, reach.y) * 0.46;
        const Path marks = stage.variant(2) == 0 ? stage.pen.hatching(circle(middle, radius), 17)
                                                 : stage.pen.spiral(middle, radius);
        drawing.shapes.push_back(stage.stroked(marks, tint.pen, 0.6));
    }
    const Box box = shared(extent(drawing), moved(frame, corner * -1));
    Layer& layer = stage.add({.name = "backdrop", .content = std::move(drawing), .box = box}, corner);
    if (stage.opening() > 0) {
        layer.y.keys = {{0, corner.y - inward.y * box.height()},
                        {1.0 * stage.shot.transition.frames, corner.y}};
    }
}

}  // namespace

void add_backdrop(Stage& stage) {
    const Zones& zones = stage.setting.zones;
    const Box& frame = zones.frame;
    const bool banded = zones.safe.top > 200;
    const double near = stage.pen.between(0, 1) < 0.5 ? 0 : frame.right;
    const double far = frame.right - near;
    const double stretch = stage.pen.between(0.85, 1.1);
    if (banded) {
        add_corner(stage, {near, 0}, {660 * stretch, zones.safe.top - 20}, stage.tint(0), true);
        add_corner(stage, {far, 0}, {250, 150}, stage.tint(1), false);
        add_corner(stage, {far, frame.bottom}, {720 * stretch, frame.bottom - zones.safe.bottom - 10},
                   stage.tint(0), true);
        add_corner(stage, {near, frame.bottom}, {330, 210}, stage.tint(2), false);
    } else {
        const Point reach = stage.wide() ? Point{330 * stretch, 190} : Point{170 * stretch, 110};
        add_corner(stage, {near, 0}, reach * 0.8, stage.tint(0), true);
        add_corner(stage, {far, frame.bottom}, reach, stage.tint(0), true);
        add_corner(stage, {near, frame.bottom}, reach * 0.55, stage.tint(2), false);
    }
}

void add_doodles(Stage& stage, std::size_t first_layer) {
    constexpr int count = 4;
    constexpr int tries = 160;
    const Zones& zones = stage.setting.zones;
    std::vector<Box> taken{joined(zones.caption, zones.source)};
    for (std::size_t at = first_layer; at < stage.shot.layers.size(); ++at) {
        const Layer& layer = stage.shot.layers[at];
        if (layer.name == wash_name) continue;
        const double margin = layer.lettering ? -22 : 0;
        taken.push_back(
            inset(bounds_of(layer, {layer.x.rest, layer.y.rest, 1, layer.rotation.rest}), margin, margin));
    }
    const Box field = shared(inset(stage.widened(stage.area()), 10, -10), inset(zones.frame, 60, 60));
    std::vector<Point> placed;
    const int first_kind = static_cast<int>(stage.pen.between(1, 5));
    for (int index = 0; index < count; ++index) {
        Point best;
        double best_room = -1;
        for (int attempt = 0; attempt < tries; ++attempt) {
            const Point point{stage.pen.between(field.left, field.right),
                              stage.pen.between(field.top, field.bottom)};
            double room = stage.pen.between(90, 110);
            for (const Box& box : taken) room = std::min(room, distance(point, box));
            for (const Point other : placed) room = std::min(room, (length(point - other) - 200) / 4);
            if (room > best_room) std::tie(best, best_room) = std::pair(point, room);
        }
        if (index > 0 && best_room < 38) break;
        // However full the stage is, the margin has room for the doodle that keeps the shot alive.
        if (best_room < 30) best = {zones.safe.left / 2, zones.caption.top};
        placed.push_back(best);
        const double radius = std::clamp(best_room * 0.7, 22.0, 52.0);
        const Shape shape =
            doodle(stage, index == 0 ? 0 : 1 + (first_kind + index) % 4, best, radius, stage.tint(index));
        Layer& layer = stage.add("doodle", {{shape}});
        const int frame =
            index < 2 ? stage.opening() : stage.after(stage.shot.frames * (index - 1) / count, 0);
        if (shape.fill) {
            stage.pop(layer, frame);
        } else {
            stage.draw_on(layer, frame, 0.45);
        }
        if (index == 0) stage.bob(layer, frame, -7);
    }
}

Box add_backing(Stage& stage, Backing backing) {
    const Box area = stage.wide() ? inset(stage.area(), 130, 0) : stage.area();
    const Box behind = inset(stage.widened(area), -20, 0);
    const Tint& tint = stage.tint_behind_words();
    if (backing == Backing::note) {
        const Box sheet = part_of(area, 0, 0.08, 1, 0.92);
        add_card(stage, sheet, tint.pastel, tint.pen, stage.opening());
        add_tape(stage, {sheet.left + 24, sheet.top + 16}, -40, stage.theme.card, stage.opening());
        add_tape(stage, {sheet.right - 24, sheet.top + 16}, 40, stage.theme.card, stage.opening());
        return inset(sheet, 50, 64);
    }
    if (backing == Backing::burst) {
        const Path rays = stage.pen.burst(inset(behind, -14, -4));
        stage.add_wash({{{rays, tint.pastel, tint.pastel, 20}}});
    } else {
        const Path patch = circle(part_of(behind, 0.76, 0.83, 0.76, 0.83).centre(), behind.height() * 0.15);
        stage.add_wash({{stage.stroked(stage.pen.hatching(patch, 17), tint.pen, 0.6),
                         {stage.pen.blob(inset(behind, 0, 20), 0.25), tint.pastel}}});
    }
    const double margin = stage.wide() ? 0.09 : 0.025;
    return part_of(area, margin, 0.16, 1 - margin, 0.84);
}

}  // namespace rw::scene
