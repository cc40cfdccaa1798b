#include "voice/onnx/kernels.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "voice/onnx/kernels.cpp"
// These would add to the build's time and nothing to the speed.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_ZEN4 | HWY_AVX3_SPR | HWY_AVX10_2 | HWY_ALL_SVE)
#include <hwy/foreach_target.h>
// Highway's headers must follow foreach_target.h.
#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rw::voice::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> floats;
constexpr hn::RebindToSigned<decltype(floats)> sums;
constexpr hn::RepartitionToNarrow<decltype(sums)> shorts;
constexpr std::size_t lanes = hn::MaxLanes(floats);

constexpr std::size_t group_size = 8;
/// The block of sums that stays in registers: output channels by vectors of time.
constexpr std::size_t block_rows = HWY_REGISTERS >= 32 ? 8 : 4;
constexpr std::size_t block_vectors = HWY_REGISTERS >= 32 ? 3 : 2;
static_assert(Convolution::tile_length % (block_vectors * lanes) == 0);

/// The largest sample becomes this. Weights are then scaled so that no sum can overflow.
constexpr float sample_range = 4095;

/// Calls `use(position, values, count)` for each vector of the signal; the last is filled with zeros.
HWY_INLINE void for_each_vector(std::span<const float> signal, const auto& use) {
    std::size_t i = 0;
    for (; i + lanes <= signal.size(); i += lanes) use(i, hn::LoadU(floats, &signal[i]), lanes);
    if (const std::size_t rest = signal.size() - i; rest > 0)
        use(i, hn::LoadN(floats, &signal[i], rest), rest);
}

float largest_magnitude(std::span<const float> values) {
    auto largest = hn::Set(floats, 1e-20F);
    for_each_vector(values,
                    [&](auto, auto value, auto) HWY_ATTR { largest = hn::Max(largest, hn::Abs(value)); });
    return hn::ReduceMax(floats, largest);
}

std::size_t pair_count(const Convolution& layer) { return (layer.inputs + 1) / 2; }

void pack_weights(Convolution& layer, std::span<const float> weights) {
    const std::size_t row_size = layer.inputs * layer.taps;
    const std::size_t group_values = pair_count(layer) * layer.taps * group_size * 2;
    layer.packed.resize(hwy::DivCeil(layer.outputs, group_size) * group_values);
    std::vector<std::int32_t> rounded(row_size + lanes);
    for (std::size_t output = 0; output < layer.outputs; ++output) {
        const auto row = weights.subspan(output * row_size, row_size);
        auto total = hn::Zero(floats);
        for_each_vector(row,
                        [&](auto, auto value, auto) HWY_ATTR { total = hn::Add(total, hn::Abs(value)); });
        const float largest_total = std::numeric_limits<std::int32_t>::max() / sample_range - row_size;
        const float step =
            std::max(hn::ReduceSum(floats, total) / largest_total, largest_magnitude(row) / 32767);
        layer.steps.push_back(step);
        for_each_vector(row, [&](std::size_t i, auto value, auto) HWY_ATTR {
            hn::StoreU(hn::NearestInt(hn::Mul(value, hn::Set(floats, 1 / step))), sums, &rounded[i]);
        });
        std::int16_t* packed = &layer.packed[output / group_size * group_values + output % group_size * 2];
        for (std::size_t input = 0, i = 0; input < layer.inputs; ++input) {
            std::int16_t* first_tap = packed + input / 2 * layer.taps * group_size * 2 + input % 2;
            for (std::size_t tap = 0; tap < layer.taps; ++tap) {
                first_tap[tap * group_size * 2] = static_cast<std::int16_t>(rounded[i++]);
            }
        }
    }
}

/// A tile and the margins that its taps reach, with two channels in each 32-bit value.
struct Tile {
    std::vector<std::int32_t> pairs;
    std::size_t stride = 0;
    float step = 0;
};

void pack_tile(const Convolution& layer, const float* input, std::size_t length, std::size_t start,
               Tile& tile) {
    const std::size_t margin = layer.taps / 2 * layer.dilation;
    const std::size_t first = start - std::min(start, margin);
    const std::size_t count = std::min(length, start + Convolution::tile_length + margin) - first;
    const auto channel = [&](std::size_t index) { return std::span(input + index * length + first, count); };
    float largest = 0;
    for (std::size_t i = 0; i < layer.inputs; ++i) largest = std::max(largest, largest_magnitude(channel(i)));

    tile.step = largest / sample_range;
    tile.stride = hwy::RoundUpTo(Convolution::tile_length + 2 * margin, lanes) + lanes;
    tile.pairs.assign(pair_count(layer) * tile.stride, 0);
    const auto scale = hn::Set(floats, 1 / tile.step);
    for (std::size_t i = 0; i < layer.inputs; ++i) {
        std::int32_t* row = &tile.pairs[i / 2 * tile.stride + margin + first - start];
        for_each_vector(channel(i), [&](std::size_t at, auto value, auto) HWY_ATTR {
            const auto whole = hn::NearestInt(hn::Mul(value, scale));
            const auto half = i % 2 == 0 ? hn::And(whole, hn::Set(sums, 0xFFFF)) : hn::ShiftLeft<16>(whole);
            hn::StoreU(hn::Or(half, hn::LoadU(sums, row + at)), sums, row + at);
        });
    }
}

using Block = std::int32_t[block_rows][block_vectors * lanes];

HWY_NOINLINE void multiply_block(const Convolution& layer, const std::int16_t* weights,
                                 const std::int32_t* samples, std::size_t stride, Block& block) {
    // Some processors keep a second sum for the odd lanes; on the others it is compiled away.
    hn::Vec<decltype(sums)> even[block_rows * block_vectors];
    hn::Vec<decltype(sums)> odd[block_rows * block_vectors];
    HWY_UNROLL(24)
    for (std::size_t i = 0; i < block_rows * block_vectors; ++i) even[i] = odd[i] = hn::Zero(sums);
    const std::size_t reach = layer.taps * layer.dilation;
    std::size_t offset = 0;
    for (std::size_t steps = pair_count(layer) * layer.taps; steps > 0; --steps, weights += group_size * 2) {
        HWY_UNROLL(8)
        for (std::size_t row = 0; row < block_rows; ++row) {
            std::int32_t pair = 0;
            std::memcpy(&pair, weights + row * 2, sizeof pair);
            const auto weight = hn::BitCast(shorts, hn::Set(sums, pair));
            HWY_UNROLL(3)
            for (std::size_t column = 0; column < block_vectors; ++column) {
                const auto values = hn::BitCast(shorts, hn::LoadU(sums, samples + offset + column * lanes));
                const std::size_t i = row * block_vectors + column;
                even[i] = hn::ReorderWidenMulAccumulate(sums, values, weight, even[i], odd[i]);
            }
        }
        offset += layer.dilation;
        if (offset == reach) {
            offset = 0;
            samples += stride;
        }
    }
    HWY_UNROLL(24)
    for (std::size_t i = 0; i < block_rows * block_vectors; ++i) {
        hn::StoreU(hn::RearrangeToOddPlusEven(even[i], odd[i]), sums,
                   &block[i / block_vectors][i % block_vectors * lanes]);
    }
}

void convolve(const Convolution& layer, const float* input, float* output, std::size_t length,
              std::size_t start) {
    thread_local Tile tile;
    pack_tile(layer, input, length, start, tile);
    const std::size_t count = std::min(Convolution::tile_length, length - start);
    const std::size_t group_values = pair_count(layer) * layer.taps * group_size * 2;
    for (std::size_t first = 0; first < layer.outputs; first += block_rows) {
        const std::int16_t* weights =
            &layer.packed[first / group_size * group_values + first % group_size * 2];
        for (std::size_t time = 0; time < count; time += block_vectors * lanes) {
            HWY_ALIGN Block block;
            multiply_block(layer, weights, &tile.pairs[time], tile.stride, block);
            for (std::size_t row = first; row < std::min(first + block_rows, layer.outputs); ++row) {
                const auto step = hn::Set(floats, layer.steps[row] * tile.step);
                const auto bias = hn::Set(floats, layer.biases[row]);
                for (std::size_t i = 0; i < block_vectors * lanes && time + i < count; i += lanes) {
                    const auto sum = hn::ConvertTo(floats, hn::Load(sums, &block[row - first][i]));
                    hn::StoreN(hn::MulAdd(sum, step, bias), floats, output + row * length + start + time + i,
                               count - time - i);
                }
            }
        }
    }
}

void snake(std::span<const float> input, float* output, float gain, float shift, float alpha) {
    constexpr float epsilon = 1e-5F;
    const auto size = static_cast<float>(input.size());
    auto total = hn::Zero(floats);
    for_each_vector(input, [&](auto, auto value, auto) HWY_ATTR { total = hn::Add(total, value); });
    const auto mean = hn::Set(floats, hn::ReduceSum(floats, total) / size);
    auto squares = hn::Zero(floats);
    for_each_vector(input, [&](auto, auto value, std::size_t count) HWY_ATTR {
        const auto deviation = hn::IfThenElseZero(hn::FirstN(floats, count), hn::Sub(value, mean));
        squares = hn::MulAdd(deviation, deviation, squares);
    });
    const auto scale = hn::Set(floats, gain / std::sqrt(hn::ReduceSum(floats, squares) / size + epsilon));
    for_each_vector(input, [&](std::size_t i, auto value, std::size_t count) HWY_ATTR {
        const auto x = hn::MulAdd(hn::Sub(value, mean), scale, hn::Set(floats, shift));
        const auto sine = hn::Sin(floats, hn::Mul(x, hn::Set(floats, alpha)));
        hn::StoreN(hn::MulAdd(hn::Mul(sine, sine), hn::Set(floats, 1 / alpha), x), floats, output + i, count);
    });
}

}  // namespace rw::voice::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rw::voice {

HWY_EXPORT(pack_weights);
HWY_EXPORT(convolve);
HWY_EXPORT(snake);

Convolution::Convolution(std::span<const float> weights, std::span<const float> biases, std::size_t outputs,
                         std::size_t inputs, std::size_t dilation)
    : outputs(outputs),
      inputs(inputs),
      taps(weights.size() / outputs / inputs),
      dilation(dilation),
      biases(biases.begin(), biases.end()) {
    this->biases.resize(outputs);
    HWY_DYNAMIC_DISPATCH(pack_weights)(*this, weights);
}

void Convolution::apply(const float* input, float* output, std::size_t length, std::size_t tile) const {
    HWY_DYNAMIC_DISPATCH(convolve)(*this, input, output, length, tile * tile_length);
}

void normalise_and_snake(std::span<const float> input, float* output, float gain, float shift, float alpha) {
    HWY_DYNAMIC_DISPATCH(snake)(input, output, gain, shift, alpha);
}

}  // namespace rw::voice
#endif
