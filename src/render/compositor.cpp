#include "render/compositor.hpp"

#include <cmath>

#include "render/pixels.hpp"

namespace rw::render {
namespace {

/// Positions are kept to a quarter of a pixel, as H.264's motion is. Each phase is drawn from the
/// vectors once, so slow motion is smooth and as sharp as rest.
constexpr double phases_per_pixel = 4;
/// From this many pixels a frame, the eye cannot tell whole pixels from fractions.
constexpr double fast_motion = 4;
constexpr double min_scale = 1e-3;
constexpr double max_position = 1e6;

struct Position {
    int pixel;
    double phase;
};

/// Per frame, for a track that is `at` this value now. The frames on either side of a jump are at rest.
double speed_of(const scene::Track& track, double at, int frame) {
    return std::min(std::abs(at - track.at(frame - 1)), std::abs(track.at(frame + 1) - at));
}

Position position_on(const scene::Track& track, double at, int frame) {
    const double steps = speed_of(track, at, frame) < fast_motion ? phases_per_pixel : 1;
    const double rounded = std::round(at * steps) / steps;
    return {static_cast<int>(std::floor(rounded)), rounded - std::floor(rounded)};
}

media::Image paint_paper(const scene::Paper& paper, const VideoFormat& format) {
    const int side = std::max(paper.tile_size, 1);
    media::Image tile{std::min(side, format.width), std::min(side, format.height)};
    Canvas canvas(tile);
    canvas.fill({paper.colour.red, paper.colour.green, paper.colour.blue});
    if (paper.tile_size > 0) canvas.draw(paper.tile);
    media::Image rows{format.width, tile.height};
    for (int y = 0; y < rows.height; ++y) {
        for (int x = 0; x < rows.width; x += side) {
            std::copy_n(tile.row(y), std::min(side, rows.width - x), rows.row(y) + x);
        }
    }
    return rows;
}

}  // namespace

int Take::transition_frames() const {
    const bool shows_previous = previous && shot->transition.kind != scene::Transition::Kind::cut;
    return shows_previous ? shot->transition.frames : 0;
}

Compositor::Compositor(Take take, const VideoFormat& format)
    : take_(std::move(take)),
      frame_{0, 0, format.width, format.height},
      paper_(paint_paper(take_.shot->paper, format)) {}

std::vector<Stamp> Compositor::stamps_at(int frame) {
    std::vector<Stamp> stamps;
    const auto add = [&](const std::vector<scene::Layer>& layers, int own_frame, const Effect& effect) {
        for (const scene::Layer& layer : layers) {
            if (auto stamp = stamp_of(layer, own_frame, effect)) stamps.push_back(*std::move(stamp));
        }
    };
    if (frame < take_.transition_frames()) {
        const auto [leaving, arriving] = leaving_and_arriving(frame);
        add(take_.previous->layers, take_.previous->frames + frame, leaving);
        add(take_.shot->layers, frame, arriving);
    } else {
        add(take_.shot->layers, frame, {});
    }
    add(take_.shot->captions, frame, {});
    sprites_.end_frame();
    return stamps;
}

void Compositor::paint(const std::vector<Stamp>& stamps, const Rect& region, media::Image& target) const {
    for (int y = region.top; y < region.bottom; ++y) {
        std::copy_n(paper_.row(y % paper_.height) + region.left, region.width(),
                    target.row(y - region.top) + region.left);
    }
    for (const Stamp& stamp : stamps) {
        const Rect part = stamp.visible.within(region);
        if (part.empty()) continue;
        for (int y = part.top; y < part.bottom; ++y) {
            const Span ink = stamp.ink(y);
            const int left = std::max(ink.left, part.left);
            const int count = std::min(ink.right, part.right) - left;
            if (count <= 0) continue;
            blend_row(target.row(y - region.top) + left,
                      stamp.sprite->image.row(y - stamp.y) + (left - stamp.x), count, stamp.opacity);
        }
    }
}

std::pair<Compositor::Effect, Compositor::Effect> Compositor::leaving_and_arriving(int frame) const {
    using enum scene::Transition::Kind;
    const scene::Transition& transition = take_.shot->transition;
    const double progress = eased(transition.ease, static_cast<double>(frame) / transition.frames);
    // An even shift moves chroma by whole samples too, so the encoder can copy it.
    const auto travelled = [&](int side) { return 2 * static_cast<int>(std::lround(progress * side / 2)); };
    const int across = travelled(frame_.width());
    const int up = travelled(frame_.height());
    switch (transition.kind) {
        case slide_left:
            return {{.shift_x = -across}, {.shift_x = frame_.width() - across}};
        case slide_up:
            return {{.shift_y = -up}, {.shift_y = frame_.height() - up}};
        case fade:
            return {{.opacity = 1 - progress}, {}};
        case shrink:
            return {{.scale = 1 - progress}, {}};
        case cut:
            break;
    }
    return {};
}

std::optional<Stamp> Compositor::stamp_of(const scene::Layer& layer, int frame, const Effect& effect) {
    const auto pose = pose_at(layer, frame);
    if (!pose) return std::nullopt;
    const double scale = pose->scale * effect.scale;
    const double opacity = std::round(255 * std::min(pose->opacity, 1.0) * effect.opacity);
    const bool paints = scale >= min_scale && opacity >= 1 && pose->shown > 0 &&
                        std::abs(pose->x) < max_position && std::abs(pose->y) < max_position;
    if (!paints) return std::nullopt;

    const Position x = position_on(layer.x, pose->x, frame);
    const Position y = position_on(layer.y, pose->y, frame);
    SpriteKey key{&layer, scale, pose->rotation, std::min(pose->shown, 1.0), x.phase, y.phase};
    key.in_flux =
        speed_of(layer.scale, scale, frame) > 0 || speed_of(layer.rotation, pose->rotation, frame) > 0;
    key.area = pixels_covered(key);
    Rect visible = key.area.within(frame_.moved(-x.pixel, -y.pixel));
    // A sprite is drawn whole, to serve at other places too, unless it is huge or will not be reused.
    if (key.in_flux || key.area.area() > 2 * frame_.area()) key.area = visible;
    if (layer.reveal == scene::Reveal::wipe && key.shown < 1 && key.rotation == 0) {
        const double edge = x.phase + scale * std::lerp(layer.box.left, layer.box.right, key.shown);
        visible.right = static_cast<int>(std::lround(std::clamp(edge, -max_position, 1.0 * visible.right)));
        key.shown = 1;
    }

    const int origin_x = x.pixel + effect.shift_x;
    const int origin_y = y.pixel + effect.shift_y;
    visible = visible.moved(origin_x, origin_y).within(frame_);
    if (visible.empty()) return std::nullopt;
    return Stamp{sprites_.get(key), origin_x + key.area.left, origin_y + key.area.top, visible,
                 static_cast<std::uint8_t>(std::min(opacity, 255.0))};
}

}  // namespace rw::render
