#include "voice/piper.hpp"

#include <cmath>
#include <nlohmann/json.hpp>
#include <numbers>
#include <random>

#include "text/unicode.hpp"
#include "voice/espeak.hpp"

namespace rw::voice {
namespace {

namespace fs = std::filesystem;

models::ModelFile pinned(std::string path, std::string digest) {
    return {"rhasspy/piper-voices", "787e2bde51f316fdd6727dbe37b765f37c766413", std::move(path),
            std::move(digest)};
}

/// Every duration is rounded up to a frame, so the pace changes by less than the length scale does.
constexpr double length_scale_power = 1.33;

/// A prime, so that the table does not repeat in step with any tensor's rows.
constexpr std::int64_t noise_size = 100'003;

std::vector<float> normal_noise() {
    std::mt19937 generator(1);  // NOLINT(bugprone-random-generator-seed): the same every time is the point.
    std::normal_distribution<float> normal;
    std::vector<float> noise(noise_size);
    for (float& value : noise) value = normal(generator);
    return noise;
}

/// The graph draws noise, so a sentence would differ from run to run. It reads a fixed table instead.
OnnxGraph with_fixed_noise(OnnxGraph graph) {
    graph.add_constant("noise", normal_noise());
    graph.add_constant("noise_size", noise_size);
    graph.add_constant("noise_step", 1);
    std::vector<OnnxNode> nodes;
    for (OnnxNode& node : graph.nodes()) {
        if (node.op != "RandomNormalLike") {
            nodes.push_back(std::move(node));
            continue;
        }
        const std::string& like = node.inputs.at(0);
        const std::string& name = node.outputs.at(0);
        nodes.push_back({"Size", {like}, {name + "/size"}});
        // The start depends on the size, or every sentence would open with the same rhythm.
        nodes.push_back({"Mul", {name + "/size", name + "/size"}, {name + "/start"}});
        nodes.push_back({"Add", {name + "/start", name + "/size"}, {name + "/end"}});
        nodes.push_back({"Range", {name + "/start", name + "/end", "noise_step"}, {name + "/range"}});
        nodes.push_back({"Mod", {name + "/range", "noise_size"}, {name + "/places"}});
        nodes.push_back({"Gather", {"noise", name + "/places"}, {name + "/flat"}});
        nodes.push_back({"Shape", {like}, {name + "/shape"}});
        nodes.push_back({"Reshape", {name + "/flat", name + "/shape"}, {name}});
    }
    graph.nodes() = std::move(nodes);
    return graph;
}

std::string espeak_voice_of(const Json& settings) {
    const std::string name = settings.at("espeak").at("voice");
    return espeak::voice_for(name == "en" ? "en-GB" : name);  // espeak-ng's own "en" is British.
}

struct Settings {
    explicit Settings(const Json& json)
        : espeak_voice(espeak_voice_of(json)),
          ids(json.at("phoneme_id_map").get<PiperIds>()),
          rate(json.at("audio").at("sample_rate")),
          hop(json.value("hop_length", 256)),
          noise(json.value("/inference/noise_scale"_json_pointer, 0.667F)),
          length(json.value("/inference/length_scale"_json_pointer, 1.0F)),
          length_noise(json.value("/inference/noise_w"_json_pointer, 0.8F)),
          has_speakers(json.value("num_speakers", 1) > 1),
          speaker(json.value("default_speaker_id", 0)) {
        if (json.value("phoneme_type", "espeak") != "espeak" || espeak_voice.empty()) {
            throw VoiceUnavailable("it needs phonemes that this espeak-ng cannot give");
        }
    }

    std::string espeak_voice;
    PiperIds ids;
    int rate, hop;
    float noise, length, length_noise;
    bool has_speakers;
    std::int64_t speaker;
};

class Piper : public Engine {
public:
    Piper(std::span<const fs::path> files, std::string_view language, int threads)
        : language_(language),
          settings_(read_json(files[1])),
          model_(with_fixed_noise(OnnxGraph(files[0])),
                 {.rounding_op = "Ceil",
                  .decoder_prefix = "/dec/",
                  .rate = settings_.rate,
                  .samples_per_frame = settings_.hop,
                  .lead_samples = settings_.rate / 60},
                 threads) {}

    std::vector<Clip> speak(std::span<const Token> sentence, double speed) const override {
        const auto length = static_cast<float>(settings_.length / std::pow(speed, length_scale_power));
        const std::array scales{settings_.noise, length, settings_.length_noise};
        std::vector<Clip> clips;
        for (const Passage& passage : passages_of(sentence, settings_.espeak_voice, language_)) {
            const ModelText text = piper_text(with_spaces_in_words(passage.phonemes), settings_.ids);
            const std::int64_t count = std::ssize(text.ids);
            const std::array inputs{tensor_of(text.ids.data(), {1, count}), tensor_of(&count, {1}),
                                    tensor_of(scales.data(), {3}), tensor_of(&settings_.speaker, {1})};
            clips.push_back(model_.speak(text, std::span(inputs).first(settings_.has_speakers ? 4 : 3)));
        }
        return clips;
    }

private:
    std::string language_;
    Settings settings_;
    SpeechModel model_;
};

}  // namespace

models::ModelFile piper_index() {
    return pinned("voices.json", "sha256:d842a182959bdff6014a726b25e4b9dc882ed745ca5419b33bfb3b80007fcde4");
}

std::vector<models::ModelFile> piper_files(const std::string& voice, const Json& index) {
    if (!index.contains(voice)) return {};
    std::vector<models::ModelFile> files;
    for (const std::string_view ending : {".onnx", ".onnx.json"}) {
        for (const auto& [path, details] : index.at(voice).at("files").items()) {
            if (path.ends_with(ending))
                files.push_back(pinned(path, "md5:" + details.at("md5_digest").get<std::string>()));
        }
    }
    return files;
}

std::unique_ptr<Engine> open_piper(std::span<const fs::path> files, std::string_view language, int threads) {
    return std::make_unique<Piper>(files, language, threads);
}

ModelText piper_text(std::span<const Phoneme> phonemes, const PiperIds& ids) {
    ModelText text;
    const auto add = [&](const std::string& symbol, std::size_t word) {
        for (const std::int64_t id : ids.at(symbol)) text.add(id, word);
    };
    add("^", no_word);
    add("_", no_word);
    for (const Phoneme& phoneme : phonemes) {
        for (const char32_t code_point : text::to_code_points(text::to_nfd(phoneme.ipa))) {
            const std::string symbol = text::to_utf8({&code_point, 1});
            if (!ids.contains(symbol)) {
                text.unmapped.insert(symbol);
                continue;
            }
            add(symbol, phoneme.word);
            add("_", phoneme.word);
        }
    }
    add("$", no_word);
    return text;
}

}  // namespace rw::voice
