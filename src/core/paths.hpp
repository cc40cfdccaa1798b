#pragma once

#include <filesystem>

namespace rw {

/// The program's own data: `config/`, `themes/` and the baked `pack/`.
std::filesystem::path resource_dir();

/// Downloads and cached results: $REELWRIGHT_CACHE, else `reelwright` in the user's cache folder.
std::filesystem::path user_cache_dir();

}  // namespace rw
