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

/// Changes to the `ultrafast` preset; docs/performance.md gives the reasons.
constexpr std::array options{
    Option{"threads", "1"},        Option{"keyint", "infinite"},   Option{"stitchable", "1"},
    Option{"force-cfr", "1"},      Option{"cabac", "1"},           Option{"deblock", "0:0"},
    Option{"8x8dct", "1"},         Option{"me", "hex"},            Option{"colorprim", "bt709"},
    Option{"transfer", "bt709"},   Option{"colormatrix", "bt709"}, Option{"fullrange", "off"},
    Option{"chromaloc", "1"},      Option{"sar", "1:1"},           Option{"repeat-headers", "0"},
};

x264_param_t parameters_for(const H264Settings& settings) {
    const VideoFormat& format = settings.format;
    if (format.width <= 0 || format.height <= 0 || format.width % 2 != 0 || format.height % 2 != 0) {
        throw BadInput(std::format("a video's sides must be even, and {}x{} is not", format.width, format.height));
    }
    x264_param_t parameters;
    x264_param_default_preset(&parameters, "ultrafast", nullptr);
    for (const auto& [name, value] : options) {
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
    parameters.analyse.b_mb_info = 1;
    return parameters;
}

}  // namespace

void H264Settings::add_to(Hasher& hasher) const {
    hasher.add(X264_POINTVER).add(format.width).add(format.height).add(format.fps).add(quantiser);
    for (const auto& [name, value] : options) hasher.add(name).add(value);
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
        if (unit.i_type != NAL_SEI) headers.append(reinterpret_cast<const char*>(unit.p_payload), unit.i_payload);
    }
    return headers;
}

std::string_view H264Encoder::encode(const YuvFrame& frame) {
    static_assert(X264_MBINFO_CONSTANT == 1, "YuvFrame::unchanged is passed as it is");
    x264_picture_t picture;
    x264_picture_init(&picture);
    picture.i_pts = frames_++;
    picture.img.i_csp = X264_CSP_NV12;
    picture.img.i_plane = 2;
    picture.img.i_stride[0] = picture.img.i_stride[1] = frame.stride;
    // x264 only reads these.
    picture.img.plane[0] = const_cast<std::uint8_t*>(frame.luma.data());
    picture.img.plane[1] = const_cast<std::uint8_t*>(frame.chroma.data());
    picture.prop.mb_info = const_cast<std::uint8_t*>(frame.unchanged.data());

    x264_picture_t encoded;
    x264_nal_t* units = nullptr;
    int count = 0;
    const int size = x264_encoder_encode(encoder_.get(), &units, &count, &picture, &encoded);
    if (size <= 0) throw std::runtime_error("cannot encode a frame as H.264");
    return {reinterpret_cast<const char*>(units->p_payload), static_cast<std::size_t>(size)};
}

void H264Encoder::release(x264_t* encoder) { x264_encoder_close(encoder); }

}  // namespace rw::render
