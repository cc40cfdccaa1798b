#include "render/reel.hpp"

#include <algorithm>

namespace rw::render {
namespace {

constexpr std::size_t shots_kept = 6;

}  // namespace

Reel::Reel(const scene::Film& film) : film_(film) {
    for (const int frames : film.shot_frames) starts_.push_back(starts_.back() + frames);
}

std::size_t Reel::shot_at(int frame) const {
    return std::ranges::upper_bound(starts_, frame) - starts_.begin() - 1;
}

Take Reel::take(std::size_t shot) {
    Take take{laid_out(shot)};
    if (shot > 0 && take.shot->transition.kind != scene::Transition::Kind::cut)
        take.previous = laid_out(shot - 1);
    return take;
}

std::shared_ptr<Reel::Slot> Reel::slot_for(std::size_t index) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = std::ranges::find(recent_, index, &Slot::index); found != recent_.end())
        return *found;
    if (recent_.size() == shots_kept) recent_.pop_front();
    return recent_.emplace_back(std::make_shared<Slot>(index));
}

std::shared_ptr<const scene::Shot> Reel::laid_out(std::size_t index) {
    const std::shared_ptr<Slot> slot = slot_for(index);
    const std::scoped_lock lock(slot->laying_out);
    if (!slot->shot) slot->shot = std::make_shared<const scene::Shot>(film_.lay_out(index));
    return slot->shot;
}

}  // namespace rw::render
