#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace rw::media {

/// Rows of premultiplied sRGB pixels, each 0xAARRGGBB, as Cairo draws them. A new image is transparent.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels = std::vector<std::uint32_t>(static_cast<std::size_t>(width) * height);

    std::uint32_t* row(int y) { return pixels.data() + static_cast<std::ptrdiff_t>(y) * width; }
    const std::uint32_t* row(int y) const { return pixels.data() + static_cast<std::ptrdiff_t>(y) * width; }
};

/// These take the image as opaque.
Image resized(const Image& image, int width, int height);
std::string encode_png(const Image& image);
std::string encode_jpeg(const Image& image);

}  // namespace rw::media
