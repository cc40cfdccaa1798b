#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>

#include "core/error.hpp"
#include "core/records/format.hpp"
#include "media/audio_reader.hpp"
#include "media/loudness.hpp"
#include "text/segment.hpp"
#include "voice/mastering.hpp"
#include "voice/narrator.hpp"
#include "voice/pace.hpp"

namespace rw::voice {
namespace {

constexpr double shortest_word_seconds = 0.02;
/// How far a sentence's length may be from what its sounds need, as a factor and then in seconds.
constexpr double length_factor = 1.6;
constexpr double length_slack_seconds = 0.5;

constexpr std::int64_t window = sample_rate / 100;
/// A window this far under the target loudness holds no speech.
constexpr double quiet_below_target_db = 32;
/// A shorter word may be no more than a closure of the lips.
constexpr double always_audible_seconds = 0.15;
/// How much sound may lie outside a sentence's words before its times count as wrong.
constexpr double max_stray_seconds = 0.12;

double seconds(std::int64_t samples) { return static_cast<double>(samples) / sample_rate; }

/// Each of these says what is wrong with a sentence, or nothing.
using Fault = std::optional<std::string>;

Fault word_fault(const SpokenSentence& sentence, std::string_view language) {
    if (!std::ranges::equal(sentence.words, text::split_words(sentence.text, language), {},
                            &TimedWord::text)) {
        return "its timed words are not its written words";
    }
    std::int64_t position = sentence.start_sample;
    for (const TimedWord& word : sentence.words) {
        if (seconds(word.end_sample - word.start_sample) < shortest_word_seconds) {
            return std::format("\"{}\" has no time of its own", word.text);
        }
        if (word.start_sample < position) return std::format("\"{}\" starts before its turn", word.text);
        if (word.end_sample > sentence.end_sample)
            return std::format("\"{}\" ends after its sentence", word.text);
        position = word.end_sample;
    }
    return std::nullopt;
}

Fault length_fault(const SpokenSentence& sentence, std::string_view language, std::string_view voice,
                   double speed) {
    if (sentence.words.empty()) return std::nullopt;
    const double expected =
        speaking_seconds(tokens_of(text::spoken_words(sentence.text, language)), language, voice) / speed;
    const double found = seconds(sentence.words.back().end_sample - sentence.words.front().start_sample);
    if (found > expected / length_factor - length_slack_seconds &&
        found < expected * length_factor + length_slack_seconds) {
        return std::nullopt;
    }
    return std::format("it lasts {:.1f} s, but its words need about {:.1f} s", found, expected);
}

Verdict fail_at(std::size_t index, const SpokenSentence& sentence, std::string_view fault) {
    return Verdict::fail(std::format("sentence {} (\"{:.60}\"): {}", index + 1, sentence.text, fault));
}

struct Measurement {
    std::int64_t samples = 0;
    media::Loudness loudness;
    /// For each window, whether it holds sound.
    std::vector<bool> sounding;

    double sounding_seconds(std::int64_t start, std::int64_t end) const {
        const auto at = [&](std::int64_t sample) {
            return sounding.begin() + std::clamp<std::int64_t>(sample / window, 0, std::ssize(sounding));
        };
        return seconds(std::count(at(start), at(std::max(start, end)), true) * window);
    }
};

Measurement measure(const std::filesystem::path& file, double quiet_db) {
    const double quiet_energy = std::pow(10, quiet_db / 10) * window;
    Measurement result;
    media::AudioReader reader(file);
    media::LoudnessMeter meter;
    double energy = 0;
    for (auto block = reader.next(); !block.empty(); block = reader.next()) {
        meter.add(block);
        for (const float sample : block) {
            energy += sample * sample;
            if (++result.samples % window == 0)
                result.sounding.push_back(std::exchange(energy, 0) > quiet_energy);
        }
    }
    result.loudness = meter.finish();
    return result;
}

Fault sound_fault(const SpokenSentence& sentence, const Measurement& sound) {
    if (sentence.words.empty()) return std::nullopt;
    const std::int64_t start = sentence.words.front().start_sample;
    const std::int64_t end = sentence.words.back().end_sample;
    if (sound.sounding_seconds(start, end) == 0) return "nothing is heard for it";
    for (const TimedWord& word : sentence.words) {
        if (seconds(word.end_sample - word.start_sample) >= always_audible_seconds &&
            sound.sounding_seconds(word.start_sample, word.end_sample) == 0) {
            return std::format("there is silence where \"{}\" should be, at {:.2f} s", word.text,
                               seconds(word.start_sample));
        }
    }
    const double stray = sound.sounding_seconds(sentence.start_sample, start) +
                         sound.sounding_seconds(end, sentence.end_sample);
    if (stray > max_stray_seconds)
        return std::format("{:.2f} s of sound lies outside its words, so their times are off", stray);
    return std::nullopt;
}

Verdict judge(const Measurement& sound, const Narration& narration, const Config& config) {
    if (sound.samples != narration.samples) {
        return Verdict::fail(std::format("the sound lasts {:.3f} s, but its timings cover {:.3f} s",
                                         seconds(sound.samples), seconds(narration.samples)));
    }
    for (const auto& [index, sentence] : std::views::enumerate(narration.sentences)) {
        if (const Fault fault = sound_fault(sentence, sound)) return fail_at(index, sentence, *fault);
    }
    const auto [lufs, peak] = sound.loudness;
    if (!media::is_on_target(sound.loudness, seconds(sound.samples), config)) {
        return Verdict::fail(std::format("the loudness is {:.1f} LUFS, but sound.loudness_lufs is {:.1f}",
                                         lufs, config.number("sound.loudness_lufs")));
    }
    if (const double limit = config.number("sound.max_true_peak_db"); peak > limit) {
        return Verdict::fail(
            std::format("the true peak is {:.1f} dB, over sound.max_true_peak_db, {:.1f}", peak, limit));
    }
    return Verdict::pass(
        std::format("{:.1f} s at {:.1f} LUFS with a true peak of {:.1f} dB, and speech where the words are",
                    seconds(sound.samples), lufs, peak));
}

}  // namespace

Verdict check_timings(const Narration& narration, const Script& script, const Config& config) {
    if (narration.sentences.size() != script.sentences.size()) {
        return Verdict::fail(std::format("the script has {} sentences, but {} were spoken",
                                         script.sentences.size(), narration.sentences.size()));
    }
    const int frame = samples_per_frame(config);
    std::int64_t position = 0;
    std::size_t words = 0;
    for (const auto& [index, sentence] : std::views::enumerate(narration.sentences)) {
        Fault fault;
        if (sentence.text != script.sentences[index].text) fault = "the script says something else there";
        if (!fault && sentence.start_sample != position)
            fault = "it does not start where the one before it ends";
        if (!fault && sentence.end_sample % frame != 0) fault = "it does not end on a whole frame";
        if (!fault) fault = word_fault(sentence, script.language);
        if (!fault)
            fault = length_fault(sentence, script.language, narration.voice, config.number("voice.speed"));
        if (fault) return fail_at(index, sentence, *fault);
        position = sentence.end_sample;
        words += sentence.words.size();
    }
    if (narration.samples < position || narration.samples % frame != 0) {
        return Verdict::fail("the narration does not end on a whole frame after its last sentence");
    }
    return Verdict::pass(
        std::format("{} words in {} sentences have times in order", words, narration.sentences.size()));
}

Verdict check_audio(const Narration& narration, const std::filesystem::path& wav_file, const Config& config) {
    try {
        return judge(measure(wav_file, config.number("sound.loudness_lufs") - quiet_below_target_db),
                     narration, config);
    } catch (const BadInput& unreadable) {
        return Verdict::fail(unreadable.what());
    }
}

}  // namespace rw::voice
