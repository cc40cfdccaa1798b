#include <csignal>
#include <thread>

#include "tests/cli/program.hpp"

namespace rw::testing {
namespace {
namespace fs = std::filesystem;

class Recovery : public ProgramTest {
protected:
    /// Starts `make` and returns once the stage has begun.
    std::unique_ptr<Process> start_until(const std::string& stage) const {
        auto process = start(make_short);
        for (int waited = 0; waited < 60'000 && !std::ranges::contains(logged("start", "stage"), stage);
             ++waited) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return process;
    }

    fs::path first_scene() const {
        return fs::path("scenes") / (read_json(run / "plan.json")["beats"][0].value("id", "") + ".json");
    }

    void expect_whole_run() const {
        EXPECT_TRUE(exits(reelwright({"check", "run"}), 0));
        for (const auto& file : fs::recursive_directory_iterator(run)) EXPECT_FALSE(is_pending(file)) << file;
    }
};

TEST_F(Recovery, AKilledRunResumesWithoutRepeatingFinishedStages) {
    for (const char* stage : {"script", "voice", "compose", "render", "export"}) {
        fs::remove_all(run);
        const auto process = start_until(stage);
        process->send(SIGKILL);
        process->wait();
        const Json killed = read_json(run / "state.json");
        if (has("video.mp4")) {
            EXPECT_TRUE(std::ranges::contains(logged("verdict", "gate"), "video")) << stage;
        }

        ASSERT_TRUE(exits(reelwright({"resume", "run"}), 0)) << stage;
        const Json resumed = read_json(run / "state.json");
        for (const auto& [name, before] : killed["stages"].items()) {
            if (before["status"] == "done") {
                EXPECT_EQ(resumed["stages"][name], before) << stage;
            }
        }
        expect_whole_run();
    }
}

TEST_F(Recovery, AFullDiskBlocksTheRunAndLeavesNothingHalfWritten) {
    for (const rlim_t room : {600, 3'000, 30'000, 300'000}) {
        EXPECT_TRUE(exits(reelwright(make_short, {.max_file_bytes = room}), 5, "too large")) << room;
        EXPECT_FALSE(has("narration.wav") || has("video.mp4")) << room;
    }
    ASSERT_TRUE(exits(reelwright({"resume", "run"}), 0));

    const std::string video = read_file(run / "video.mp4");
    EXPECT_TRUE(exits(reelwright({"render", "run", "--no-cache"}, {.max_file_bytes = video.size() / 2}), 5,
                      "too large"));
    EXPECT_TRUE(read_file(run / "video.mp4") == video);
    ASSERT_TRUE(exits(reelwright({"resume", "run"}), 0));
    expect_whole_run();
}

TEST_F(Recovery, AMakeThatCouldNotCopyItsInputSaysToTypeItAgain) {
    channel.write("short.md", "Ice floats on every lake. <!-- " + std::string(5000, 'x') + " -->");
    ASSERT_TRUE(exits(reelwright(make_short, {.max_file_bytes = 3000}), 5, "own-script.md"));
    EXPECT_TRUE(exits(reelwright({"resume", "run"}), 2, "the same make again"));
    EXPECT_TRUE(exits(reelwright(make_short + Words{"--set", "cache.dir=short.md/cache"}), 5, "(cache.dir)"));
    EXPECT_TRUE(exits(reelwright(make_short), 0));
}

TEST_F(Recovery, AnApprovedRunGetsItsBriefAndVideoBack) {
    ASSERT_TRUE(exits(reelwright({"make", article, "--out", "run", "--yes", "--seconds", "10"}), 0));
    const std::string brief = read_file(run / "brief.json");
    fs::resize_file(run / "brief.json", brief.size() / 2);
    ASSERT_TRUE(exits(reelwright({"approve", "run"}), 0));
    EXPECT_EQ(read_file(run / "brief.json"), brief);

    fs::remove(run / "video.mp4");
    EXPECT_TRUE(exits(reelwright({"status", "run"}), 0, "video.mp4 is missing"));
    EXPECT_TRUE(reelwright({"status", "run", "--json"}).json()["video"].is_null());
}

TEST_F(Recovery, ASecondProcessIsTurnedAway) {
    const auto first = start_until("voice");
    first->send(SIGSTOP);
    for (const Words& call :
         {Words{"resume", "run"}, {"approve", "run"}, {"reject", "run", "no"}, make_short}) {
        EXPECT_TRUE(exits(reelwright(call), 5, "another process")) << call[0];
    }
    EXPECT_TRUE(exits(reelwright({"status", "run"}), 0, "running"));
    first->send(SIGCONT);
    EXPECT_TRUE(exits(first->wait(), 0));
}

TEST_F(Recovery, CheckFindsDamagedFilesAndResumeReplacesThem) {
    ASSERT_TRUE(exits(reelwright(make_short), 0));
    for (const char* name :
         {"video.mp4", "narration.wav", "cover.jpg", "sheet.png", "captions.srt", "plan.json"}) {
        fs::resize_file(run / name, fs::file_size(run / name) / 2);
        EXPECT_TRUE(exits(reelwright({"check", "run"}), 1)) << name;
        ASSERT_TRUE(exits(reelwright({"resume", "run"}), 0)) << name;
    }
    expect_whole_run();
}

TEST_F(Recovery, AnEditedPostIsSetAsideNotLost) {
    ASSERT_TRUE(exits(reelwright(make_short), 0));
    ASSERT_TRUE(exits(reelwright({"resume", "run", "--set", "post.hashtags=cold"}), 0));
    EXPECT_FALSE(has("replaced"));
    edit("post.txt", "Ice", "My own title");
    ASSERT_TRUE(exits(reelwright({"resume", "run"}), 0, "replaced/1-post.txt"));
    EXPECT_TRUE(read_file(run / "replaced/1-post.txt").starts_with("My own title"));
}

TEST_F(Recovery, AnEditedPictureIsCheckedAndKept) {
    ASSERT_TRUE(exits(reelwright(make_short), 0));
    const fs::path picture =
        run / "art" / (read_json(run / "art.json")["assets"][0].value("name", "") + ".svg");
    write_file(picture, "not a picture");
    EXPECT_TRUE(exits(reelwright({"resume", "run"}), 3, "or delete it"));

    const std::string disc =
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>)";
    write_file(picture, disc);
    ASSERT_TRUE(exits(reelwright({"resume", "run"}), 0));
    EXPECT_EQ(read_file(picture), disc);
}

TEST_F(Recovery, AResultThatCannotBeWrittenIsNoSuccess) {
    EXPECT_TRUE(exits(reelwright({"read", article}, {.max_file_bytes = 200}), 5, "standard output"));
}

TEST_F(Recovery, AnEditedSceneIsCheckedRenderedAndKept) {
    ASSERT_TRUE(exits(reelwright(make_short), 0));
    ASSERT_TRUE(exits(reelwright({"still", "run", "--at", "1", "--out", "before.png"}), 0));
    EXPECT_TRUE(exits(reelwright({"still", "run", "--at", "999"}), 2, "outside the video"));

    const fs::path scene = first_scene();
    write_file(
        run / scene,
        R"({"version": 1, "template": "statement", "content": {"headline": {"text": "Frozen", "on": "lava"}}})");
    EXPECT_TRUE(exits(reelwright({"check", "run"}), 1, "lava"));
    EXPECT_TRUE(exits(reelwright({"render", "run"}), 3, scene.string()));

    edit(scene, "lava", "Ice");
    edit("script.md", "spring", "summer");
    ASSERT_TRUE(exits(reelwright({"approve", "run"}), 0));
    EXPECT_TRUE(contains(read_file(run / scene), "Frozen"));
    ASSERT_TRUE(exits(reelwright({"still", "run", "--at", "1"}), 0));
    EXPECT_FALSE(read_file(run / "still.png") == read_file(channel / "before.png"));
}

}  // namespace
}  // namespace rw::testing
