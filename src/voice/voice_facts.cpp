#include "voice/voice_facts.hpp"

#include <algorithm>
#include <format>
#include <map>

namespace rw::voice {

double matched_speed(std::string_view voice) {
    static const std::map<std::string_view, double> speeds{
        {"af_alloy", 0.95},
        {"af_aoede", 0.96},
        {"af_bella", 1.05},
        {"af_heart", 1.00},
        {"af_jessica", 0.84},
        {"af_kore", 1.02},
        {"af_nicole", 1.49},
        {"af_nova", 0.90},
        {"af_river", 0.85},
        {"af_sarah", 0.96},
        {"af_sky", 0.97},
        {"am_adam", 0.94},
        {"am_echo", 0.96},
        {"am_eric", 0.84},
        {"am_fenrir", 1.03},
        {"am_liam", 0.87},
        {"am_michael", 1.16},
        {"am_onyx", 0.89},
        {"am_puck", 0.93},
        {"am_santa", 1.16},
        {"bf_alice", 1.02},
        {"bf_emma", 0.89},
        {"bf_isabella", 0.91},
        {"bf_lily", 0.98},
        {"bm_daniel", 0.92},
        {"bm_fable", 0.88},
        {"bm_george", 1.19},
        {"bm_lewis", 1.13},
        {"en_US-ljspeech-medium", 1.07},
    };
    const auto found = speeds.find(voice);
    return found == speeds.end() ? 1 : found->second;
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
