#pragma once

#include <expected>
#include <filesystem>
#include <string>

#include "core/config.hpp"
#include "core/observer.hpp"

namespace rw::models {

/// One file of a model hub's repository, pinned.
struct ModelFile {
    std::string repository;
    std::string revision;
    std::string path;
    /// "sha256:HEX" or "md5:HEX", whichever the publisher gives.
    std::string digest;
};

/// Finds model files in the user's folder or cache, downloading them on first use.
class ModelStore {
public:
    /// Reads the `models` section.
    explicit ModelStore(const Config& config);

    /// A checked local copy, or the reason why none can be had. A broken download resumes.
    std::expected<std::filesystem::path, std::string> fetch(const ModelFile& file, Observer& observer) const;
    /// Whether `fetch` would need no download.
    bool has(const ModelFile& file) const;

    /// Where to keep what is worked out once from a model, such as an optimised graph.
    static std::filesystem::path derived_dir();

private:
    std::filesystem::path user_folder_;
    std::string hub_;
    bool may_download_;
};

}  // namespace rw::models
