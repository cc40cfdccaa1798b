#pragma once

#include "scene/stage.hpp"

namespace rw::scene {

struct CaptionStyle {
    TypeStyle type;
    /// Each line is fitted to this box and centred on it.
    Box box;
    Colour spoken_colour;
    /// Behind the spoken word.
    std::optional<Colour> pill;
    /// The words in each line, or 0 to break lines at phrase ends.
    std::size_t words = 0;
};

CaptionStyle theme_captions(const Stage& stage);

void add_captions(Stage& stage, const CaptionStyle& style);

}  // namespace rw::scene
