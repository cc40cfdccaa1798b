#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "models/onnx.hpp"
#include "voice/engine.hpp"
#include "voice/onnx/graph.hpp"
#include "voice/phonemes.hpp"

namespace rw::voice {

/// A passage as a model takes it.
struct ModelText {
    std::vector<std::int64_t> ids;
    /// For each id, the written word that it is part of.
    std::vector<std::size_t> words;
    std::set<std::string> unmapped;

    void add(std::int64_t id, std::size_t word) {
        ids.push_back(id);
        words.push_back(word);
    }
};

/// Models start a word's first sound during the space before it, so each space joins the next word.
std::vector<Phoneme> with_spaces_in_words(std::vector<Phoneme> phonemes);

/// A graph that gives speech, made to tell how many frames each id lasts as well.
class SpeechModel {
public:
    struct Layout {
        /// The kind of the one node that rounds the predicted durations to whole frames.
        const char* rounding_op;
        /// How the names of the nodes that turn frames into sound begin.
        const char* decoder_prefix;
        int rate;
        int samples_per_frame;
        /// How far the sound runs ahead of the durations.
        int lead_samples;
    };

    SpeechModel(OnnxGraph graph, const Layout& layout, int threads);

    /// `inputs` follow the graph's own order. Throws when the durations do not add up to the sound.
    Clip speak(const ModelText& text, std::span<const Ort::Value> inputs) const;

private:
    Layout layout_;
    std::string durations_name_;
    /// Running a session is safe from several threads, though it is not declared const.
    mutable Ort::Session session_{nullptr};
};

/// A view of `values`, which must outlive it.
template <class Number>
Ort::Value tensor_of(const Number* values, std::initializer_list<std::int64_t> shape) {
    static const auto memory = Ort::MemoryInfo::CreateCpu(OrtDeviceAllocator, OrtMemTypeCPU);
    std::size_t count = 1;
    for (const std::int64_t size : shape) count *= size;
    return Ort::Value::CreateTensor(memory, const_cast<Number*>(values), count, shape.begin(), shape.size());
}

}  // namespace rw::voice
