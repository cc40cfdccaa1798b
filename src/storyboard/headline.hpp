#pragma once

#include <optional>
#include <string>

#include "storyboard/phrasing.hpp"

namespace rw::storyboard {

struct Headline : Phrasing {
    std::string text;
    /// The token to stress.
    std::size_t key = 0;
};

/// With a capital, unless it opens with a name such as "iPhone" or "pH".
std::string in_sentence_case(const std::string& words);

/// The phrase of `beat` that best carries its point and is short enough. Only fillers and an opening
/// article are ever left out of it.
std::optional<Headline> best_headline(const Passage& passage, Span beat, Span shown_already = {});

/// The best claim for a speech bubble, which holds more words than a headline.
std::optional<Headline> best_remark(const Passage& passage, Span beat);

}  // namespace rw::storyboard
