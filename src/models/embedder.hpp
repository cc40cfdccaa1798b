#pragma once

#include <expected>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/config.hpp"
#include "core/observer.hpp"

namespace rw::models {

/// A text's meaning as a unit vector.
using Embedding = std::vector<float>;

/// The cosine of two embeddings.
float similarity(std::span<const float> a, std::span<const float> b);

/// Sentence embeddings from MiniLM, which knows English only. Safe to share between threads.
class Embedder {
public:
    /// The embedder for a language. It is null where the model does not know the language or is
    /// switched off, and also when it cannot be had, which is reported as a substitution.
    /// Reads the `models` section; the model is loaded once in a process.
    static std::shared_ptr<const Embedder> open(std::string_view language, const Config& config,
                                                Observer& observer);

    virtual ~Embedder() = default;

    /// A text's embedding does not depend on the others in the call. Long texts are cut to 256 tokens.
    virtual std::vector<Embedding> embed(std::span<const std::string> texts) const = 0;
    Embedding embed_one(const std::string& text) const { return embed({&text, 1}).front(); }

    /// Changes whenever the vectors would, for keying stored ones.
    virtual std::string identity() const = 0;
};

}  // namespace rw::models
