#pragma once

#include <optional>
#include <span>
#include <string>

#include "script/sentence.hpp"

namespace rw::script {

/// Why the quotes do not bear the sentence out, or nothing when they do. The first quote is the one
/// that it retells; any others lend it names. They must hold `min_support` of its terms.
std::optional<std::string> fault_in_claim(const Sentence& sentence, std::span<const Sentence> quotes,
                                          double min_support = 0.75);

}  // namespace rw::script
