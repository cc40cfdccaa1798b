#pragma once

#include <vector>

#include "storyboard/passage.hpp"

namespace rw::storyboard {

struct Pace {
    double min_seconds = 0;
    double max_seconds = 0;
};

/// How many sentences go into each passage. A short one joins the next, or at the end the one before.
std::vector<std::size_t> group_sentences(const Narration& narration, Pace pace);

/// The passage's beats, which touch and cover it.
std::vector<Span> split_into_beats(const Passage& passage, Pace pace);

/// The token at which a card over the beat's opening words gives way; its first when there is no room.
std::size_t after_card(const Passage& passage, Span beat, Pace pace);

}  // namespace rw::storyboard
