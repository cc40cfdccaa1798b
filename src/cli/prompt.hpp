#pragma once

#include "pipeline/run.hpp"

namespace rw::cli {

/// Whether a person is there to answer.
bool is_interactive();

/// Shows the script and asks: approve, edit or reject. Returns false when the person leaves it for later.
bool ask_about_script(pipeline::Run& run, Observer& observer);

}  // namespace rw::cli
