#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

#include <filesystem>
#include <new>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/handle.hpp"

/// Owning handles and error checks for FFmpeg's libraries. Using any of this silences FFmpeg's own log.
namespace rw::media {

using Frame = Handle<AVFrame, av_frame_free>;
using Packet = Handle<AVPacket, av_packet_free>;
using CodecContext = Handle<AVCodecContext, avcodec_free_context>;
using InputFile = Handle<AVFormatContext, avformat_close_input>;

class FfmpegError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Returns `result`, or throws "cannot ACTION: REASON" when it is an error code.
int check(int result, std::string_view action);

/// Whether a call such as avcodec_receive_frame gave something, as against wanting input or having ended.
bool received(int result, std::string_view action);

/// Returns `pointer`, or throws when the allocation that gave it failed.
template <class T>
T* allocated(T* pointer) {
    if (pointer == nullptr) throw std::bad_alloc();
    return pointer;
}

Frame make_frame();
Packet make_packet();

/// The path in a form that FFmpeg cannot mistake for a protocol, as it would "take: 1.wav".
std::string file_url(const std::filesystem::path& file);

/// Opens a local file and reads its header. It can refer to nothing but other local files.
InputFile open_input(const std::filesystem::path& file);

/// An encoder that is yet to be set up and opened.
CodecContext make_encoder(AVCodecID id);

}  // namespace rw::media
