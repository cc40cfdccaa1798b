#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <vector>

#include "render/compositor.hpp"
#include "scene/shot.hpp"

namespace rw::render {

/// A film's shots by frame number. The last few laid out are kept, since threads at work on
/// neighbouring frames want the same ones. The film must outlive this.
class Reel {
public:
    explicit Reel(const scene::Film& film);

    const VideoFormat& format() const { return film_.format; }
    std::size_t shot_count() const { return film_.shot_frames.size(); }
    int frames() const { return starts_.back(); }
    int first_frame(std::size_t shot) const { return starts_[shot]; }
    int frames_in(std::size_t shot) const { return film_.shot_frames[shot]; }
    /// `frame` must be within the film.
    std::size_t shot_at(int frame) const;

    Take take(std::size_t shot);

private:
    struct Slot {
        std::size_t index = 0;
        std::mutex laying_out;
        std::shared_ptr<const scene::Shot> shot;
    };

    std::shared_ptr<Slot> slot_for(std::size_t index);
    std::shared_ptr<const scene::Shot> laid_out(std::size_t index);

    const scene::Film& film_;
    /// Each shot's first frame, then the film's length.
    std::vector<int> starts_{0};
    std::mutex mutex_;
    std::deque<std::shared_ptr<Slot>> recent_;
};

}  // namespace rw::render
