#pragma once

#include <onnxruntime/core/session/onnxruntime_cxx_api.h>

namespace rw::models {

/// The one quiet environment that every session shares.
Ort::Env& onnx_environment();

}  // namespace rw::models
