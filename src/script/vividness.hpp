#pragma once

#include "models/embedder.hpp"

namespace rw::script {

/// The direction among embeddings that leads from dry sentences to ones that a person would retell.
/// It is the mean difference within example pairs that share a subject, so that subjects cancel out.
models::Embedding vividness_axis(const models::Embedder& embedder);

}  // namespace rw::script
