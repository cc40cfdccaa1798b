#pragma once

#include "scene/stage.hpp"

namespace rw::scene {

/// Colour in the corners of the frame, where no text may go. Comes before everything else.
void add_backdrop(Stage& stage);

/// Small doodles in the largest gaps that the layers from `first_layer` on have left. They come one
/// by one through the shot, and the first keeps moving.
void add_doodles(Stage& stage, std::size_t first_layer);

/// Rays that spread from behind a box.
void add_rays(Stage& stage, const Box& box, Colour colour, int arrival);

}  // namespace rw::scene
