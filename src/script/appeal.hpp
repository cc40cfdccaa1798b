#pragma once

#include "script/lines.hpp"

/// Scores from a line's wording alone. A plain, clear sentence has about 0, and 1 is a large step.
namespace rw::script {

/// How easily it is followed at one hearing; at most 0.
double ease(const Line& line);
/// How much it has to surprise or explain; at least 0.
double interest(const Sentence& sentence);
double appeal_as_hook(const Line& line);
double appeal_as_payoff(const Line& line);

int count_figures(const Sentence& sentence);
/// Whether an English word is one that many listeners would not know.
bool is_rare_word(std::string_view word);
/// A past event with no date or record in it belongs to a story that the listener has not heard.
bool is_mid_story(const Sentence& sentence);
bool is_definition(const Sentence& sentence);

}  // namespace rw::script
