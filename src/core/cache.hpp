#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace rw {

/// Costly results, keyed by the hash of everything that shapes them. Threads and processes may share one.
class Cache {
public:
    Cache(std::filesystem::path folder, std::uintmax_t max_bytes);

    /// An entry that was damaged on disk counts as missing.
    std::optional<std::string> load(std::string_view key) const;
    void store(std::string_view key, std::string_view bytes) const;

    /// Drops the least recently used entries until the rest fit the cap.
    void trim() const;

private:
    std::filesystem::path folder_;
    std::uintmax_t max_bytes_;
};

}  // namespace rw
