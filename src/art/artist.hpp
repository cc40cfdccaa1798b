#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/json.hpp"
#include "core/records/plan.hpp"
#include "core/verdict.hpp"

namespace rw::art {

struct Asset {
    std::string name;
    std::string collection;
    std::string licence;
    /// What the licence asks to be said in the post, if anything.
    std::string credit;
};

/// `art.json`: the pictures that a run holds.
struct Manifest {
    int version = 1;
    std::vector<Asset> assets;
};

RW_DECLARE_JSON(Asset);
RW_DECLARE_JSON(Manifest);

/// Copies the plan's pictures from the library into `folder`, so that the run stands alone.
Manifest gather_art(const Plan& plan, const std::filesystem::path& folder);

/// A picture from the run's folder, else from the library. A name cannot lead out of the folder.
std::optional<std::string> find_picture(const std::string& name, const std::filesystem::path& folder);

/// Tier 3: every picture of the plan is there, decodes, has ink and a clear background, and has an
/// allowed licence.
Verdict check_art(const Manifest& manifest, const Plan& plan, const std::filesystem::path& folder);

}  // namespace rw::art
