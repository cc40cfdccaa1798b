#include "models/embedder.hpp"

#include <array>
#include <cmath>
#include <mutex>
#include <numeric>

#include "core/files.hpp"
#include "core/parallel.hpp"
#include "models/onnx.hpp"
#include "models/store.hpp"
#include "models/wordpiece.hpp"

namespace rw::models {
namespace {

constexpr std::size_t max_tokens = 256;

ModelFile minilm_file(std::string path, const std::string& sha256) {
    return {"Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9", std::move(path),
            "sha256:" + sha256};
}

const ModelFile graph_file = minilm_file("onnx/model_quantized.onnx",
                                         "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1");
const ModelFile vocabulary_file =
    minilm_file("vocab.txt", "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3");

Ort::SessionOptions single_threaded() {
    Ort::SessionOptions options;
    options.SetIntraOpNumThreads(1);
    return options;
}

/// Texts run one at a time, a core each: the graph quantises by the range of its whole input, so in
/// a batch each text's vector would depend on its neighbours.
class MiniLm final : public Embedder {
public:
    MiniLm(const std::filesystem::path& graph, const std::filesystem::path& vocabulary)
        : tokeniser_(read_file(vocabulary)), session_(onnx_environment(), graph.c_str(), single_threaded()) {}

    std::vector<Embedding> embed(std::span<const std::string> texts) const override {
        std::vector<Embedding> embeddings(texts.size());
        parallel_for(texts.size(),
                     [&](std::size_t index) { embeddings[index] = mean_of_tokens(texts[index]); });
        return embeddings;
    }

    std::string identity() const override { return graph_file.digest; }

private:
    Embedding mean_of_tokens(const std::string& text) const {
        std::vector<std::int64_t> ids = tokeniser_.encode(text, max_tokens);
        std::vector<std::int64_t> mask(ids.size(), 1);
        std::vector<std::int64_t> segments(ids.size(), 0);
        const std::array<std::int64_t, 2> shape{1, std::ssize(ids)};
        const auto memory = Ort::MemoryInfo::CreateCpu(OrtArenaAllocator, OrtMemTypeDefault);
        const auto tensor = [&](std::vector<std::int64_t>& values) {
            return Ort::Value::CreateTensor(memory, values.data(), values.size(), shape.data(), shape.size());
        };
        const std::array inputs{tensor(ids), tensor(mask), tensor(segments)};
        const std::array input_names{"input_ids", "attention_mask", "token_type_ids"};
        const char* output_name = "last_hidden_state";
        const auto outputs =
            session_.Run({}, input_names.data(), inputs.data(), inputs.size(), &output_name, 1);

        const auto* states = outputs[0].GetTensorData<float>();
        Embedding sum(outputs[0].GetTensorTypeAndShapeInfo().GetShape().back());
        for (std::size_t token = 0; token < ids.size(); ++token) {
            for (float& value : sum) value += *states++;
        }
        const float length = std::sqrt(similarity(sum, sum));
        for (float& value : sum) value /= length;
        return sum;
    }

    WordPiece tokeniser_;
    mutable Ort::Session session_;
};

}  // namespace

float similarity(std::span<const float> a, std::span<const float> b) {
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0F);
}

std::shared_ptr<const Embedder> Embedder::open(std::string_view language, const Config& config,
                                               Observer& observer) {
    const bool is_english = language == "en" || language.starts_with("en-");
    if (!is_english || config.text("models.embedding") == "none") return nullptr;

    static std::mutex loading;
    static std::shared_ptr<const Embedder> loaded;
    const std::scoped_lock lock(loading);
    if (loaded) return loaded;
    const ModelStore store(config);
    const auto vocabulary = store.fetch(vocabulary_file, observer);
    const auto graph = vocabulary ? store.fetch(graph_file, observer) : vocabulary;
    if (!graph) {
        observer.substitute({"the MiniLM model", "plain word matching", graph.error()});
        return nullptr;
    }
    return loaded = std::make_shared<MiniLm>(*graph, *vocabulary);
}

}  // namespace rw::models
