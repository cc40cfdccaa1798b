#pragma once

#include <memory>
#include <vector>

#include "render/sprites.hpp"
#include "scene/shot.hpp"

namespace rw::render {

/// A shot, with the one before it when its transition shows that.
struct Take {
    std::shared_ptr<const scene::Shot> shot;
    std::shared_ptr<const scene::Shot> previous;

    /// How many of the shot's first frames show the one before.
    int transition_frames() const;
};

/// A sprite at its place in one frame. Equal stamps paint the same pixels.
struct Stamp {
    std::shared_ptr<const Sprite> sprite;
    /// Where the sprite's top left corner is.
    int x = 0;
    int y = 0;
    /// The part that is painted, in the frame's coordinates.
    Rect visible;
    std::uint8_t opacity = 255;

    /// What is painted in one of the visible rows of the frame.
    Span ink(int row) const {
        const Span whole = sprite->ink[row - y];
        return {std::max(whole.left + x, visible.left), std::min(whole.right + x, visible.right)};
    }

    bool operator==(const Stamp&) const = default;
};

/// Turns a take's frames into stamps, and stamps into pixels. A pixel's value depends neither on
/// the region asked for nor on earlier calls, which is what makes partial redraw exact.
class Compositor {
public:
    Compositor(Take take, const VideoFormat& format);

    /// Back to front.
    std::vector<Stamp> stamps_at(int frame);

    /// Paints a region of the frame into the same columns of `target`, from its first row down.
    void paint(const std::vector<Stamp>& stamps, const Rect& region, media::Image& target) const;

private:
    /// What a transition does to all the layers of one shot.
    struct Effect {
        int shift_x = 0;
        int shift_y = 0;
        double scale = 1;
        double opacity = 1;
    };

    std::pair<Effect, Effect> leaving_and_arriving(int frame) const;
    std::optional<Stamp> stamp_of(const scene::Layer& layer, int frame, const Effect& effect);

    Take take_;
    Rect frame_;
    /// The paper's first rows, which repeat downwards.
    media::Image paper_;
    SpriteCache sprites_;
};

}  // namespace rw::render
