#pragma once

#include <filesystem>

#include "core/config.hpp"
#include "core/verdict.hpp"
#include "scene/shot.hpp"

namespace rw::render {

/// The final gate. Decodes all of `video` and holds it to the film and narration that it was made
/// from: streams, size, frame count, colour tags, loudness, blank frames, sync. An unreadable file
/// fails. Reads the `render` and `sound` sections.
Verdict verify_video(const std::filesystem::path& video, const scene::Film& film,
                     const std::filesystem::path& audio_file, const Config& config);

}  // namespace rw::render
