#pragma once

#include "media/audio_reader.hpp"
#include "tests/support/support.hpp"
#include "voice/recording.hpp"

namespace rw::voice {

using testing::contains;
using testing::fails_with;
using testing::message_of;
using testing::passes;

inline Script script_of(const std::vector<std::string>& sentences, std::string language = "en") {
    Script script{.language = std::move(language)};
    for (const std::string& sentence : sentences) script.sentences.push_back({sentence});
    return script;
}

inline std::vector<Token> tokens_for(std::string_view sentence, std::string_view language = "en") {
    return tokens_of(text::spoken_words(sentence, language));
}

/// Everything that a narration needs, in a folder of its own.
class Studio : public ::testing::Test {
protected:
    Studio() { config.set("models.download", "false"); }

    Narration speak(const Script& script, int attempt = 0) {
        return narrate(script, 0.5, attempt, wav, config, cache, observer);
    }
    Narration speak_with(const Voice& voice, const Script& script, int attempt = 0) {
        return record(voice, script, 0.5, attempt, wav, config, cache, observer);
    }

    void expect_sound(const Narration& narration, const Script& script) const {
        EXPECT_TRUE(passes(check_timings(narration, script, config)));
        EXPECT_TRUE(passes(check_audio(narration, wav, config)));
    }

    std::vector<float> samples() const {
        std::vector<float> all;
        media::AudioReader reader(wav);
        for (auto block = reader.next(); !block.empty(); block = reader.next()) all.append_range(block);
        return all;
    }

    testing::ScratchFolder folder;
    std::filesystem::path wav = folder / "narration.wav";
    Config config = Config::defaults();
    Cache cache{folder / "cache", 1 << 30};
    testing::RecordingObserver observer;
};

}  // namespace rw::voice
