#pragma once

#include <string>

#include "scene/shot.hpp"

/// Single pictures, as the bytes of an image file.
namespace rw::render {

enum class ImageType { png, jpeg };

/// A frame of the video, counted from its start, just as it is painted for the encoder.
std::string film_still(const scene::Film& film, int frame, ImageType type);

std::string shot_still(const scene::Shot& shot, const VideoFormat& format, int frame, ImageType type);

/// A PNG with each shot's showcase frame. Its size in memory is bounded however many shots there are.
std::string contact_sheet(const scene::Film& film);

}  // namespace rw::render
