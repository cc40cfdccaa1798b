#include "media/image.hpp"

extern "C" {
#include <libswscale/swscale.h>
}

#include <cstring>

#include "media/ffmpeg.hpp"

namespace rw::media {
namespace {

constexpr int png_compression = 3;
constexpr int jpeg_quantiser = 2;

Frame blank_frame(int width, int height, AVPixelFormat format) {
    Frame frame = make_frame();
    frame->width = width;
    frame->height = height;
    frame->format = format;
    frame->color_range = AVCOL_RANGE_JPEG;
    check(av_frame_get_buffer(frame.get(), 0), "allocate a picture");
    return frame;
}

/// Any YUV comes out as JPEG has it: BT.601, full range.
Frame convert(const Image& image, int width, int height, AVPixelFormat format) {
    const Frame source = blank_frame(image.width, image.height, AV_PIX_FMT_0RGB32);
    for (int y = 0; y < image.height; ++y) {
        std::memcpy(source->data[0] + y * source->linesize[0], image.row(y), image.width * 4UZ);
    }
    Frame converted = blank_frame(width, height, format);
    const Handle<SwsContext, sws_free_context> scaler(allocated(sws_alloc_context()));
    scaler->flags = SWS_AREA | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT | SWS_FULL_CHR_H_INP;
    check(sws_scale_frame(scaler.get(), converted.get(), source.get()), "convert a picture");
    return converted;
}

std::string encode(const Image& image, AVCodecContext& encoder, AVPixelFormat format) {
    const Frame frame = convert(image, image.width, image.height, format);
    frame->quality = encoder.global_quality;
    encoder.width = image.width;
    encoder.height = image.height;
    encoder.pix_fmt = format;
    encoder.color_range = frame->color_range;
    encoder.time_base = {1, 1};
    encoder.flags |= AV_CODEC_FLAG_BITEXACT;
    const Packet packet = make_packet();
    check(avcodec_open2(&encoder, nullptr, nullptr), "open a picture encoder");
    check(avcodec_send_frame(&encoder, frame.get()), "encode a picture");
    check(avcodec_receive_packet(&encoder, packet.get()), "encode a picture");
    return {reinterpret_cast<const char*>(packet->data), static_cast<std::size_t>(packet->size)};
}

}  // namespace

Image resized(const Image& image, int width, int height) {
    const Frame frame = convert(image, width, height, AV_PIX_FMT_RGB32);
    Image result{width, height};
    for (int y = 0; y < height; ++y) {
        std::memcpy(result.row(y), frame->data[0] + y * frame->linesize[0], width * 4UZ);
    }
    return result;
}

std::string encode_png(const Image& image) {
    const CodecContext encoder = make_encoder(AV_CODEC_ID_PNG);
    encoder->compression_level = png_compression;
    return encode(image, *encoder, AV_PIX_FMT_RGB24);
}

std::string encode_jpeg(const Image& image) {
    const CodecContext encoder = make_encoder(AV_CODEC_ID_MJPEG);
    encoder->flags |= AV_CODEC_FLAG_QSCALE;
    encoder->global_quality = jpeg_quantiser * FF_QP2LAMBDA;
    return encode(image, *encoder, AV_PIX_FMT_YUV444P);
}

}  // namespace rw::media
