#pragma once

#include <span>
#include <string>

#include "catalogue/matcher.hpp"
#include "storyboard/draft.hpp"

namespace rw::storyboard {

/// Rests on the title wherever it can, since editing a sentence does not change that.
Backdrop choose_backdrop(const std::string& title, std::span<const Passage> passages, catalogue::Matcher& matcher);

}  // namespace rw::storyboard
