#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace rw::pipeline {

/// With each `first` turned into its `second`, in one pass.
std::string replaced(std::string_view text,
                     std::initializer_list<std::pair<std::string_view, std::string_view>> swaps);

/// Text that stays text between the tags of HTML or WebVTT.
std::string escape_markup(std::string_view text);

}  // namespace rw::pipeline
