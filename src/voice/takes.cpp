#include "voice/takes.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <format>
#include <nlohmann/json.hpp>

#include "core/hash.hpp"
#include "core/json.hpp"
#include "voice/espeak.hpp"
#include "voice/mastering.hpp"
#include "voice/pace.hpp"

namespace rw::voice {
namespace {

/// Raise this with any change to how text becomes an engine's sound.
constexpr int take_version = 3;
constexpr int tries_for_whole_sound = 3;
/// The engines are deterministic, so another take needs another speed.
constexpr double slowing_per_take = 0.01;

std::string key_of(const TakeRequest& request) {
    Hasher hasher;
    hasher.add("speech").add(take_version).add(espeak::version()).add(request.language).add(request.speed);
    hasher.add(request.voice.name).add(request.voice.revision).add(request.voice.matched_speed);
    for (const Token& token : request.tokens) hasher.add(token.text).add(token.word).add(token.mark);
    return hasher.hex();
}

template <class Item>
Json packed(const std::vector<Item>& items) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(items.data());
    return Json::binary({bytes, bytes + items.size() * sizeof(Item)});
}

template <class Item>
std::vector<Item> unpacked(const Json& json) {
    const auto& bytes = json.get_binary();
    std::vector<Item> items(bytes.size() / sizeof(Item));
    std::ranges::copy(bytes, reinterpret_cast<std::uint8_t*>(items.data()));
    return items;
}

std::string encoded(const std::vector<Clip>& clips) {
    Json json = Json::array();
    for (const Clip& clip : clips)
        json.push_back({clip.rate, packed(clip.samples), packed(clip.spans), clip.unmapped});
    std::string bytes;
    Json::to_cbor(json, bytes);
    return bytes;
}

std::vector<Clip> decoded(const std::string& bytes) {
    std::vector<Clip> clips;
    for (const Json& clip : Json::from_cbor(bytes)) {
        clips.push_back({clip[0], unpacked<float>(clip[1]), unpacked<WordSpan>(clip[2]), clip[3]});
    }
    return clips;
}

bool is_whole(const Clip& clip) {
    return (clip.spans.empty() || clip.spans.back().end <= std::ssize(clip.samples)) &&
           std::ranges::all_of(clip.samples, [](float sample) { return std::isfinite(sample); });
}

std::vector<Clip> speak_at_pace(const TakeRequest& request, double speed, const Engine& engine) {
    const double engine_speed = request.voice.matched_speed * speed;
    std::vector<Clip> clips = engine.speak(request.tokens, engine_speed);
    const double wanted = speaking_seconds(request.tokens, request.language, request.voice.name) / speed;
    const double found = heard_seconds(clips);
    if (std::abs(found - wanted) <= request.voice.max_drift_seconds) return clips;
    return engine.speak(request.tokens, engine_speed * std::clamp(found / wanted, 0.65, 1.6));
}

}  // namespace

std::optional<std::vector<Clip>> cached_take(const TakeRequest& request, const Cache& cache) {
    return cache.load(key_of(request)).transform(decoded);
}

std::vector<Clip> new_take(const TakeRequest& request, int attempt, const Engine& engine,
                           const Cache& cache) {
    if (request.tokens.empty()) return {};
    for (int take = attempt; take < attempt + tries_for_whole_sound; ++take) {
        std::vector<Clip> clips =
            speak_at_pace(request, request.speed / (1 + slowing_per_take * take), engine);
        if (!std::ranges::all_of(clips, is_whole)) continue;
        cache.store(key_of(request), encoded(clips));
        return clips;
    }
    throw std::runtime_error(std::format("the voice {} keeps giving broken or cut-off sound for \"{}\"",
                                         request.voice.name, text_of(request.tokens)));
}

}  // namespace rw::voice
