#pragma once

#include <memory>
#include <string>
#include <vector>

#include "models/store.hpp"
#include "voice/engine.hpp"
#include "voice/phonemes.hpp"

namespace rw::voice {

/// The American and British voices in the pack.
std::vector<std::string> kokoro_voices();

/// The graph, then its table of phonemes. All voices share them.
std::vector<models::ModelFile> kokoro_files();

/// `files` are local copies of `kokoro_files`.
std::unique_ptr<Engine> open_kokoro(const std::string& voice, std::span<const std::filesystem::path> files,
                                    int threads);

/// espeak-ng's IPA in the spelling that Kokoro was trained on, which is that of its makers' misaki.
std::vector<Phoneme> in_kokoro_spelling(std::span<const Phoneme> phonemes, bool british);

}  // namespace rw::voice
