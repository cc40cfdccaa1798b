#include "pipeline/loop.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "tests/support/support.hpp"

namespace rw::testing {
namespace {
using namespace pipeline;
namespace fs = std::filesystem;

/// Two stages: "draft" turns in.txt into draft.txt, and "copy" copies that.
class LoopTest : public ::testing::Test {
protected:
    LoopTest() {
        folder_.write("run/state.json", R"({"version": 1})");
        folder_.write("run/in.txt", "ice");
        invocation.overrides = {{"cache.dir", folder_ / "cache"}};
        stages = {copier("draft", "in.txt", "draft.txt"), copier("copy", "draft.txt", "copy.txt")};
    }

    Stage copier(const std::string& name, const std::string& from, const std::string& to) {
        return {.name = name,
                .reads = {from},
                .writes = {to},
                .settings = {"video.fps"},
                .work = [=, this](Workspace& workspace) {
                    worked.push_back(name);
                    for (const Feedback& feedback : workspace.feedback) heard.push_back(feedback.reason);
                    write_file(workspace.hold_back(to), read_file(workspace.file(from)).substr(0, 3));
                }};
    }

    /// Fails for each reason in turn, and then passes.
    static Gate gate_failing(std::vector<std::string> reasons, int tier = 1) {
        auto calls = std::make_shared<std::size_t>();
        return {std::format("tier{}", tier), tier, [reasons = std::move(reasons), calls](Workspace&) {
                    return *calls < reasons.size() ? Verdict::fail(reasons[(*calls)++])
                                                   : Verdict::pass("fine");
                }};
    }

    Status go(const LoopOptions& options = {}) {
        worked.clear();
        pipeline::Run run = pipeline::Run::open(folder, invocation);
        RunObserver observer;
        return run_loop(run, stages, options, observer);
    }

    RunState state() const { return read_state(folder); }

    std::vector<std::string> logged(const char* event, const char* field) const {
        std::vector<std::string> values;
        for (const Json& line : read_log(folder)) {
            if (line["event"] == event) values.push_back(line[field]);
        }
        return values;
    }

private:
    ScratchFolder folder_;

protected:
    using Names = std::vector<std::string>;
    fs::path folder = folder_ / "run";
    Invocation invocation;
    std::vector<Stage> stages;
    Names worked;
    Names heard;
};

TEST_F(LoopTest, RedoesOnlyWhatChanged) {
    EXPECT_EQ(go(), Status::complete);
    EXPECT_EQ(worked, (Names{"draft", "copy"}));
    go();
    EXPECT_EQ(worked, Names{});
    write_file(folder / "in.txt", "iceberg");
    go();
    EXPECT_EQ(worked, Names{"draft"});
    write_file(folder / "copy.txt", "i");
    go();
    EXPECT_EQ(worked, Names{"copy"});
    go({.force = "draft"});
    EXPECT_EQ(worked, Names{"draft"});
}

TEST_F(LoopTest, OnlyDeclaredSettingsCount) {
    go();
    invocation.overrides.emplace_back("video.aspect", "1:1");
    go();
    EXPECT_EQ(worked, Names{});
    invocation.overrides.emplace_back("video.fps", "25");
    go();
    EXPECT_EQ(worked, (Names{"draft", "copy"}));
}

TEST_F(LoopTest, AMovedRunIsStillUpToDate) {
    go();
    const fs::path before = std::exchange(folder, folder.parent_path() / "Gấu's run");
    fs::rename(before, folder);
    EXPECT_EQ(go(), Status::complete);
    EXPECT_EQ(worked, Names{});
}

TEST_F(LoopTest, RetriesWithTheReasonAsFeedback) {
    stages[0].gates = {gate_failing({"too long"})};
    EXPECT_EQ(go(), Status::complete);
    EXPECT_EQ(heard, Names{"too long"});
    EXPECT_EQ(state().stages["draft"].tries, 2);
    EXPECT_EQ(logged("verdict", "verdict"), (Names{"fail", "pass"}));
}

TEST_F(LoopTest, StopsAtTheCapAndPublishesNothing) {
    stages[0].gates = {gate_failing({"a", "b", "c", "d"})};
    EXPECT_EQ(go(), Status::needs_human);
    EXPECT_EQ(worked, (Names{"draft", "draft", "draft"}));
    EXPECT_TRUE(contains(state().stop.message, "try 3 of 3: c"));
    EXPECT_FALSE(fs::exists(folder / "draft.txt"));
    EXPECT_EQ(logged("stop", "status"), Names{"needs_human"});
}

TEST_F(LoopTest, StopsWhenTheSameFailureComesTwiceRunning) {
    stages[0].gates = {gate_failing({"a", "a"})};
    EXPECT_EQ(go(), Status::needs_human);
    EXPECT_EQ(worked.size(), 2);
    EXPECT_TRUE(contains(state().stop.message, "the same way twice"));
}

TEST_F(LoopTest, RunsGatesCheapestFirstAndStopsAtTheFirstRed) {
    stages[0].gates = {gate_failing({}, 4), gate_failing({"wrong"}, 2), gate_failing({}, 1)};
    go();
    EXPECT_EQ(logged("verdict", "gate"), (Names{"tier1", "tier2", "tier1", "tier2", "tier4"}));
}

TEST_F(LoopTest, ASkippedGateIsNotRecordedAsAPass) {
    stages[0].gates = {{"judge", 4, [](Workspace&) { return Verdict::skipped("no model"); }}};
    EXPECT_EQ(go(), Status::complete);
    EXPECT_EQ(state().stages["draft"].gates.at(0).verdict, Outcome::skipped);
}

TEST_F(LoopTest, AStageReachesOnlyWhatItDeclares) {
    stages[1].work = [](Workspace& workspace) { workspace.file("in.txt"); };
    EXPECT_EQ(go(), Status::blocked);
    EXPECT_TRUE(contains(state().stop.message, "does not declare in.txt"));
    stages[1].work = [](Workspace& workspace) { workspace.config().text("video.aspect"); };
    EXPECT_EQ(go(), Status::blocked);
    stages[1].work = [](Workspace& workspace) { workspace.file("draft.txt/../../elsewhere"); };
    EXPECT_EQ(go(), Status::needs_human);
}

TEST_F(LoopTest, ARaisedBudgetRepeatsNothing) {
    invocation.overrides.emplace_back("budget.max_tries", "1");
    EXPECT_EQ(go(), Status::budget_exhausted);
    invocation.overrides.emplace_back("budget.max_tries", "2");
    EXPECT_EQ(go(), Status::complete);
    EXPECT_EQ(worked, Names{"copy"});
}

TEST_F(LoopTest, ASubstitutionOutlivesTheProcessThatMadeIt) {
    stages[0].work = [work = stages[0].work](Workspace& workspace) {
        for (int i = 0; i < 2; ++i) workspace.observer().substitute({"Kokoro", "espeak-ng", "offline"});
        work(workspace);
    };
    go();
    go();
    EXPECT_EQ(state().stages["draft"].substitutions,
              (std::vector<Substitution>{{"Kokoro", "espeak-ng", "offline"}}));
    EXPECT_EQ(logged("substitution", "used"), Names{"espeak-ng"});
}

TEST_F(LoopTest, TheLogReadsWhereverItIsCut) {
    go();
    const std::string log = read_file(folder / "run.log");
    for (std::size_t length = 0; length < log.size(); length += 7) {
        write_file(folder / "run.log", log.substr(0, length));
        EXPECT_EQ(read_log(folder).size(), std::ranges::count(log.substr(0, length + 1), '\n')) << length;
    }
}

TEST_F(LoopTest, RefusesADamagedOrLaterState) {
    const auto error_with = [&](std::string_view text) {
        write_file(folder / "state.json", text);
        return message_of<BadInput>([&] { go(); });
    };
    EXPECT_TRUE(contains(error_with(R"({"version": 2})"), "from a later Reelwright"));
    EXPECT_TRUE(contains(error_with(R"({"version": 1, "sta)"), "not valid JSON"));
    EXPECT_TRUE(contains(error_with(R"({"version": 1, "stages": 3})"), "not as Reelwright wrote it"));
}

}  // namespace
}  // namespace rw::testing
