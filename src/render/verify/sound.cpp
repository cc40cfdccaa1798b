#include <cmath>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "media/audio_reader.hpp"
#include "render/verify/checks.hpp"

namespace rw::render {
namespace {

constexpr int steps_per_second = 200;
constexpr int samples_per_step = sample_rate / steps_per_second;
/// Levels are taken over several steps, which is longer than a voice's pitch period.
constexpr int steps_per_level = 4;
constexpr int stretch_steps = 2 * steps_per_second;
constexpr int max_lag_steps = steps_per_second;
constexpr double silent_lufs = -60;
/// About -50 dB. Quieter stretches hold nothing to compare.
constexpr double audible_level = 0.003;
/// AAC leaves the likeness above 0.99; other speech has about 0.7.
constexpr double min_likeness = 0.96;
/// How much better another lag must fit before it is believed.
constexpr double clearly_better = 0.005;
/// AAC can raise the peaks of sound that was limited to the ceiling.
constexpr double codec_overshoot_db = 1.0;
constexpr double max_length_error_seconds = 0.1;

/// How loud a sound is over time, which lossy coding keeps.
class Envelope {
public:
    void add(std::span<const float> samples) {
        for (const float sample : samples) {
            energy_ += sample * sample;
            if (++samples_ % samples_per_step == 0) energies_.push_back(std::exchange(energy_, 0.0F));
        }
    }

    double seconds() const { return static_cast<double>(samples_) / sample_rate; }
    int steps() const { return static_cast<int>(energies_.size()); }

    /// Root mean square at each step from `first` on, with silence before the start and after the end.
    std::vector<double> levels(int first, int count) const {
        std::vector<double> levels(count);
        for (int i = 0; i < count; ++i) {
            const int end = std::min(first + i + steps_per_level, steps());
            for (int step = std::max(first + i, 0); step < end; ++step) levels[i] += energies_[step];
            levels[i] = std::sqrt(levels[i] / (steps_per_level * samples_per_step));
        }
        return levels;
    }

private:
    std::vector<float> energies_;
    float energy_ = 0;
    std::int64_t samples_ = 0;
};

/// The cosine between the two: 1 when one is the other at any gain.
double likeness(std::span<const double> wanted, std::span<const double> heard) {
    double both = 0;
    double wanted_only = 0;
    double heard_only = 0;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        both += wanted[i] * heard[i];
        wanted_only += wanted[i] * wanted[i];
        heard_only += heard[i] * heard[i];
    }
    return both > 0 ? both / std::sqrt(wanted_only * heard_only) : 0;
}

bool audible(std::span<const double> levels) {
    double energy = 0;
    for (const double level : levels) energy += level * level;
    return std::sqrt(energy / static_cast<double>(levels.size())) >= audible_level;
}

/// `start` is the step at which the video's sound begins.
void check_stretch(const Envelope& narration, const Envelope& sound, int start, int first, int allowed_lag) {
    const std::vector<double> wanted = narration.levels(first, stretch_steps);
    const std::vector<double> around =
        sound.levels(first - start - max_lag_steps, stretch_steps + 2 * max_lag_steps);
    const auto heard = [&](int lag) { return std::span(around).subspan(max_lag_steps + lag, stretch_steps); };
    if (!audible(wanted) && !audible(heard(0))) return;

    double best_allowed = 0;
    double best = 0;
    int best_lag = 0;
    for (int lag = -max_lag_steps; lag <= max_lag_steps; ++lag) {
        const double fit = likeness(wanted, heard(lag));
        if (std::abs(lag) <= allowed_lag) best_allowed = std::max(best_allowed, fit);
        if (fit > best) std::tie(best, best_lag) = std::pair(fit, lag);
    }
    const int second = first / steps_per_second;
    if (best >= min_likeness && best > best_allowed + clearly_better) {
        throw Fault("the sound is out of sync: {} ms {} from {} s on",
                    std::abs(best_lag) * 1000 / steps_per_second, best_lag > 0 ? "late" : "early", second);
    }
    if (best_allowed < min_likeness) {
        throw Fault("the sound between {} s and {} s is {}", second,
                    second + stretch_steps / steps_per_second,
                    audible(heard(0)) ? "not the narration, or out of sync with it"
                                      : "silent, but the narration is not");
    }
}

void check_loudness(const media::Loudness& loudness, double seconds, const Config& config) {
    if (loudness.lufs < silent_lufs) throw Fault("the audio is silent");
    if (!media::is_on_target(loudness, seconds, config)) {
        throw Fault("the loudness is {:.1f} LUFS, not {:.1f}", loudness.lufs,
                    config.number("sound.loudness_lufs"));
    }
    if (const double ceiling = config.number("sound.max_true_peak_db");
        loudness.true_peak_db > ceiling + codec_overshoot_db) {
        throw Fault("the sound's true peak is {:.1f} dB, over the ceiling of {:.1f}", loudness.true_peak_db,
                    ceiling);
    }
}

void for_each_block(const std::filesystem::path& file, const auto& take) {
    try {
        media::AudioReader reader(file);
        for (auto samples = reader.next(); !samples.empty(); samples = reader.next()) take(samples);
    } catch (const BadInput& error) {
        throw Fault("{}", error.what());
    }
}

}  // namespace

media::Loudness check_sound(const std::filesystem::path& video, double start_seconds, const Reel& reel,
                            const std::filesystem::path& narration, const Config& config) {
    media::LoudnessMeter meter;
    Envelope heard;
    for_each_block(video, [&](std::span<const float> samples) {
        meter.add(samples);
        heard.add(samples);
    });
    const media::Loudness loudness = meter.finish();
    check_loudness(loudness, heard.seconds(), config);

    Envelope wanted;
    for_each_block(narration, [&](std::span<const float> samples) { wanted.add(samples); });
    const auto start = static_cast<int>(std::lround(start_seconds * steps_per_second));
    const int allowed_lag = config.integer("render.max_sync_error_ms") * steps_per_second / 1000;
    for (int first = 0; first < wanted.steps(); first += stretch_steps) {
        check_stretch(wanted, heard, start, first, allowed_lag);
    }
    if (const double seconds = reel.format().seconds(reel.frames());
        std::abs(heard.seconds() - seconds) > max_length_error_seconds) {
        throw Fault("the audio's duration is {:.2f} s, not {:.2f} s", heard.seconds(), seconds);
    }
    return loudness;
}

}  // namespace rw::render
