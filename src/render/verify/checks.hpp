#pragma once

#include <filesystem>
#include <format>
#include <stdexcept>

#include "core/config.hpp"
#include "media/loudness.hpp"
#include "render/reel.hpp"

/// The parts of the final gate. Each throws Fault at the first thing wrong, or media::FfmpegError
/// when the file cannot be decoded.
namespace rw::render {

class Fault : public std::runtime_error {
public:
    template <class... Arguments>
    explicit Fault(std::format_string<Arguments...> reason, Arguments&&... arguments)
        : std::runtime_error(std::format(reason, std::forward<Arguments>(arguments)...)) {}
};

/// What the file says of itself. Returns how many seconds after the picture its sound starts.
double check_container(const std::filesystem::path& video, const Reel& reel);

/// Decodes every frame, and returns how many were also compared with freshly painted ones.
int check_pictures(const std::filesystem::path& video, Reel& reel, const Config& config);

media::Loudness check_sound(const std::filesystem::path& video, double start_seconds, const Reel& reel,
                            const std::filesystem::path& narration, const Config& config);

}  // namespace rw::render
