#pragma once

#include <optional>

#include "storyboard/draft.hpp"

/// Each gives a shot when the beat says the kind of thing that its template shows.
namespace rw::storyboard {

Shot hook_shot(const Draft& draft);
std::optional<Shot> question_shot(const Draft& draft);
std::optional<Shot> quote_shot(const Draft& draft);
std::optional<Shot> bars_shot(const Draft& draft);
std::optional<Shot> definition_shot(const Draft& draft);
std::optional<Shot> number_shot(const Draft& draft);
std::optional<Shot> timeline_shot(const Draft& draft);
std::optional<Shot> list_shot(const Draft& draft);
std::optional<Shot> compare_shot(const Draft& draft);
std::optional<Shot> process_shot(const Draft& draft);
/// Suits any beat.
Shot subject_shot(const Draft& draft);

/// The figure without its number: "$", "%", "km".
std::string unit_of(const Passage& passage, const Figure& figure);
bool is_range(const Passage& passage, const Figure& figure);

/// The figure that a number shot would show, with its hedge, as a note for another template.
std::optional<Thing> figure_note(const Draft& draft);

}  // namespace rw::storyboard
