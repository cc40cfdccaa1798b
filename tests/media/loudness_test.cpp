#include "media/loudness.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>

#include "core/records/format.hpp"
#include "media/audio_filter.hpp"
#include "media/audio_reader.hpp"
#include "media/wav_writer.hpp"
#include "tests/support/support.hpp"

namespace rw::media {
namespace {

std::vector<float> tone(double hertz, double level, double seconds, double phase = 0) {
    std::vector<float> samples(std::lround(seconds * sample_rate));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i] =
            static_cast<float>(level * std::sin(2 * std::numbers::pi * hertz * i / sample_rate + phase));
    }
    return samples;
}

Loudness measured(std::span<const float> samples, int channels = 1) {
    LoudnessMeter meter(channels);
    for (const auto block : std::views::chunk(samples, 1000)) meter.add(block);
    return meter.finish();
}

TEST(Loudness, AToneReadsAsTheStandardSays) {
    const auto mono = tone(997, 0.1, 2);
    EXPECT_NEAR(measured(mono).lufs, -23.01, 0.1);
    EXPECT_NEAR(measured(mono).true_peak_db, -20, 0.1);
    EXPECT_NEAR(integrated_lufs(mono), -23.01, 0.1);

    std::vector<float> stereo;
    for (const float sample : mono) stereo.insert(stereo.end(), 2, sample);
    EXPECT_NEAR(measured(stereo, 2).lufs, -20, 0.1);
}

TEST(Loudness, FindsThePeakBetweenSamples) {
    EXPECT_NEAR(measured(tone(sample_rate / 4.0, 0.5, 1, std::numbers::pi / 4)).true_peak_db, -6, 0.7);
}

TEST(Loudness, SilenceAndScrapsOfSoundDoNotReadAsFullScale) {
    for (const std::size_t size : {0, 100, sample_rate}) {
        const Loudness silence = measured(std::vector<float>(size));
        EXPECT_EQ(silence.lufs, -70);
        EXPECT_EQ(silence.true_peak_db, -70);
    }
    EXPECT_NEAR(measured(tone(997, 0.1, 0.1)).lufs, -29, 0.5);
}

TEST(AudioFilter, ResamplingKeepsTheLengthAndTheTime) {
    std::vector<float> click(22050);
    click[11025] = 1;
    const auto resampled = filtered(click, 22050, "aresample=48000");
    EXPECT_EQ(resampled.size(), 48000);
    EXPECT_EQ(std::ranges::max_element(resampled) - resampled.begin(), 24000);
}

TEST(WavWriter, WhatIsWrittenReadsBackWithOverloadClipped) {
    const testing::ScratchFolder folder;
    const auto file = folder / "Gấu's take: 1.wav";
    const auto sound = tone(440, 1.5, 0.2);
    WavWriter writer(file);
    writer.add(std::span(sound).first(1000));
    writer.add(std::span(sound).subspan(1000));
    writer.finish();

    std::vector<float> read;
    AudioReader reader(file);
    for (auto block = reader.next(); !block.empty(); block = reader.next()) read.append_range(block);
    ASSERT_EQ(read.size(), sound.size());
    for (std::size_t i = 0; i < read.size(); ++i)
        ASSERT_NEAR(read[i], std::clamp(sound[i], -1.0F, 1.0F), 1e-4);
}

TEST(WavWriter, AnUnfinishedFileLeavesNothingBehind) {
    const testing::ScratchFolder folder;
    WavWriter(folder / "a.wav").add(tone(440, 0.5, 0.1));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace rw::media
