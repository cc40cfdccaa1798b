#pragma once

#include <sys/resource.h>

#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/json.hpp"
#include "tests/support/support.hpp"

namespace rw::testing {

using Words = std::vector<std::string>;

struct Result {
    /// Negative for a signal.
    int code = 0;
    std::string out;
    std::string err;

    Json json() const { return Json::parse(out); }
};

::testing::AssertionResult exits(const Result& result, int code, std::string_view saying = "");

struct Conditions {
    /// Typed on a terminal, which then takes standard error too. With none there is no terminal.
    std::string typed;
    std::string input;
    rlim_t max_file_bytes = RLIM_INFINITY;
};

/// A child process, killed with this object if it is still running.
class Process {
public:
    Process(const Words& command, const std::filesystem::path& folder, const Conditions& conditions);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    void send(int signal) const;
    Result wait();

private:
    ScratchFolder streams_;
    int terminal_ = -1;
    pid_t id_ = 0;
};

/// Runs the real program in a new channel, which has its own cache and the quickest voice.
class ProgramTest : public ::testing::Test {
protected:
    ProgramTest();

    std::unique_ptr<Process> start(Words arguments, const Conditions& conditions = {}) const;
    Result reelwright(Words arguments, const Conditions& conditions = {}) const;
    /// What ffprobe finds in a file.
    Json probe(const std::filesystem::path& file) const;
    /// A field of each of the run's log lines of one kind.
    Words logged(const char* event, const char* field) const;
    bool has(const std::filesystem::path& name) const { return exists(run / name); }
    void edit(const std::filesystem::path& name, std::string_view from, std::string_view to) const;

    const ScratchFolder channel;
    /// The folder "run" in the channel.
    const std::filesystem::path run = channel / "run";
    const std::string article = SOURCE_DIR "/examples/ice.md";
    /// Makes `run` from a script of a few seconds.
    const Words make_short{"make", "--script", "short.md", "--out", "run", "--yes"};
};

Words operator+(Words first, const Words& second);

}  // namespace rw::testing
