#pragma once

#include <string_view>

#include "models/onnx.hpp"
#include "voice/onnx/graph.hpp"

namespace rw::voice {

/// Hands the costly nodes whose outputs start with `prefix` over to voice/onnx/kernels.hpp. The prefix
/// should cover only what turns frames into sound, so that durations and pitch stay exactly the model's.
void use_fast_ops(OnnxGraph& graph, std::string_view prefix, Ort::SessionOptions& options);

}  // namespace rw::voice
