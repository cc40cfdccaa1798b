#pragma once

#include "media/ffmpeg.hpp"

namespace rw::media {

/// Decodes one stream's packets. Damaged data is an error, never concealed.
class Decoder {
public:
    explicit Decoder(const AVStream& stream);

    /// Null marks the end, after which `receive` gives what was held back.
    void send(const AVPacket* packet);
    /// The next frame, valid until the next call; null when more must be sent, and at the end.
    const AVFrame* receive();
    /// Makes ready for packets from another keyframe on, even after the end.
    void restart() { avcodec_flush_buffers(context_.get()); }

private:
    CodecContext context_;
    Frame frame_ = make_frame();
};

}  // namespace rw::media
