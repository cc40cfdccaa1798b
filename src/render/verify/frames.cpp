#include "render/verify/frames.hpp"

#include <cmath>
#include <span>

namespace rw::render {
namespace {

constexpr int blank_row_step = 6;
constexpr int blank_noise = 6;

/// Frames are compared by the means of small cells. Compression keeps those within a few levels
/// even where it smears detail, while a missing or wrong word moves them by a hundred.
constexpr int cell_size = 8;
constexpr double max_cell_error = 36;
/// Over the whole frame, which catches a slight shift of colour.
constexpr double max_mean_error = 3;

struct Plane {
    const std::uint8_t* samples;
    std::ptrdiff_t stride;
};

/// `step` is the distance between the painted plane's samples. Returns a place in the plane.
template <int step>
std::optional<scene::Point> compare_planes(Plane decoded, Plane painted, int width, int height) {
    constexpr double cell_area = cell_size * cell_size;
    const int columns = width / cell_size;
    const int rows = height / cell_size;
    double total = 0;
    double worst = 0;
    scene::Point worst_place;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            int difference = 0;
            for (int y = row * cell_size; y < (row + 1) * cell_size; ++y) {
                const std::uint8_t* found = decoded.samples + y * decoded.stride + column * cell_size;
                const std::uint8_t* wanted = painted.samples + y * painted.stride + column * cell_size * step;
                for (int x = 0; x < cell_size; ++x) difference += found[x] - wanted[x * step];
            }
            const double error = std::abs(difference) / cell_area;
            total += error;
            if (error > worst) {
                worst = error;
                worst_place = {(column + 0.5) * cell_size * step, (row + 0.5) * cell_size * step};
            }
        }
    }
    const bool differs = worst > max_cell_error || total > max_mean_error * rows * columns;
    return differs ? std::optional(worst_place) : std::nullopt;
}

}  // namespace

bool is_blank(const AVFrame& frame) {
    for (int plane = 0; plane < 3; ++plane) {
        const int shift = plane == 0 ? 0 : 1;
        const int first = frame.data[plane][0];
        const auto stands_out = [&](int sample) { return std::abs(sample - first) > blank_noise; };
        for (int y = 0; y < frame.height >> shift; y += blank_row_step) {
            const std::span row(frame.data[plane] + y * frame.linesize[plane], frame.width >> shift);
            if (std::ranges::any_of(row, stands_out)) return false;
        }
    }
    return true;
}

std::optional<scene::Point> find_mismatch(const AVFrame& decoded, const YuvFrame& painted) {
    const auto plane = [&](int index) { return Plane{decoded.data[index], decoded.linesize[index]}; };
    const auto compare_chroma = [&](int index) {
        return compare_planes<2>(plane(1 + index), {painted.chroma.data() + index, painted.stride},
                                 decoded.width / 2, decoded.height / 2);
    };
    return compare_planes<1>(plane(0), {painted.luma.data(), painted.stride}, decoded.width, decoded.height)
        .or_else([&] { return compare_chroma(0); })
        .or_else([&] { return compare_chroma(1); });
}

}  // namespace rw::render
