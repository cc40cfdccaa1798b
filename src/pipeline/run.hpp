#pragma once

#include <filesystem>
#include <memory>

#include "core/files.hpp"
#include "pipeline/settings.hpp"

namespace rw::pipeline {

/// A run folder with its state and configuration.
class Run {
public:
    /// To look at, while another process may be working on it. Saves and logs nothing.
    static Run inspect(const std::filesystem::path& folder, const Invocation& invocation);
    /// To work on. Throws RunBusy when another process does.
    static Run open(const std::filesystem::path& folder, const Invocation& invocation);
    /// As `open`, in a folder that is empty or holds a run of the same request.
    static Run start(const std::filesystem::path& folder, const Request& request,
                     const Invocation& invocation);

    const std::filesystem::path& folder() const { return folder_; }
    const Config& config() const { return config_; }
    const RunState& state() const { return state_; }
    RunState& state() { return state_; }

    void save() const;
    /// Adds a line to `run.log`.
    void log(std::string_view event, std::string_view stage, const Json& details) const;

private:
    Run(std::filesystem::path folder, std::unique_ptr<FileLock> lock, RunState state,
        const Invocation& invocation);

    std::filesystem::path folder_;
    std::unique_ptr<FileLock> lock_;
    RunState state_;
    Config config_;
};

class RunBusy : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Whether a process is working on the run now.
bool is_busy(const std::filesystem::path& folder);

/// The events of `run.log`, without any line that a crash tore.
std::vector<Json> read_log(const std::filesystem::path& folder);

/// Now, in UTC, as ISO 8601.
std::string timestamp();

}  // namespace rw::pipeline
