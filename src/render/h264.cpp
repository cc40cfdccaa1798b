#include "render/h264.hpp"

#include <x264.h>

#include <array>
#include <format>
#include <span>
#include <stdexcept>

#include "core/error.hpp"

namespace rw::render {
namespace {

struct Option {
    const char* name;
    const char* value;
};

/// What makes clips joinable, and what players are told of the picture.
constexpr auto stream_options = std::to_array<Option>({
    {"threads", "1"},
    {"keyint", "infinite"},
    {"stitchable", "1"},
    {"repeat-headers", "0"},
    {"force-cfr", "1"},
    {"sar", "1:1"},
    {"colorprim", "bt709"},
    {"transfer", "bt709"},
    {"colormatrix", "bt709"},
    {"fullrange", "off"},
    {"chromaloc", "1"},
});

/// Added to the `ultrafast` preset; docs/performance.md gives the reasons.
constexpr auto coding_options = std::to_array<Option>({
    {"cabac", "1"},
    {"8x8dct", "1"},
    {"deblock", "0:0"},
    {"dct-decimate", "0"},
    {"subme", "1"},
    {"partitions", "i4x4,p8x8"},
    {"ipratio", "2"},
});

/// Only this search reaches far enough to follow a slide. No frame of one lasts, so the first gets no extra
/// bits.
constexpr auto fast_motion_options = std::to_array<Option>({
    {"me", "umh"},
    {"merange", "192"},
    {"ipratio", "1"},
});

/// With one reference frame, x264 counts frames in four bits.
constexpr int frame_numbers = 16;

std::vector<Option> options_for(const H264Settings& settings) {
    std::vector<Option> options(std::from_range, stream_options);
    options.append_range(coding_options);
    if (settings.fast_motion) options.append_range(fast_motion_options);
    return options;
}

/// Sets `frame_num` in a predicted frame. Its slice header opens with seven fixed bits (first
/// macroblock 0, type P, parameter set 0) and goes on with those four. Neither byte can become
/// zero, so no start code can appear.
void set_frame_number(std::string& frame, std::int64_t count) {
    constexpr std::string_view start_code("\0\0\1", 3);
    constexpr unsigned char opening = 0b1'00110'1'0;
    const auto number = static_cast<unsigned>(count % frame_numbers);
    auto* header =
        reinterpret_cast<unsigned char*>(&frame.at(frame.find(start_code) + start_code.size() + 1));
    if ((header[0] & ~1U) != opening) throw std::logic_error("x264 wrote an unexpected slice header");
    header[0] = opening | number >> 3;
    header[1] = (header[1] & 0b0001'1111) | (number << 5 & 0b1110'0000);
}

x264_param_t parameters_for(const H264Settings& settings) {
    const VideoFormat& format = settings.format;
    if (format.width <= 0 || format.height <= 0 || format.width % 2 != 0 || format.height % 2 != 0) {
        throw BadInput(
            std::format("a video's sides must be even, and {}x{} is not", format.width, format.height));
    }
    x264_param_t parameters;
    x264_param_default_preset(&parameters, "ultrafast", nullptr);
    for (const auto& [name, value] : options_for(settings)) {
        if (x264_param_parse(&parameters, name, value) != 0) {
            throw std::logic_error(std::format("x264 does not take {}={}", name, value));
        }
    }
    parameters.i_log_level = X264_LOG_NONE;
    parameters.i_csp = X264_CSP_NV12;
    parameters.i_width = format.width;
    parameters.i_height = format.height;
    parameters.i_fps_num = format.fps;
    parameters.i_fps_den = 1;
    parameters.rc.i_rc_method = X264_RC_CQP;
    parameters.rc.i_qp_constant = settings.quantiser;
    parameters.analyse.intra = X264_ANALYSE_I4x4 | X264_ANALYSE_I8x8;
    parameters.analyse.b_mb_info = 1;
    parameters.analyse.b_mb_info_update = 1;
    return parameters;
}

}  // namespace

void H264Settings::add_to(Hasher& hasher) const {
    hasher.add(X264_POINTVER).add(format.width).add(format.height).add(format.fps).add(quantiser);
    for (const auto& [name, value] : options_for(*this)) hasher.add(name).add(value);
}

H264Encoder::H264Encoder(const H264Settings& settings) {
    x264_param_t parameters = parameters_for(settings);
    encoder_.reset(x264_encoder_open(&parameters));
    if (!encoder_) throw std::runtime_error("cannot open the H.264 encoder");
}

std::string H264Encoder::headers() {
    x264_nal_t* units = nullptr;
    int count = 0;
    if (x264_encoder_headers(encoder_.get(), &units, &count) < 0) {
        throw std::runtime_error("cannot make the H.264 headers");
    }
    std::string headers;
    for (const x264_nal_t& unit : std::span(units, count)) {
        if (unit.i_type == NAL_SEI) continue;
        headers.append(reinterpret_cast<const char*>(unit.p_payload), unit.i_payload);
    }
    return headers;
}

std::string H264Encoder::encode(const YuvFrame& frame) {
    const bool keyframe = frames_ == 0;
    // Hints on a keyframe would make the clip depend on what was painted before it.
    skipped_ = keyframe ? std::vector<std::uint8_t>(frame.unchanged.size()) : frame.unchanged;
    const auto all_skipped = [&] { return !std::ranges::contains(skipped_, 0); };
    std::string bytes = all_skipped() && !repetition_.empty() ? repetition_ : compress(frame);
    if (all_skipped()) repetition_ = bytes;
    if (!keyframe) set_frame_number(bytes, frames_);
    ++frames_;
    return bytes;
}

std::string H264Encoder::compress(const YuvFrame& frame) {
    static_assert(X264_MBINFO_CONSTANT == 1, "YuvFrame::unchanged is passed as it is");
    x264_picture_t picture;
    x264_picture_init(&picture);
    picture.i_pts = frames_;
    picture.img.i_csp = X264_CSP_NV12;
    picture.img.i_plane = 2;
    picture.img.i_stride[0] = picture.img.i_stride[1] = frame.stride;
    // x264 only reads these.
    picture.img.plane[0] = const_cast<std::uint8_t*>(frame.luma.data());
    picture.img.plane[1] = const_cast<std::uint8_t*>(frame.chroma.data());
    picture.prop.mb_info = skipped_.data();

    x264_picture_t encoded;
    x264_nal_t* units = nullptr;
    int count = 0;
    const int size = x264_encoder_encode(encoder_.get(), &units, &count, &picture, &encoded);
    if (size <= 0) throw std::runtime_error("cannot encode a frame as H.264");
    return {reinterpret_cast<const char*>(units->p_payload), static_cast<std::size_t>(size)};
}

void H264Encoder::release(x264_t* encoder) { x264_encoder_close(encoder); }

}  // namespace rw::render
