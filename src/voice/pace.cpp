#include "voice/pace.hpp"

#include "text/language.hpp"
#include "voice/espeak.hpp"
#include "voice/phonemes.hpp"

namespace rw::voice {
namespace {

/// Seconds for each thing in a sentence. docs/voices.md says how they were fitted.
struct Pace {
    double sentence, vowel, stress, consonant, pause;
};

constexpr Pace english{.sentence = 0.2, .vowel = 0.07, .stress = 0.06, .consonant = 0.06, .pause = 0.2};
constexpr Pace vietnamese{.sentence = 0.1, .vowel = 0.15, .stress = 0.03, .consonant = 0.04, .pause = 0.2};

}  // namespace

double speaking_seconds(std::span<const Token> sentence, std::string_view language) {
    if (sentence.empty()) return 0;
    const std::string_view base = text::base_language(language);
    const Pace& pace = base == "vi" ? vietnamese : english;
    double seconds = pace.sentence;
    for (const Token& token : sentence.first(sentence.size() - 1))
        seconds += token.mark != 0 ? pace.pause : 0;
    for (const std::string& ipa : espeak::phonemes(text_of(sentence), espeak::voice_for(base))) {
        if (ipa == " ") continue;
        seconds += is_vowel(ipa) ? pace.vowel : pace.consonant;
        if (ipa.starts_with("ˈ")) seconds += pace.stress;
    }
    return seconds;
}

}  // namespace rw::voice
