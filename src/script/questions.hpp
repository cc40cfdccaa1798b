#pragma once

#include <optional>
#include <string>

#include "core/records/brief.hpp"
#include "script/sentence.hpp"

namespace rw::script {

/// "Why does ice float?" for "Ice floats because it is less dense than water."
std::optional<std::string> why_question(const Sentence& answer);

/// "What is albedo?" for its definition: the opening of last resort.
std::string what_question(const Sentence& definition);

/// The question that a title asks or implies: "Why ice floats" gives "Why does ice float?".
std::optional<std::string> title_question(const Brief& brief);

}  // namespace rw::script
