#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/json.hpp"
#include "models/store.hpp"
#include "voice/engine.hpp"
#include "voice/onnx/speech_model.hpp"
#include "voice/phonemes.hpp"

namespace rw::voice {

/// The list of all of Piper's voices, with the digests of their files.
models::ModelFile piper_index();

/// The voice's graph, then its settings; empty when the index has no such voice.
std::vector<models::ModelFile> piper_files(const std::string& voice, const Json& index);

/// `files` are local copies of `piper_files`.
std::unique_ptr<Engine> open_piper(std::span<const std::filesystem::path> files, std::string_view language,
                                   int threads);

using PiperIds = std::map<std::string, std::vector<std::int64_t>>;

/// The ids that Piper itself would give its model for these phonemes.
ModelText piper_text(std::span<const Phoneme> phonemes, const PiperIds& ids);

}  // namespace rw::voice
