#pragma once

#include <span>
#include <string>

#include "catalogue/matcher.hpp"
#include "storyboard/draft.hpp"

namespace rw::storyboard {

/// Rests on the titles wherever it can, since editing a sentence does not change them.
Backdrop choose_backdrop(const std::string& script_title, const std::string& source_title,
                         std::span<const Passage> passages, catalogue::Matcher& matcher);

}  // namespace rw::storyboard
