#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace rw::media {

/// A chain of FFmpeg's audio filters, such as "aresample=48000", over interleaved samples.
class AudioFilter {
public:
    AudioFilter(const std::string& chain, int input_rate, int channels = 1);
    ~AudioFilter();

    /// Each returns the samples that have come out since the last call.
    std::vector<float> add(std::span<const float> samples);
    std::vector<float> finish();

    /// A figure that a filter keeps. The chain names the filter as in "ebur128@meter".
    double reading(const char* filter, const char* figure) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// A whole mono sound after the chain.
std::vector<float> filtered(std::span<const float> samples, int input_rate, const std::string& chain);

}  // namespace rw::media
