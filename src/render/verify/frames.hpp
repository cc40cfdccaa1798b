#pragma once

#include <optional>

#include "media/ffmpeg.hpp"
#include "render/painter.hpp"
#include "scene/shot.hpp"

/// Measures of a decoded yuv420p frame.
namespace rw::render {

/// Whether the frame is one flat colour, give or take the codec's noise.
bool is_blank(const AVFrame& frame);

/// A place where the frame differs from the painted one by more than compression explains.
std::optional<scene::Point> find_mismatch(const AVFrame& decoded, const YuvFrame& painted);

}  // namespace rw::render
