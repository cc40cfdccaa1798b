#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/shaper.hpp"

namespace rw::scene {

/// From this size on, type reads with less contrast.
inline constexpr double large_type_size = 48;

struct TypeStyle {
    std::string font;
    double size = 0;
    double min_size = 0;
    Colour colour;
    std::optional<Colour> outline;
    /// The part that shows outside the letters.
    double outline_width = 0;
    /// Lines start at one edge instead of being centred.
    bool flush = false;
    bool tabular = false;
    /// When given, lines avoid breaking inside its words of several syllables, or after an article.
    std::string language;
    /// One more line must make the type this much larger.
    double line_worth = 1.1;
    /// Under this size, a line is worth any gain.
    double easy_size = large_type_size;
    /// Added to each space, in ems.
    double word_gap = 0;
    /// When left out, the text's own letters decide.
    std::optional<bool> right_to_left;
};

/// Bytes of a text; the end is exclusive.
struct Span {
    std::size_t begin = 0;
    std::size_t end = std::string::npos;
};

/// Text set in lines, in pixels, about an origin in the middle of its line boxes.
struct TextBlock {
    struct Placed {
        Glyph glyph;
        std::size_t line = 0;
        Point at;
    };

    std::string text;
    /// With the size that the text came to.
    TypeStyle style;
    std::vector<Placed> glyphs;
    std::string missing;
    /// It did not all fit, and ends in an ellipsis.
    bool cut = false;
    /// Holds all the ink, and at least the height of capitals and tails.
    Box box;

    Path outlines(Span span = {}) const;
    /// For each line that `span` touches, its width on the baseline.
    std::vector<Box> baselines(Span span) const;
    /// A layer at the origin that draws `span`.
    Layer layer(std::string name, Role role, Span span = {}) const;
};

/// Fits text into a box: first by wrapping between words into even lines, then by shrinking. A word
/// is split only when it is too long for small type, and what still does not fit at the least size
/// ends in an ellipsis.
TextBlock typeset(const std::string& text, const TypeStyle& style, double width, double height);

}  // namespace rw::scene
