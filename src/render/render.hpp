#pragma once

#include <cstddef>
#include <filesystem>

#include "core/cache.hpp"
#include "core/config.hpp"
#include "core/observer.hpp"
#include "scene/shot.hpp"

namespace rw::render {

/// The frames of a transition are cached apart from the rest of their shot, and counted apart.
struct RenderReport {
    std::size_t shots_encoded = 0;
    std::size_t shots_reused = 0;
    std::size_t transitions_encoded = 0;
};

/// Encodes the film with the sound of `audio_file` as an MP4 at `output`, whatever that name's
/// extension. With a null cache, nothing is reused or kept. Reads the `render` section.
RenderReport render_video(const scene::Film& film, const std::filesystem::path& audio_file,
                          const std::filesystem::path& output, const Config& config, const Cache* cache,
                          Observer& observer);

}  // namespace rw::render
