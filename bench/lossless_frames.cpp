// Writes every frame of a run, just as the encoder is given it, to standard output as raw yuv420p.

#include <cstdio>
#include <stdexcept>

#include "pipeline/inspect.hpp"
#include "render/painter.hpp"
#include "render/reel.hpp"

namespace {

using namespace rw;

void write_frame(const render::YuvFrame& frame, const VideoFormat& format) {
    std::vector<std::uint8_t> planar(format.width * format.height * 3 / 2);
    auto next = planar.begin();
    for (int y = 0; y < format.height; ++y)
        next = std::copy_n(&frame.luma[y * frame.stride], format.width, next);
    for (const int channel : {0, 1}) {
        for (int y = 0; y < format.height / 2; ++y) {
            for (int x = channel; x < format.width; x += 2) *next++ = frame.chroma[y * frame.stride + x];
        }
    }
    if (std::fwrite(planar.data(), planar.size(), 1, stdout) != 1)
        throw std::runtime_error("cannot write a frame");
}

void write_frames(const scene::Film& film) {
    render::Reel reel(film);
    for (std::size_t shot = 0; shot < reel.shot_count(); ++shot) {
        render::Painter painter(reel.take(shot), film.format);
        for (int frame = 0; frame < reel.frames_in(shot); ++frame)
            write_frame(painter.paint(frame), film.format);
    }
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) throw std::runtime_error("usage: lossless_frames RUN > FILE");
    write_frames(rw::pipeline::load_film(argv[1]));
    return std::fflush(stdout);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
