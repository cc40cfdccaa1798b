#pragma once

#include "script/lines.hpp"

/// Scores from a line's wording alone. A plain, clear sentence has about 0, and 1 is a large step.
namespace rw::script {

/// Many listeners would not know an English word whose `word_commonness` is below this.
inline constexpr double rare_commonness = 3;

/// How easily it is followed at one hearing; at most 0.
double ease(const Line& line);
/// How much it has to surprise or explain; at least 0.
double interest(const Sentence& sentence);
double appeal_as_hook(const Line& line);
double appeal_as_payoff(const Line& line);

int count_figures(const Sentence& sentence);
/// A past event with no date or record in it belongs to a story that the listener has not heard.
bool is_mid_story(const Sentence& sentence);
bool is_definition(const Sentence& sentence);

}  // namespace rw::script
