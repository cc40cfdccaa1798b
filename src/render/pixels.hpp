#pragma once

#include <cstddef>
#include <cstdint>

#include "render/rect.hpp"

/// The inner loops, vectorised for whichever processor runs them. All give the same result on
/// every processor. Pixels are those of media::Image.
namespace rw::render {

/// The side of an H.264 macroblock, which is the unit of redrawing.
inline constexpr int block_size = 16;

/// From the first pixel that is not transparent to the last; empty when there is none.
Span ink_of_row(const std::uint32_t* pixels, int count);

/// Paints `source` over `target`.
void blend_row(std::uint32_t* target, const std::uint32_t* source, int count, std::uint8_t opacity);

/// Converts a square of `block_size` to limited-range BT.709 with interleaved 4:2:0 chroma, and tells
/// whether that changed anything. All three have rows `stride` elements apart.
bool convert_block(const std::uint32_t* pixels, std::uint8_t* luma, std::uint8_t* chroma,
                   std::ptrdiff_t stride);

}  // namespace rw::render
