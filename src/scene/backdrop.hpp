#pragma once

#include "scene/stage.hpp"

namespace rw::scene {

/// Colour in the corners of the frame, where no text may go, in a manner that the seed picks.
/// Comes before everything else.
void add_backdrop(Stage& stage);

/// What a theme may ask to have in the corners.
std::vector<std::string> motif_names();

}  // namespace rw::scene
