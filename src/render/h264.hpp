#pragma once

#include <string>
#include <string_view>

#include "core/handle.hpp"
#include "core/hash.hpp"
#include "core/records/format.hpp"
#include "render/painter.hpp"

struct x264_t;

namespace rw::render {

struct H264Settings {
    VideoFormat format;
    int quantiser = 27;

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

    /// The frame in Annex B form, valid until the next call. After the first frame,
    /// `frame.unchanged` must refer to the frame encoded last.
    std::string_view encode(const YuvFrame& frame);

private:
    static void release(x264_t* encoder);

    Handle<x264_t, release> encoder_;
    std::int64_t frames_ = 0;
};

}  // namespace rw::render
