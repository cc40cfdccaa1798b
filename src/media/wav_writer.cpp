#include "media/wav_writer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "core/error.hpp"
#include "core/records/format.hpp"

namespace rw::media {
namespace {

static_assert(std::endian::native == std::endian::little);

struct Header {
    char riff[4] = {'R', 'I', 'F', 'F'};
    std::uint32_t bytes_after = 0;
    char wave_format[8] = {'W', 'A', 'V', 'E', 'f', 'm', 't', ' '};
    std::uint32_t format_bytes = 16;
    std::uint16_t integer_pcm = 1;
    std::uint16_t channels = 1;
    std::uint32_t rate = sample_rate;
    std::uint32_t bytes_per_second = sample_rate * 2;
    std::uint16_t bytes_per_sample = 2;
    std::uint16_t bits_per_sample = 16;
    char data[4] = {'d', 'a', 't', 'a'};
    std::uint32_t data_bytes = 0;
};

std::int16_t to_integer(float sample) {
    return static_cast<std::int16_t>(std::rint(std::clamp(sample, -1.0F, 1.0F) * 32767));
}

}  // namespace

WavWriter::WavWriter(const std::filesystem::path& file)
    : pending_(file), stream_(pending_.path(), std::ios::binary) {
    write_header();
}

void WavWriter::add(std::span<const float> samples) {
    samples_written_ += std::ssize(samples);
    if (samples_written_ > max_samples) throw BadInput("the sound is over twelve hours long");
    std::vector<std::int16_t> integers(samples.size());
    std::ranges::transform(samples, integers.begin(), to_integer);
    stream_.write(reinterpret_cast<const char*>(integers.data()), std::ssize(integers) * 2);
    require_written();
}

void WavWriter::finish() {
    stream_.seekp(0);
    write_header();
    stream_.close();
    require_written();
    pending_.commit();
}

void WavWriter::write_header() {
    const auto data_bytes = static_cast<std::uint32_t>(samples_written_ * 2);
    const Header header{.bytes_after = data_bytes + 36, .data_bytes = data_bytes};
    stream_.write(reinterpret_cast<const char*>(&header), sizeof header);
    require_written();
}

void WavWriter::require_written() const {
    if (!stream_) throw std::system_error(errno, std::generic_category(), "cannot write the sound");
}

}  // namespace rw::media
