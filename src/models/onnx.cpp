#include "models/onnx.hpp"

namespace rw::models {

Ort::Env& onnx_environment() {
    // Never destroyed, so that it outlives sessions that are kept until the process ends.
    static Ort::Env& environment = *new Ort::Env(ORT_LOGGING_LEVEL_FATAL, "reelwright");
    return environment;
}

}  // namespace rw::models
