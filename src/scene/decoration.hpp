#pragma once

#include "scene/stage.hpp"

namespace rw::scene {

/// Small doodles in the largest gaps that the layers have left. They come one
/// by one through the shot, and the first keeps moving.
void add_doodles(Stage& stage);

/// What words stand on when they have the stage to themselves.
enum class Backing { blob, note, burst };

/// Returns the room for the words.
Box add_backing(Stage& stage, Backing backing);

}  // namespace rw::scene
