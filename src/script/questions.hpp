#pragma once

#include <optional>
#include <string>

#include "script/sentence.hpp"

namespace rw::script {

/// "Why does ice float?" for "Ice floats because it is less dense than water."
std::optional<std::string> why_question(const Sentence& answer);

/// "What is albedo?" for its definition: the opening of last resort.
std::string what_question(const Sentence& definition);

}  // namespace rw::script
