#include "core/paths.hpp"

#include <cstdlib>
#include <optional>

#include "core/error.hpp"

namespace rw {
namespace fs = std::filesystem;
namespace {

std::optional<fs::path> path_from_environment(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

}  // namespace

fs::path resource_dir() {
    static const fs::path folder =
        fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/reelwright";
    return folder;
}

fs::path user_cache_dir() {
    if (const auto named = path_from_environment("REELWRIGHT_CACHE")) return *named;
    if (const auto caches = path_from_environment("XDG_CACHE_HOME")) return *caches / "reelwright";
    if (const auto home = path_from_environment("HOME")) return *home / ".cache/reelwright";
    throw BadInput("there is no folder for the cache: set HOME or REELWRIGHT_CACHE");
}

}  // namespace rw
