#pragma once

#include "scene/stage.hpp"

namespace rw::scene {

inline constexpr int scene_version = 1;

struct Layout {
    Shot shot;
    std::vector<Flaw> flaws;
};

/// It refers to the production and the theme, which must outlive it.
Setting setting_of(const Production& production, const Theme& theme, const Beat& beat);

/// Throws BadInput, naming the scene by `id` and the key, when the scene is malformed.
Layout lay_out(const Json& scene, const std::string& id, const Setting& setting);

/// Whether a layer gives the viewer something to look at, and is not just decoration.
bool is_matter(const Layer& layer);

}  // namespace rw::scene
