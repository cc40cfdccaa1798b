#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>

#include "core/files.hpp"

namespace rw::media {

/// Streams mono sound at `sample_rate` into a 16-bit WAV file, which takes its name only when finished.
class WavWriter {
public:
    /// The most that the format's 32-bit sizes can count: a little over twelve hours.
    static constexpr std::int64_t max_samples = 2'147'000'000;

    explicit WavWriter(const std::filesystem::path& file);

    void add(std::span<const float> samples);
    std::int64_t samples_written() const { return samples_written_; }
    void finish();

private:
    void write_header();
    void require_written() const;

    PendingFile pending_;
    std::ofstream stream_;
    std::int64_t samples_written_ = 0;
};

}  // namespace rw::media
