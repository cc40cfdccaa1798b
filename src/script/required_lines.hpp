#pragma once

#include "core/config.hpp"
#include "core/records/script.hpp"

namespace rw::script {

/// The channel's disclaimer and sign-off as paragraphs, less those that `script` already says.
std::string required_markdown(const Config& config, const Script& script = {});

/// The script without the sentences of the channel's disclaimer and sign-off.
Script without_required_lines(Script script, const Config& config);

}  // namespace rw::script
