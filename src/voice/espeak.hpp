#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// The espeak-ng library, loaded on first use. Any thread may call these; the calls take turns.
/// Each throws std::runtime_error, saying how to install it, when it is missing.
namespace rw::voice::espeak {

std::string version();

/// The voice for a language tag; "" when it has none. Plain "en" is American.
std::string voice_for(std::string_view language);

/// The IPA of the text, one phoneme with its stress or tone in each entry, and " " between words.
std::vector<std::string> phonemes(const std::string& text, const std::string& voice);

struct Event {
    /// As `phonemes` gives it, without stress or tone; "" where a pause starts.
    std::string phoneme;
    std::int64_t sample = 0;
};

struct Sound {
    int rate = 0;
    std::vector<float> samples;
    std::vector<Event> events;
};

Sound speak(const std::string& text, const std::string& voice, double speed);

}  // namespace rw::voice::espeak
