#include "voice/voice_facts.hpp"

#include <algorithm>
#include <format>
#include <map>

namespace rw::voice {

std::optional<double> matched_speed(std::string_view voice) {
    static const std::map<std::string_view, double> speeds{
        {"af_heart", 1.0},
        {"en_US-ljspeech-medium", 1.0},
    };
    const auto found = speeds.find(voice);
    return found == speeds.end() ? std::nullopt : std::optional(found->second);
}

Terms piper_terms(std::string_view voice) {
    constexpr std::array public_domain{"en_US-ljspeech", "en_US-kristin", "en_US-norman", "en_US-john",
                                       "en_US-bryce",    "en_GB-cori",    "es_ES-carlfm"};
    const std::string_view speaker = voice.substr(0, voice.rfind('-'));
    const auto credit = [&](std::string_view corpus) {
        return std::format("Voice: Piper {}, trained on {} (CC BY 4.0)", voice, corpus);
    };
    if (std::ranges::contains(public_domain, speaker)) return {};
    if (voice.ends_with("-mls-medium")) return {.credit = credit("Multilingual LibriSpeech")};
    if (speaker == "vi_VN-vais1000") {
        return {credit("the VAIS-1000 corpus"),
                std::format(
                    "The licence of {} is in doubt for commercial use: its recordings are CC BY 4.0, but it "
                    "was tuned from a voice that is for research only. `--voice espeak` is free of doubt.",
                    voice)};
    }
    return {.caution =
                std::format("Each Piper voice has its own licence, and some forbid commercial use or ask "
                            "for credit. Read the MODEL_CARD of {} before you post.",
                            voice)};
}

}  // namespace rw::voice
