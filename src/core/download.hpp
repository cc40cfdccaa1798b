#pragma once

#include <cstdint>
#include <expected>
#include <filesystem>
#include <functional>
#include <string>

namespace rw {

using ByteProgress = std::function<void(std::uintmax_t done, std::uintmax_t total)>;

struct DownloadFailure {
    std::string reason;
    /// The server's status when it refused, or 0 when the connection failed.
    long status = 0;
    /// What is in the file already is of no use to this server.
    bool cannot_resume = false;
};

/// Adds the rest of `url` to whatever part of it `file` holds. Throws when the file cannot be written.
std::expected<void, DownloadFailure> resume_download(const std::string& url,
                                                     const std::filesystem::path& file,
                                                     const ByteProgress& progress);

}  // namespace rw
