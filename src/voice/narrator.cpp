#include "voice/narrator.hpp"

#include <cmath>
#include <format>

#include "core/error.hpp"
#include "core/records/format.hpp"
#include "voice/mastering.hpp"
#include "voice/pace.hpp"
#include "voice/recording.hpp"

namespace rw::voice {
namespace {

/// Some ten minutes of speech, all of which is in memory at once.
constexpr std::size_t max_sentence_bytes = 10'000;
/// The estimate sees one sentence at a time, so each bears a share of a paragraph's longer pause.
constexpr double sentences_per_paragraph = 3;

void require_speakable(const Script& script) {
    if (script.sentences.empty()) throw BadInput("the script has nothing to say");
    for (const ScriptSentence& sentence : script.sentences) {
        if (sentence.text.size() <= max_sentence_bytes) continue;
        throw BadInput(std::format("the sentence that starts \"{:.40}\" is over {} bytes long; break it up",
                                   sentence.text, max_sentence_bytes));
    }
}

}  // namespace

std::function<double(std::string_view)> duration_estimator(std::string_view language, const Config& config) {
    const double speed = config.number("voice.speed");
    const double gap = std::lerp(config.number("voice.sentence_gap_seconds"),
                                 config.number("voice.paragraph_gap_seconds"), 1 / sentences_per_paragraph);
    const std::string voice = voices_for(language, config).front().name;
    const double padding = samples_per_frame(config) / 2.0 / sample_rate;
    return [=, language = std::string(language)](std::string_view sentence) {
        return (speaking_seconds(tokens_of(text::spoken_words(sentence, language)), language, voice) + gap) /
                   speed +
               padding;
    };
}

Narration narrate(const Script& script, double tail_seconds, int attempt,
                  const std::filesystem::path& wav_file, const Config& config, const Cache& cache,
                  Observer& observer) {
    require_speakable(script);
    const std::vector<Voice> voices = voices_for(script.language, config);
    std::string why_not;
    for (const Voice& voice : voices) {
        try {
            Narration narration =
                record(voice, script, tail_seconds, attempt, wav_file, config, cache, observer);
            if (!why_not.empty())
                observer.substitute({"the voice " + voices.front().name, voice.name, why_not});
            if (!voice.caution.empty()) observer.note(voice.caution);
            return narration;
        } catch (const VoiceUnavailable& error) {
            if (why_not.empty()) why_not = error.what();
        }
    }
    throw std::runtime_error("no voice can be had: " + why_not);
}

}  // namespace rw::voice
