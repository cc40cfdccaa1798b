#pragma once

#include <mutex>
#include <set>

#include "pipeline/loop.hpp"

namespace rw::cli {

/// Shows a run's work on standard error: a bar on a terminal, and plain lines elsewhere.
class Progress final : public pipeline::RunObserver {
public:
    Progress();
    ~Progress() override;

    void stage_started(const pipeline::Stage& stage, std::size_t index, std::size_t count) override;
    void progress(std::string_view activity, std::size_t done, std::size_t total) override;
    void gate_finished(const pipeline::GateResult& result) override;
    void stage_finished(const pipeline::StageState& state) override;
    void substitute(const Substitution& substitution) override;
    void note(const std::string& text) override;

private:
    void show_once(const std::string& remark);
    void show_line(const std::string& line);
    void clear_bar();

    const bool is_terminal_;
    std::mutex mutex_;
    std::string stage_;
    std::string stage_activity_;
    /// What was last drawn, so that nothing is drawn twice.
    std::string shown_;
    std::set<std::string> remarks_;
};

}  // namespace rw::cli
