#pragma once

#include <string>
#include <vector>

#include "scene/node.hpp"
#include "scene/shot.hpp"

namespace rw::scene {

struct Tint {
    Colour pastel;
    Colour pen;
};

/// `themes/doodle.yaml` explains each member.
struct Theme {
    struct Sizes {
        double title, headline, figure, speech, label, caption, source;
    };

    Paper paper;
    Colour ink, faint_ink, accent, marker, card;
    std::vector<Tint> tints, sober_tints;
    std::string display_font, hand_font;
    Sizes sizes{};
    double line_width = 0;
};

/// A built-in theme by name, or a theme file by path. What it leaves out comes from `doodle`.
Theme load_theme(const std::string& name_or_path);

/// Refuses the name of a font that is neither in the art pack nor installed.
std::string read_font(const Node& node);

}  // namespace rw::scene
