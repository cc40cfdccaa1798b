#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

/// The arithmetic that takes most of a neural voice's time, vectorised for the processor at hand.
/// Signals are stored one channel after another.
namespace rw::voice {

/// A convolution over time that keeps the length, worked in 16-bit integers: processors multiply
/// twice as many of those at once as floats, and the error stays some 50 dB under the signal.
struct Convolution {
    /// `weights` are ordered by output channel, input channel and tap. `biases` may be empty.
    Convolution(std::span<const float> weights, std::span<const float> biases, std::size_t outputs,
                std::size_t inputs, std::size_t dilation);

    /// The signal is worked in tiles of this length, which are independent of each other.
    static constexpr std::size_t tile_length = 384;
    void apply(const float* input, float* output, std::size_t length, std::size_t tile) const;

    std::size_t outputs, inputs, taps, dilation;
    /// By group of output channels, pair of input channels, tap, channel in the group and one of the pair.
    std::vector<std::int16_t> packed;
    /// For each output channel, what one step of its weights is worth.
    std::vector<float> steps;
    std::vector<float> biases;
};

/// Brings one channel to mean `shift` and deviation `gain`, then applies x + sin²(alpha x) / alpha.
void normalise_and_snake(std::span<const float> input, float* output, float gain, float shift, float alpha);

}  // namespace rw::voice
