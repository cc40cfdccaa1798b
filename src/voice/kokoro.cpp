#include "voice/kokoro.hpp"

#include <algorithm>
#include <cstring>
#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/json.hpp"
#include "core/paths.hpp"
#include "text/unicode.hpp"
#include "voice/espeak.hpp"
#include "voice/onnx/speech_model.hpp"

namespace rw::voice {
namespace {

namespace fs = std::filesystem;

constexpr SpeechModel::Layout layout{.rounding_op = "Round",
                                     .decoder_prefix = "/decoder/",
                                     .rate = 24000,
                                     .samples_per_frame = 600,
                                     .lead_samples = 600};
constexpr std::int64_t style_size = 256;
constexpr std::int64_t edge_id = 0;

fs::path voices_folder() { return resource_dir() / "pack" / "voices"; }

/// One style for each length of input.
std::vector<float> read_styles(const std::string& voice) {
    const std::string bytes = read_file(voices_folder() / (voice + ".bin"));
    std::vector<float> styles(bytes.size() / sizeof(float));
    if (styles.size() < style_size) throw std::runtime_error("the pack's file for " + voice + " is damaged");
    std::memcpy(styles.data(), bytes.data(), styles.size() * sizeof(float));
    return styles;
}

std::map<char32_t, std::int64_t> read_ids(const fs::path& tokenizer_file) {
    const Json tokenizer = read_json(tokenizer_file);
    std::map<char32_t, std::int64_t> ids;
    for (const auto& [symbol, id] : tokenizer.at("model").at("vocab").items()) {
        ids[text::to_code_points(symbol)[0]] = id;
    }
    return ids;
}

class Kokoro : public Engine {
public:
    Kokoro(const std::string& voice, std::span<const fs::path> files, int threads)
        : british_(voice.starts_with('b')),
          styles_(read_styles(voice)),
          ids_(read_ids(files[1])),
          model_(OnnxGraph(files[0]), layout, threads) {}

    std::vector<Clip> speak(std::span<const Token> sentence, double speed) const override {
        const auto pace = static_cast<float>(speed);
        std::vector<Clip> clips;
        for (const Passage& passage :
             passages_of(sentence, espeak::voice_for(british_ ? "en-GB" : "en-US"), "en")) {
            const ModelText text = text_for(passage);
            const std::size_t row = std::min(text.ids.size() - 2, styles_.size() / style_size - 1);
            const std::array inputs{tensor_of(text.ids.data(), {1, std::ssize(text.ids)}),
                                    tensor_of(&styles_[row * style_size], {1, style_size}),
                                    tensor_of(&pace, {1})};
            clips.push_back(model_.speak(text, inputs));
        }
        return clips;
    }

private:
    ModelText text_for(const Passage& passage) const {
        ModelText text;
        text.add(edge_id, no_word);
        for (const Phoneme& phoneme : with_spaces_in_words(in_kokoro_spelling(passage.phonemes, british_))) {
            for (const char32_t symbol : text::to_code_points(phoneme.ipa)) {
                if (const auto id = ids_.find(symbol); id != ids_.end()) {
                    text.add(id->second, phoneme.word);
                } else {
                    text.unmapped.insert(text::to_utf8({&symbol, 1}));
                }
            }
        }
        text.add(edge_id, no_word);
        return text;
    }

    bool british_;
    std::vector<float> styles_;
    std::map<char32_t, std::int64_t> ids_;
    SpeechModel model_;
};

using Respellings = std::vector<std::pair<std::string_view, std::string_view>>;

// clang-format off
const Respellings both_accents{
    {"aɪ", "I"}, {"aʊ", "W"}, {"eɪ", "A"}, {"ɔɪ", "Y"}, {"dʒ", "ʤ"}, {"tʃ", "ʧ"}, {"əl", "ᵊl"}, {"n̩", "ᵊn"},
    {"l̩", "ᵊl"}, {"ɚ", "əɹ"}, {"r", "ɹ"}, {"x", "k"}, {"ç", "k"}, {"ɬ", "l"}, {"ʔ", "t"}, {"ʲ", ""}, {"̃", ""}};
const Respellings american{
    {"oʊ", "O"}, {"ɜː", "ɜɹ"}, {"ɪə", "iə"}, {"ː", ""}, {"o", "ɔ"}, {"e", "A"}, {"ɾ", "T"}};
const Respellings british_only{{"əʊ", "Q"}, {"eə", "ɛː"}, {"iə", "ɪə"}, {"e", "A"}};
// clang-format on

void respell(std::string& ipa, const Respellings& respellings) {
    for (const auto& [from, to] : respellings) {
        if (const auto at = ipa.find(from); at != std::string::npos) ipa.replace(at, from.size(), to);
    }
}

}  // namespace

std::vector<std::string> kokoro_voices() {
    std::vector<std::string> names;
    std::error_code no_pack;
    for (const auto& file : fs::directory_iterator(voices_folder(), no_pack))
        names.push_back(file.path().stem());
    std::ranges::sort(names);
    return names;
}

std::vector<models::ModelFile> kokoro_files() {
    const auto pinned = [](const char* path, const char* digest) -> models::ModelFile {
        return {"onnx-community/Kokoro-82M-v1.0-ONNX", "1939ad2a8e416c0acfeecc08a694d14ef25f2231", path,
                digest};
    };
    return {
        pinned("onnx/model.onnx", "sha256:8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb"),
        pinned("tokenizer.json", "sha256:77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34")};
}

std::unique_ptr<Engine> open_kokoro(const std::string& voice, std::span<const fs::path> files, int threads) {
    return std::make_unique<Kokoro>(voice, files, threads);
}

std::vector<Phoneme> in_kokoro_spelling(std::span<const Phoneme> phonemes, bool british) {
    std::vector<Phoneme> spelled;
    for (std::size_t i = 0; i < phonemes.size(); ++i) {
        Phoneme phoneme = phonemes[i];
        const bool continues_word = i > 0 && phonemes[i - 1].word == phoneme.word;
        const bool ends_word = i + 1 == phonemes.size() || phonemes[i + 1].word != phoneme.word;
        if (i > 0 && !continues_word && phoneme.word != no_word && phonemes[i - 1].word != no_word) {
            spelled.push_back({" "});  // Kokoro never saw words run together.
        }
        if (phoneme.ipa == "ɹ" && !spelled.empty() && spelled.back().ipa.ends_with("ɹ")) continue;
        // Only the article keeps this vowel.
        if (continues_word || !ends_word) respell(phoneme.ipa, {{"ɐ", "ə"}});
        if (ends_word) respell(phoneme.ipa, {{"ɾ", "t"}});
        respell(phoneme.ipa, both_accents);
        respell(phoneme.ipa, british ? british_only : american);
        spelled.push_back(std::move(phoneme));
    }
    return spelled;
}

}  // namespace rw::voice
