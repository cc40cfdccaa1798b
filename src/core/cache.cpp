#include "core/cache.hpp"

#include <algorithm>
#include <vector>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/hash.hpp"

namespace rw {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t checksum_size = 32;

/// The cache's folder is configurable, so trimming touches only files that bear this mark.
constexpr std::string_view entry_extension = ".cached";

fs::path entry_path(const fs::path& folder, std::string_view key) {
    return folder / std::string(key).append(entry_extension);
}

}  // namespace

Cache::Cache(fs::path folder, std::uintmax_t max_bytes) : folder_(std::move(folder)), max_bytes_(max_bytes) {}

std::optional<std::string> Cache::load(std::string_view key) const {
    const fs::path file = entry_path(folder_, key);
    std::string bytes;
    try {
        bytes = read_file(file);
    } catch (const BadInput&) {
        return std::nullopt;
    }
    if (bytes.size() < checksum_size) return std::nullopt;
    const std::string checksum = bytes.substr(bytes.size() - checksum_size);
    bytes.resize(bytes.size() - checksum_size);
    if (Hasher().add(bytes).hex() != checksum) return std::nullopt;
    std::error_code read_only;
    fs::last_write_time(file, fs::file_time_type::clock::now(), read_only);
    return bytes;
}

void Cache::store(std::string_view key, std::string_view bytes) const {
    try {
        write_file(entry_path(folder_, key), std::string(bytes) + Hasher().add(bytes).hex());
    } catch (const std::system_error& error) {
        throw std::system_error(error.code(), "cannot write to the cache (cache.dir) in " + folder_.string());
    }
}

void Cache::trim() const {
    struct Entry {
        fs::file_time_type used;
        std::uintmax_t size;
        fs::path file;
    };
    const auto abandoned_before = fs::file_time_type::clock::now() - std::chrono::hours(1);
    std::vector<Entry> entries;
    std::error_code vanished;  // Another process may be trimming too.
    for (const auto& file : fs::directory_iterator(folder_, vanished)) {
        const Entry entry{file.last_write_time(vanished), file.file_size(vanished), file.path()};
        if (vanished) continue;
        if (entry.file.extension() == entry_extension) entries.push_back(entry);
        if (is_pending(entry.file) && entry.used < abandoned_before) fs::remove(entry.file, vanished);
    }
    std::ranges::sort(entries, std::greater{}, &Entry::used);
    std::uintmax_t total = 0;
    for (const Entry& entry : entries) {
        total += entry.size;
        if (total > max_bytes_) fs::remove(entry.file, vanished);
    }
}

}  // namespace rw
