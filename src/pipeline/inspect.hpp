#pragma once

#include "pipeline/run.hpp"
#include "scene/shot.hpp"

/// Looking at runs without changing them.
namespace rw::pipeline {

struct CheckResult {
    std::string stage;
    GateResult result;
};

/// Runs every gate on the files as they are now. A `video` is checked in place of `video.mp4`.
std::vector<CheckResult> check_run(Run& run, const std::filesystem::path& video);

/// The run's scenes as they are now. Throws BadInput when it has none yet.
scene::Film load_film(Run& run);
scene::Film load_film(const std::filesystem::path& folder);

/// The frame shown at that time, as a PNG or, when the file's name says so, a JPEG.
void write_still(Run& run, double seconds, const std::filesystem::path& file);

/// Encodes the scenes to a new file with no gate, for a quick look or for timing the renderer alone.
void write_draft(Run& run, const std::filesystem::path& file, bool use_cache, Observer& observer);

/// Whether `script.md` differs from the words that were approved.
bool script_changed_since_approval(const std::filesystem::path& folder, const RunState& state);

/// What the stages reported, in their order and each thing once.
struct Remarks {
    std::vector<Substitution> substitutions;
    std::vector<std::string> notes;
};

/// Leaves out the stages past the run's stop, whose remarks are of an earlier video.
Remarks remarks_of(const RunState& state);

/// The channel's run folders, by name.
std::vector<std::filesystem::path> list_runs(const Invocation& invocation);

}  // namespace rw::pipeline
