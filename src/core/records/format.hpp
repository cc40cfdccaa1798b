#pragma once

#include <cstdint>

namespace rw {

class Config;

/// All narration has this rate, and every frame rate on offer divides it.
inline constexpr int sample_rate = 48000;

struct VideoFormat {
    int width = 1080;
    int height = 1920;
    int fps = 30;

    /// From `video.aspect` and `video.fps`.
    static VideoFormat from(const Config& config);

    int samples_per_frame() const { return sample_rate / fps; }
    double seconds(std::int64_t frames) const { return static_cast<double>(frames) / fps; }
};

}  // namespace rw
