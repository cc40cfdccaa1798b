#pragma once

#include "scene/stage.hpp"

namespace rw::scene {

/// Colour in the corners of the frame, where no text may go, in a manner that the seed picks.
/// Comes before everything else.
void add_backdrop(Stage& stage);

}  // namespace rw::scene
