#include <cmath>
#include <cstdint>

#include "core/error.hpp"
#include "core/records/format.hpp"
#include "media/audio_reader.hpp"
#include "media/image.hpp"
#include "tests/support/support.hpp"

namespace rw::media {
namespace {

using namespace rw::testing;

/// One second of Sun audio, whose header is six big-endian words: a steady quarter of full scale.
std::string steady_au(std::uint32_t rate, std::uint32_t channels) {
    constexpr std::uint32_t linear_16_bit = 3;
    std::string bytes = ".snd";
    for (const std::uint32_t word : {24U, rate * channels * 2, linear_16_bit, rate, channels}) {
        for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(word >> shift);
    }
    for (std::uint32_t i = 0; i < rate * channels; ++i) bytes += {'\x20', '\0'};
    return bytes;
}

std::vector<float> read_all(const std::filesystem::path& file) {
    std::vector<float> samples;
    AudioReader reader(file);
    for (auto block = reader.next(); !block.empty(); block = reader.next()) samples.append_range(block);
    EXPECT_TRUE(reader.next().empty());
    return samples;
}

TEST(AudioReader, GivesMonoAtTheNarrationsRateToTheLastSample) {
    const ScratchFolder folder;
    const std::vector<float> mono = read_all(folder.write("giọng: 1.au", steady_au(22050, 1)));
    ASSERT_EQ(mono.size(), sample_rate);
    EXPECT_NEAR(mono[1000], 0.25, 0.001);

    // Two equal channels are 3 dB louder than one, and stay so.
    const std::vector<float> stereo = read_all(folder.write("stereo.au", steady_au(44100, 2)));
    ASSERT_EQ(stereo.size(), sample_rate);
    EXPECT_NEAR(stereo[1000], 0.25 * std::sqrt(2), 0.001);
}

TEST(AudioReader, NamesAFileWithNoSound) {
    const ScratchFolder folder;
    const auto refusal = [](const std::filesystem::path& file) {
        return message_of<BadInput>([&] { read_all(file); });
    };
    EXPECT_TRUE(contains(refusal(folder / "missing.wav"), "missing.wav"));
    EXPECT_TRUE(contains(refusal(folder.write("empty.wav", "")), "empty.wav"));
    EXPECT_TRUE(contains(refusal(folder.write("still.png", encode_png({8, 8}))), "still.png has no sound"));
}

TEST(Image, ResizingKeepsColoursInTheirPlaces) {
    Image image{64, 64};
    std::fill(image.row(0), image.row(32), 0xFF00B140);
    std::fill(image.row(32), image.row(64), 0xFFFF0000);
    const Image small = resized(image, 16, 16);
    for (const int shift : {0, 8, 16, 24}) {
        EXPECT_NEAR(small.row(2)[5] >> shift & 0xFF, image.row(0)[0] >> shift & 0xFF, 1);
        EXPECT_NEAR(small.row(13)[5] >> shift & 0xFF, image.row(63)[0] >> shift & 0xFF, 1);
    }
}

}  // namespace
}  // namespace rw::media
