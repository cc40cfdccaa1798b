#include <hwy/targets.h>

#include <cmath>
#include <random>

#include "tests/voice/studio.hpp"
#include "voice/kokoro.hpp"
#include "voice/onnx/kernels.hpp"
#include "voice/onnx/speech_model.hpp"

namespace rw::voice {
namespace {

std::vector<float> noise(std::size_t count) {
    std::mt19937 generator(count);
    std::normal_distribution<float> normal;
    std::vector<float> values(count);
    for (float& value : values) value = normal(generator);
    return values;
}

double decibels_above_error(const std::vector<float>& exact, const std::vector<float>& found) {
    double signal = 0;
    double error = 1e-30;
    for (std::size_t i = 0; i < exact.size(); ++i) {
        signal += exact[i] * exact[i];
        error += std::pow(exact[i] - found.at(i), 2);
    }
    return 10 * std::log10(signal / error);
}

void on_every_instruction_set(const std::function<void()>& check) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

struct Shape {
    int outputs, inputs, taps, dilation, length;
};

void expect_convolution(const Shape& shape, const std::vector<float>& weights,
                        const std::vector<float>& input) {
    const auto [outputs, inputs, taps, dilation, length] = shape;
    const std::vector<float> biases = noise(outputs);
    std::vector<float> exact(outputs * length);
    for (int i = 0; i < outputs * length; ++i) {
        double sum = biases[i / length];
        for (int j = 0; j < inputs * taps; ++j) {
            const int time = i % length + (j % taps - taps / 2) * dilation;
            if (time >= 0 && time < length)
                sum += weights[i / length * inputs * taps + j] * input[j / taps * length + time];
        }
        exact[i] = static_cast<float>(sum);
    }
    on_every_instruction_set([&] {
        const Convolution layer(weights, biases, outputs, inputs, dilation);
        std::vector<float> found(exact.size());
        for (std::size_t tile = 0; tile * Convolution::tile_length < std::size_t(length); ++tile) {
            layer.apply(input.data(), found.data(), length, tile);
        }
        EXPECT_GT(decibels_above_error(exact, found), 50);
    });
}

TEST(Kernels, ConvolutionMatchesItsDefinitionAtAwkwardSizes) {
    for (const Shape& shape :
         {Shape{1, 1, 1, 1, 1}, Shape{11, 5, 11, 5, 7}, Shape{8, 16, 7, 3, 384}, Shape{9, 3, 3, 12, 801}}) {
        expect_convolution(shape, noise(shape.outputs * shape.inputs * shape.taps),
                           noise(shape.inputs * shape.length));
    }
}

TEST(Kernels, ConvolutionCannotOverflow) {
    expect_convolution({2, 100, 11, 1, 40}, std::vector<float>(2200, 3), std::vector<float>(4000, -50));
}

std::filesystem::path kokoro_model() {
    Observer nobody;
    Config config = Config::defaults();
    config.set("models.download", "false");
    return models::ModelStore(config).fetch(kokoro_files().front(), nobody).value_or("");
}

TEST(SpeechModel, KokoroSoundsTheSameWithTheFastOperators) {
    const auto file = kokoro_model();
    if (file.empty()) GTEST_SKIP() << "Kokoro is not on this machine";
    const ModelText text{.ids = {0, 156, 25, 61, 4, 0}, .words = {no_word, 0, 0, 0, no_word, no_word}};
    std::vector<float> style = noise(256);
    for (float& value : style) value /= 20;
    const float speed = 1;
    const std::array inputs{tensor_of(text.ids.data(), {1, 6}), tensor_of(style.data(), {1, 256}),
                            tensor_of(&speed, {1})};
    const auto speak = [&](const char* prefix, int frame) {
        return SpeechModel(OnnxGraph(file), {"Round", prefix, 24000, frame, 0}, 1)
            .speak(text, inputs)
            .samples;
    };
    const double margin = decibels_above_error(speak("no such node", 600), speak("/decoder/", 600));
    EXPECT_GT(margin, 30);
    EXPECT_LT(margin, 200) << "the fast operators were not used";
    EXPECT_TRUE(
        contains(message_of<std::runtime_error>([&] { speak("/decoder/", 300); }), "durations add up"));
}

TEST(OnnxGraph, RefusesWhatIsNoModel) {
    const testing::ScratchFolder folder;
    for (const std::string_view bytes : {"<html>Not found</html>", "\x3a\xff\x7f cut short", "\x08\x07"}) {
        const auto file = folder.write("model.onnx", bytes);
        EXPECT_TRUE(
            contains(message_of<std::runtime_error>([&] { return OnnxGraph(file); }), "not an ONNX model"));
    }
}

}  // namespace
}  // namespace rw::voice
