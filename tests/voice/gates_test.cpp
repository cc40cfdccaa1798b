#include <algorithm>
#include <ranges>

#include "core/records/format.hpp"
#include "media/wav_writer.hpp"
#include "tests/voice/studio.hpp"

namespace rw::voice {
namespace {

class VoiceGates : public Studio {
protected:
    void SetUp() override {
        config.set("voice.name", "espeak");
        narration = speak(script);
        sound = samples();
    }

    Verdict timings_after(const std::function<void(Narration&)>& plant) const {
        Narration changed = narration;
        plant(changed);
        return check_timings(changed, script, config);
    }

    Verdict audio_after(const std::function<void(std::vector<float>&)>& plant) const {
        std::vector<float> changed = sound;
        plant(changed);
        media::WavWriter writer(wav);
        writer.add(changed);
        writer.finish();
        return check_audio(narration, wav, config);
    }

    Script script = script_of({"Ice floats on the water of a frozen northern lake in winter.", "Go.",
                               "Fish wait below, where the water stays liquid until the spring."});
    Narration narration;
    std::vector<float> sound;
};

TEST_F(VoiceGates, PassWhatIsRight) { expect_sound(narration, script); }

TEST_F(VoiceGates, CatchMissingAndChangedWords) {
    EXPECT_TRUE(fails_with(timings_after([](auto& n) { n.sentences.pop_back(); }), "3 sentences, but 2"));
    EXPECT_TRUE(fails_with(timings_after([](auto& n) { n.sentences[1].text = "Stop."; }), "something else"));
    EXPECT_TRUE(
        fails_with(timings_after([](auto& n) { n.sentences[2].words.clear(); }), "not its written words"));
}

TEST_F(VoiceGates, CatchFrozenAndDisorderedTimes) {
    const auto freeze = [](Narration& n) {
        for (TimedWord& word : n.sentences[2].words)
            word.start_sample = word.end_sample = n.sentences[2].start_sample;
    };
    EXPECT_TRUE(fails_with(timings_after(freeze), "\"Fish\" has no time"));
    EXPECT_TRUE(fails_with(timings_after([](auto& n) { n.sentences[0].words[3].start_sample = 0; }),
                           "before its turn"));
    EXPECT_TRUE(fails_with(timings_after([](auto& n) { n.sentences[1].words[0].end_sample = n.samples; }),
                           "ends after"));
}

TEST_F(VoiceGates, CatchSentencesOffTheFrames) {
    EXPECT_TRUE(fails_with(timings_after([](auto& n) { n.sentences[1].start_sample += 1600; }),
                           "does not start where"));
    EXPECT_TRUE(fails_with(timings_after([](auto& n) { n.sentences[2].end_sample += 1; }), "whole frame"));
    EXPECT_TRUE(fails_with(timings_after([](auto& n) { n.samples += 1; }), "whole frame"));
}

TEST_F(VoiceGates, CatchSoundTooShortForItsText) {
    const auto squeeze = [](Narration& n) {
        for (auto [i, word] : std::views::enumerate(n.sentences[0].words))
            word = {word.text, i * 4000, (i + 1) * 4000};
    };
    EXPECT_TRUE(fails_with(timings_after(squeeze), "its words need about"));
}

TEST_F(VoiceGates, CatchAMissingShortOrSilentFile) {
    EXPECT_TRUE(fails_with(check_audio(narration, folder / "gone.wav", config), "gone.wav"));
    EXPECT_TRUE(fails_with(audio_after([](auto& s) { s.resize(s.size() - 1600); }), "timings cover"));
    EXPECT_TRUE(fails_with(audio_after([](auto& s) { std::ranges::fill(s, 0); }), "nothing is heard"));
}

TEST_F(VoiceGates, CatchAWordThatIsNotHeard) {
    const TimedWord& word = narration.sentences[2].words[7];
    const auto mute = [&](auto& s) { std::fill(&s[word.start_sample - 480], &s[word.end_sample + 480], 0); };
    EXPECT_TRUE(fails_with(audio_after(mute), "silence where \"liquid\""));
}

TEST_F(VoiceGates, CatchTimesThatDriftByThreePercent) {
    for (SpokenSentence& sentence : narration.sentences) {
        for (TimedWord& word : sentence.words)
            word = {word.text, word.start_sample * 97 / 100, word.end_sample * 97 / 100};
    }
    EXPECT_TRUE(fails_with(check_audio(narration, wav, config), "times are off"));
}

TEST_F(VoiceGates, CatchWrongLoudnessAndPeaks) {
    const auto halve = [](std::vector<float>& s) {
        for (float& sample : s) sample /= 2;
    };
    EXPECT_TRUE(fails_with(audio_after(halve), "LUFS"));
    EXPECT_TRUE(fails_with(audio_after([](auto& s) { s[sample_rate] = 1; }), "true peak"));
}

}  // namespace
}  // namespace rw::voice
