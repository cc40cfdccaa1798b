#include <array>
#include <fstream>
#include <span>

extern "C" {
#include <libavutil/intreadwrite.h>
}

#include "media/ffmpeg.hpp"
#include "render/verify/checks.hpp"

namespace rw::render {
namespace {

/// Walks the MP4's top-level boxes, each of which starts with its length and a four-letter name.
void check_boxes(const std::filesystem::path& video) {
    std::error_code unreadable;
    const std::uintmax_t file_size = std::filesystem::file_size(video, unreadable);
    if (unreadable) throw Fault("the video cannot be read: {}", unreadable.message());
    std::ifstream file(video, std::ios::binary);
    bool indexed = false;
    for (std::uintmax_t at = 0; at < file_size;) {
        std::array<char, 16> header{};
        file.clear();
        file.seekg(static_cast<std::streamoff>(at)).read(header.data(), header.size());
        const std::string_view name(&header[4], 4);
        std::uintmax_t size = AV_RB32(header.data());
        if (size == 1) size = AV_RB64(&header[8]);
        if (size == 0) size = file_size - at;
        if (at == 0 && name != "ftyp") throw Fault("the file is not an MP4");
        if (size > file_size - at)
            throw Fault("the file is cut short: it lacks {} bytes", size - (file_size - at));
        if (name == "mdat" && !indexed)
            throw Fault("the file is not faststart: its index is not at the front");
        indexed = indexed || name == "moov";
        at += size;
    }
    if (!indexed) throw Fault("the file is cut short: it has no index");
}

const AVStream& only_stream(const AVFormatContext& file, AVMediaType type, AVCodecID codec) {
    const std::span streams(file.streams, file.nb_streams);
    const auto type_of = [](const AVStream* stream) { return stream->codecpar->codec_type; };
    const char* kind = av_get_media_type_string(type);
    const auto count = std::ranges::count(streams, type, type_of);
    if (count == 0) throw Fault("the file has no {} stream", kind);
    if (count > 1) throw Fault("the file has {} {} streams, not one", count, kind);
    const AVStream& stream = **std::ranges::find(streams, type, type_of);
    if (const AVCodecID found = stream.codecpar->codec_id; found != codec) {
        throw Fault("the {} is {}, not {}", kind, avcodec_get_name(found), avcodec_get_name(codec));
    }
    return stream;
}

double start_of(const AVStream& stream) {
    return stream.start_time == AV_NOPTS_VALUE
               ? 0
               : av_q2d(stream.time_base) * static_cast<double>(stream.start_time);
}

}  // namespace

double check_container(const std::filesystem::path& video, const Reel& reel) {
    check_boxes(video);
    const media::InputFile file = media::open_input(video);
    const AVStream& pictures = only_stream(*file, AVMEDIA_TYPE_VIDEO, AV_CODEC_ID_H264);
    const AVStream& sound = only_stream(*file, AVMEDIA_TYPE_AUDIO, AV_CODEC_ID_AAC);
    media::check(avformat_find_stream_info(file.get(), nullptr), "read the streams");

    const VideoFormat& format = reel.format();
    const AVCodecParameters& codec = *pictures.codecpar;
    if (codec.width != format.width || codec.height != format.height) {
        throw Fault("the picture's size is {}x{}, not {}x{}", codec.width, codec.height, format.width,
                    format.height);
    }
    if (av_packet_side_data_get(codec.coded_side_data, codec.nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX) !=
        nullptr) {
        throw Fault("the picture is marked to be shown turned or flipped");
    }
    if (pictures.nb_frames != reel.frames()) {
        throw Fault("the video's duration is {} frames, not {} ({:.2f} s)", pictures.nb_frames, reel.frames(),
                    format.seconds(reel.frames()));
    }
    if (codec.profile != AV_PROFILE_H264_HIGH || codec.format != AV_PIX_FMT_YUV420P) {
        throw Fault("the video is not H.264 High profile in yuv420p");
    }
    if (codec.color_space != AVCOL_SPC_BT709 || codec.color_primaries != AVCOL_PRI_BT709 ||
        codec.color_trc != AVCOL_TRC_BT709 || codec.color_range != AVCOL_RANGE_MPEG) {
        throw Fault("the colour is not tagged BT.709 (matrix, primaries and transfer) at limited range");
    }
    if (sound.codecpar->sample_rate != sample_rate) {
        throw Fault("the audio is at {} Hz, not {}", sound.codecpar->sample_rate, sample_rate);
    }
    return start_of(sound) - start_of(pictures);
}

}  // namespace rw::render
