#pragma once

#include "scene/parts.hpp"
#include "scene/stage.hpp"

/// Putting a scene's texts on the stage.
namespace rw::scene {

/// A text that has been fitted and has yet to be placed.
struct Passage {
    Text text;
    TextBlock block;
    Role role = Role::label;
    /// Degrees, clockwise.
    double tilt = 0;

    /// Of the upright box that holds it.
    double width() const;
    double height() const;
};

Passage fit(const Text& text, const TypeStyle& style, const Box& room, Role role = Role::label,
            double tilt = 0);

/// Takes more height than `room` has, up to `tallest`, rather than go under the style's easy size.
Passage fit_easy(const Text& text, TypeStyle style, const Box& room, double tallest, Role role = Role::label,
                 double tilt = 0);

/// Gives it the accent colour, unless it is too small to read in that.
void accent(const Stage& stage, Passage& passage);

/// The type size at which all of these texts fit, so that they look like a set. One long text does
/// not hold the others far below the size that they could have.
double common_size(const std::vector<double>& fitted_sizes);
double common_size(const std::vector<std::string>& texts, const TypeStyle& style, const Box& room);

/// Headlines pop in and other texts are written out, at `frame` or else on their cue. Marked words get
/// their sweep. Returns the box that the passage takes.
Box write(Stage& stage, const Passage& passage, Point centre, std::optional<int> frame = std::nullopt);

/// The shape of a sign or a number that is drawn rather than read, with its ink in the middle of `room`.
Path sign_outline(const Stage& stage, const std::string& sign, const Box& room);

/// Centres for things of these heights, stacked in the middle of `room`.
std::vector<Point> stacked(const std::vector<double>& heights, const Box& room, double gap);

/// Writes the headline, if any, at the top of the stage, and returns the room left below.
Box write_headline(Stage& stage, const std::optional<Text>& text);

}  // namespace rw::scene
