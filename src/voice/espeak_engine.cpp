#include "voice/espeak_engine.hpp"

#include "voice/espeak.hpp"
#include "voice/phonemes.hpp"

namespace rw::voice {
namespace {

class EspeakEngine : public Engine {
public:
    explicit EspeakEngine(std::string_view language)
        : language_(language), voice_(espeak::voice_for(language)) {}

    std::vector<Clip> speak(std::span<const Token> sentence, double speed) const override {
        std::vector<Clip> clips;
        for (const Passage& passage : passages_of(sentence, voice_, language_)) {
            if (!passage.tokens.empty()) clips.push_back(clip_of(passage, speed));
        }
        return clips;
    }

private:
    /// Its word events skip the words that it joins ("of the"), so the phonemes are lined up instead.
    Clip clip_of(const Passage& passage, double speed) const {
        espeak::Sound sound = espeak::speak(text_of(passage.tokens), voice_, speed);
        std::vector<std::string> heard;
        std::vector<WordSpan> spans;
        for (std::size_t i = 0; i < sound.events.size(); ++i) {
            if (sound.events[i].phoneme.empty()) continue;
            const bool is_last = i + 1 == sound.events.size();
            heard.push_back(sound.events[i].phoneme);
            spans.push_back({.start = sound.events[i].sample,
                             .end = is_last ? std::ssize(sound.samples) : sound.events[i + 1].sample});
        }
        const std::vector<std::size_t> words = align_words(heard, passage.phonemes);
        for (std::size_t i = 0; i < spans.size(); ++i) spans[i].word = words[i];
        std::erase_if(spans, [](const WordSpan& span) { return span.word == no_word; });
        return {sound.rate, std::move(sound.samples), std::move(spans)};
    }

    std::string language_;
    std::string voice_;
};

}  // namespace

std::unique_ptr<Engine> open_espeak(std::string_view language) {
    return std::make_unique<EspeakEngine>(language);
}

}  // namespace rw::voice
