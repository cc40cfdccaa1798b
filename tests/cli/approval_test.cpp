#include "tests/cli/program.hpp"

namespace rw::testing {
namespace {
namespace fs = std::filesystem;

class Approval : public ProgramTest {
protected:
    std::ptrdiff_t starts_of(const char* stage) const {
        return std::ranges::count(logged("start", "stage"), stage);
    }

    std::set<fs::path> cache_entries() const { return {fs::directory_iterator(channel / "cache"), {}}; }
};

TEST_F(Approval, NothingIsVoicedWithoutIt) {
    const Result made = reelwright({"make", article, "--out", "run"});
    ASSERT_TRUE(exits(made, 3, "reelwright approve run"));
    for (const char* command : {"resume", "render"}) EXPECT_TRUE(exits(reelwright({command, "run"}), 3));
    EXPECT_TRUE(exits(reelwright({"still", "run", "--at", "1"}), 2, "no scenes yet"));
    EXPECT_EQ(read_json(run / "state.json")["status"], "needs_human");
    EXPECT_EQ(starts_of("voice"), 0);
    EXPECT_FALSE(exists(channel / "cache"));
}

TEST_F(Approval, HoldsForThoseWordsOnlyAndAnEditRedoesLittle) {
    channel.write("short.md",
                  "# Ice\n\nIce floats on the water of every lake in the north.\n\n"
                  "A ship must steer well clear of each drifting iceberg.\n\n"
                  "Penguins dive from the edge to hunt for small fish.\n\n"
                  "The sun melts the snow when the long winter is over.\n\n"
                  "Then the river runs down from the mountain to the sea.\n");
    ASSERT_TRUE(exits(reelwright(make_short), 0));
    const std::string first_video = read_file(run / "video.mp4");
    const auto first_entries = cache_entries();

    edit("script.md", "small fish", "very small fish");
    EXPECT_TRUE(exits(reelwright({"status", "run"}), 0, "script.md has changed"));
    EXPECT_TRUE(exits(reelwright({"check", "run"}), 1, "not been approved"));
    EXPECT_TRUE(exits(reelwright({"resume", "run"}), 3, "waits for approval"));
    EXPECT_TRUE(read_file(run / "video.mp4") == first_video);

    ASSERT_TRUE(exits(reelwright({"approve", "run"}), 0, "reused"));
    EXPECT_TRUE(contains(read_file(run / "captions.srt"), "very"));
    // One sentence's speech, its shot, and the transitions on either side.
    EXPECT_LE(cache_entries().size() - first_entries.size(), 4);

    edit("script.md", "very small", "tiny");
    EXPECT_FALSE(reelwright({"resume", "run"}).out.contains("reused"));
}

TEST_F(Approval, ARejectionIsATierFiveVerdictThatReachesTheWriter) {
    ASSERT_TRUE(exits(reelwright({"make", article, "--out", "run"}), 3));
    edit("script.md", "\n\n", "\n\nMy own line.\n\n");
    const std::string first = read_file(run / "script.md");
    ASSERT_TRUE(exits(reelwright({"reject", "run", "focus", "on", "the", "lake"}), 3));
    EXPECT_EQ(read_file(run / "rejected/1.md"), first);
    EXPECT_FALSE(read_file(run / "script.md").contains("My own line."));
    EXPECT_TRUE(contains(read_file(run / "script.md"), "lake"));
    EXPECT_TRUE(exits(reelwright({"log", "run"}), 0, "approval (tier 5) fail: focus on the lake"));
    EXPECT_EQ(starts_of("research"), 1);
}

TEST_F(Approval, ResearchRejectionsGoBackUpToTheCap) {
    ASSERT_TRUE(
        exits(reelwright({"make", article, "--out", "run", "--set", "loop.max_research_rounds=1"}), 3));
    ASSERT_TRUE(exits(reelwright({"reject", "run", "Research: icebergs"}), 3));
    EXPECT_EQ(starts_of("research"), 2);
    const auto drafts = starts_of("script");
    ASSERT_TRUE(exits(reelwright({"reject", "run", "research: Lake Vostok"}), 3, "ordinary rewrite"));
    EXPECT_EQ(starts_of("research"), 2);
    EXPECT_GT(starts_of("script"), drafts);
}

TEST_F(Approval, ApprovedWordsAreNeverCutOrRewritten) {
    ASSERT_TRUE(exits(reelwright({"make", article, "--out", "run", "--yes"}), 0));
    const std::string script = read_file(run / "script.md");
    ASSERT_TRUE(exits(reelwright({"resume", "run", "--seconds", "10"}), 0));
    EXPECT_EQ(read_file(run / "script.md"), script);
    EXPECT_EQ(starts_of("voice"), 1);
}

TEST_F(Approval, ApprovedWordsOutliveTheirFile) {
    ASSERT_TRUE(exits(reelwright({"make", "--script", "short.md", "--out", "run"}), 3));
    edit("script.md", "spring", "summer");
    ASSERT_TRUE(exits(reelwright({"approve", "run"}), 0));

    write_file(run / "script.md", std::string("PK\3\4\0\0\1\2\0\0\0\x7f\0\0\1", 15));
    EXPECT_TRUE(exits(reelwright({"status", "run"}), 0, "script.md has changed"));
    EXPECT_TRUE(exits(reelwright({"reject", "run", "again"}), 2, "binary"));

    fs::remove(run / "script.md");
    EXPECT_TRUE(exits(reelwright({"status", "run"}), 0, "script.md is missing"));
    ASSERT_TRUE(exits(reelwright({"resume", "run"}), 0));
    EXPECT_TRUE(contains(read_file(run / "script.md"), "summer"));
}

TEST_F(Approval, ComesWithAnyDoubtAboutTheVoicesLicence) {
    const std::string vietnamese = SOURCE_DIR "/examples/ong-mat.md";
    const Words make{"make", vietnamese, "--out", "run", "--voice", ""};
    const Result asked = reelwright(make, {.typed = "l\n"});
    EXPECT_LT(asked.err.find("in doubt"), asked.err.find("[a]pprove"));
    EXPECT_TRUE(exits(reelwright(make), 3, "in doubt"));
    EXPECT_TRUE(contains(reelwright(make + Words{"--json"}).json()["notes"].dump(), "in doubt"));
    EXPECT_FALSE(reelwright({"resume", "run", "--voice", "espeak"}).out.contains("in doubt"));
}

TEST_F(Approval, IsAskedForOnATerminal) {
    const ScopedVariable editor("VISUAL", "sed -i s/spring/summer/");
    const Words make{"make", "--script", "short.md", "--out", "run"};
    EXPECT_TRUE(exits(reelwright(make, {.typed = "what?\nl\n"}), 3, "[a]pprove, [e]dit, [r]eject"));
    EXPECT_TRUE(exits(reelwright(make, {.typed = "r\ntoo dull\ne\nA\n"}), 0, "% rendering"));
    EXPECT_TRUE(contains(read_file(run / "captions.vtt"), "summer"));
    EXPECT_TRUE(std::ranges::contains(logged("verdict", "reason"), "too dull"));
}

}  // namespace
}  // namespace rw::testing
