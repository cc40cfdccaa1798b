#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/handle.hpp"
#include "core/hash.hpp"
#include "core/records/format.hpp"
#include "render/painter.hpp"

struct x264_t;

namespace rw::render {

struct H264Settings {
    VideoFormat format;
    int quantiser = 0;
    /// Whether whole layers may cross much of the frame at each step, as in a slide.
    bool fast_motion = false;

    /// Adds all that shapes the encoder's output besides the pictures.
    void add_to(Hasher& hasher) const;
};

/// Encodes one closed group of pictures on the calling thread: a keyframe, then frames that each
/// refer to the one before. Groups with equal settings have equal headers, so they can be joined.
class H264Encoder {
public:
    explicit H264Encoder(const H264Settings& settings);

    /// The SPS and PPS, in Annex B form.
    std::string headers();

    /// The frame in Annex B form. After the first, `frame.unchanged` must refer to the frame encoded last.
    std::string encode(const YuvFrame& frame);

private:
    static void release(x264_t* encoder);

    std::string compress(const YuvFrame& frame);

    Handle<x264_t, release> encoder_;
    std::int64_t frames_ = 0;
    /// The hints given to x264, less those it did not follow: it may recode an unchanged macroblock
    /// whose edge was deblocked.
    std::vector<std::uint8_t> skipped_;
    /// A frame that skips every macroblock. x264 spends most of a frame's time on such macroblocks, so
    /// it codes one, and the rest are copies with their own numbers.
    std::string repetition_;
};

}  // namespace rw::render
