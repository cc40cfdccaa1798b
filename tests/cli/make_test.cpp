#include "tests/cli/program.hpp"

namespace rw::testing {
namespace {
namespace fs = std::filesystem;

using Make = ProgramTest;

TEST_F(Make, TurnsAnArticleIntoAVideoWithTheDefaultVoice) {
    const Result made = reelwright({"make", article, "--yes", "--voice", "", "--json"});
    ASSERT_TRUE(exits(made, 0, "recording the voiceover"));
    EXPECT_EQ(made.json()["status"], "complete");
    EXPECT_EQ(made.json()["substitutions"], Json::array());

    const fs::path folder = channel / made.json()["run"].get<std::string>();
    for (const char* name : {"run.log", "brief.json", "script.md", "words.json", "plan.json", "cover.jpg",
                             "captions.srt", "captions.vtt", "post.txt", "sheet.png", "report.html"}) {
        EXPECT_GT(fs::file_size(folder / name), 0) << name;
    }
    EXPECT_EQ(read_json(folder / "words.json")["engine"], "kokoro");

    const Json found = probe(folder / "video.mp4");
    EXPECT_NEAR(std::stod(found["format"]["duration"].get<std::string>()), 20, 2);
    const Json picture{{"codec_name", "h264"},  {"profile", "High"}, {"pix_fmt", "yuv420p"},
                       {"width", 1080},         {"height", 1920},    {"avg_frame_rate", "30/1"},
                       {"color_space", "bt709"}};
    for (const auto& [key, value] : picture.items()) EXPECT_EQ(found["streams"][0][key], value) << key;
    EXPECT_EQ(found["streams"][1]["codec_name"], "aac");
    EXPECT_EQ(found["streams"][1]["sample_rate"], "48000");
    const std::string video = read_file(folder / "video.mp4");
    EXPECT_LT(video.find("moov"), video.find("mdat"));

    EXPECT_EQ(reelwright({"list", "--json"}).json()["runs"].at(0)["status"], "complete");
}

TEST_F(Make, GivesEachAspectFromOneRecording) {
    ASSERT_TRUE(exits(reelwright(make_short + Words{"--voice", "en_US-ljspeech-medium"}), 0));
    for (const auto& [aspect, width, height] :
         {std::tuple{"16:9", 1920, 1080}, {"1:1", 1080, 1080}, {"4:5", 1080, 1350}}) {
        ASSERT_TRUE(exits(reelwright({"resume", "run", "--aspect", aspect}), 0));
        for (const char* name : {"video.mp4", "cover.jpg"}) {
            const Json picture = probe(run / name)["streams"][0];
            EXPECT_EQ(picture["width"], width);
            EXPECT_EQ(picture["height"], height);
        }
    }
    EXPECT_EQ(std::ranges::count(logged("start", "stage"), "voice"), 1);
}

TEST_F(Make, SpeaksVietnameseFromAndIntoOddPaths) {
    fs::create_directories(channel / "O'Neil: tạm");
    const ScopedVariable temporary("TMPDIR", channel / "O'Neil: tạm");
    channel.write("Newton's \"ong\" mật.MD", read_file(SOURCE_DIR "/examples/ong-mat.md"));
    const std::string out = "Gấu Giải Ngố: O'Neil/tập 1, bản [2]";
    ASSERT_TRUE(exits(reelwright({"make", "Newton's \"ong\" mật.MD", "--out", out}), 3,
                      "approve 'Gấu Giải Ngố: O'\\''Neil/tập 1, bản [2]'"));
    ASSERT_TRUE(exits(reelwright({"approve", out}), 0));
    EXPECT_EQ(read_json(channel / out / "words.json")["language"], "vi");
    EXPECT_TRUE(contains(read_file(channel / out / "post.txt"), "Nguồn: Ong mật"));
}

TEST_F(Make, WithNoModelToBeHadSaysWhatStoodIn) {
    const ScopedVariable empty_cache("REELWRIGHT_CACHE", channel / "empty");
    ASSERT_TRUE(exits(reelwright({"make", article, "--out", "run", "--yes", "--voice", "", "--set",
                                  "models.download=false"}),
                      0));
    EXPECT_EQ(read_json(run / "words.json")["engine"], "espeak-ng");
    EXPECT_TRUE(exits(reelwright({"status", "run"}), 0,
                      "Used espeak in place of the voice af_heart: it is not on this machine"));
    EXPECT_EQ(reelwright({"status", "run", "--json"}).json()["substitutions"].size(), 2);
    EXPECT_TRUE(std::ranges::contains(logged("substitution", "stage"), "voice"));
}

TEST_F(Make, TakesNamesThatAreNotUtf8OrLookLikeOptions) {
    channel.write("-\xff.md", read_file(article));
    ASSERT_TRUE(exits(reelwright({"make", "--out=-run", "--", "-\xff.md"}), 3, "approve ./-run"));
    EXPECT_TRUE(exits(reelwright({"reject", "./-run", "research: lakes"}), 3, "waits for approval"));
}

TEST_F(Make, SpeaksASingleWord) {
    channel.write("short.md", "Go");
    EXPECT_TRUE(exits(reelwright(make_short), 0));
}

TEST_F(Make, AStopNamesACommandThatHelps) {
    channel.write("thin.md", "Hello");
    EXPECT_TRUE(exits(reelwright({"make", "thin.md", "--out", "thin"}), 3, "Mend thin/source/thin.md"));
    EXPECT_TRUE(exits(reelwright(make_short + Words{"--set", "budget.max_tries=2"}), 4,
                      "resume run --set budget.max_tries=52"));
}

TEST_F(Make, AnOptionThatDoesNotSuitTheScriptIsRefusedAndForgotten) {
    ASSERT_TRUE(exits(reelwright({"make", article, "--out", "run"}), 3));
    EXPECT_TRUE(
        exits(reelwright({"resume", "run", "--voice", "de_DE-mls-medium", "--set", "models.download=false"}),
              2, "speaks 'de'"));
    EXPECT_TRUE(exits(reelwright({"approve", "run", "--lang", "vi"}), 2, "is in 'en', not 'vi'"));
    EXPECT_TRUE(exits(reelwright({"resume", "run"}), 3, "waits for approval"));
    EXPECT_TRUE(exits(reelwright({"status", "run", "--config", "missing.yaml"}), 2, "missing.yaml"));
}

TEST_F(Make, AChannelsRequiredLinesAreAddedAndMustStay) {
    const Words make{
        "make", "--script", "short.md", "--out", "run", "--set", "script.sign_off=See you next week."};
    ASSERT_TRUE(exits(reelwright(make), 3, "See you next week."));
    edit("script.md", "See you next week.", "Goodbye.");
    EXPECT_TRUE(exits(reelwright({"approve", "run"}), 3, "required_lines"));
    EXPECT_FALSE(has("narration.wav"));
}

TEST_F(Make, StopsBeforeVoicingACharacterThatNoFontDraws) {
    channel.write("short.md", "Ice floats on \U0010FFFD water.");
    EXPECT_TRUE(exits(reelwright(make_short), 3, "no font on this machine draws \"\U0010FFFD\""));
    EXPECT_FALSE(has("narration.wav"));
}

TEST_F(Make, BadInputExitsTwoNamesTheCauseAndLeavesNothing) {
    channel.write("empty.md", " \r\n\r\n");
    channel.write("binary.txt", std::string("PK\3\4\0\0\1\2\0\0\0\x7f\0\0\1", 15));
    channel.write("broken.yaml", "video:\n  secnds: 30\n");
    channel.write("taken/thesis.txt", "mine");
    const std::vector<std::pair<Words, std::string>> calls{
        {{"make", "missing.md"}, "missing.md"},
        {{"make", "empty.md"}, "empty"},
        {{"make", "--script", "empty.md"}, "empty"},
        {{"make", "binary.txt"}, "binary"},
        {{"make", "taken"}, "taken"},
        {{"make"}, "SOURCE"},
        {{"make", article, "--config", "broken.yaml"}, "did you mean 'video.seconds'"},
        {{"make", article, "--out", "taken"}, "already holds other files"},
        {{"make", article, "--out", "empty.md"}, "is a file"},
        {{"make", article, "--aspect", "3:2"}, "9:16"},
        {{"make", article, "--seconds", "soon"}, "number"},
        {{"make", article, "--theme", "neon"}, "doodle"},
        {{"make", article, "--voice", "nobody"}, "nobody"},
        {{"make", article, "--lang", "vi"}, "does not translate"},
        {{"make", "--script", article, "--lang", "vi"}, "is in 'en', not 'vi'"},
        {{"make", "why ice floats"}, "Markdown or text file"},
        {{"make", article, "--set", "seconds"}, "key=value"},
        {{"mkae"}, "did you mean 'make'"},
        {{"status", "taken"}, "not a run"},
        {{"resume", "nowhere"}, "no such folder"},
    };
    for (const auto& [call, cause] : calls) EXPECT_TRUE(exits(reelwright(call), 2, cause)) << call.back();
    EXPECT_FALSE(exists(channel / "runs"));
    EXPECT_EQ(std::distance(fs::directory_iterator(channel / "taken"), {}), 1);
    EXPECT_TRUE(reelwright({"make", "missing.md", "--json"}).json().contains("error"));
}

TEST_F(Make, DoesNotTakeOverAnotherSourcesRun) {
    ASSERT_TRUE(exits(reelwright({"make", article, "--out", "run"}), 3));
    EXPECT_TRUE(exits(reelwright(make_short), 2, "another source"));
}

using Tools = ProgramTest;

TEST_F(Tools, InitMakesAChannelThatDoctorPasses) {
    ASSERT_TRUE(exits(reelwright({"init", "--channel", "new"}), 0));
    EXPECT_TRUE(exits(reelwright({"doctor", "--channel", "new"}), 0, "espeak-ng"));
    channel.write("new/reelwright.yaml", "video: {theme: neon}");
    EXPECT_TRUE(exits(reelwright({"doctor", "--channel", "new"}), 1, "neon"));
}

TEST_F(Tools, AFolderThatCannotBeMadeIsNamedPlainly) {
    EXPECT_TRUE(
        exits(reelwright({"init", "--channel", "short.md/new"}), 5, "error: cannot use short.md/new"));
}

TEST_F(Tools, ReadSpokenAndArtSearchAnswer) {
    EXPECT_TRUE(reelwright({"--version", "--json"}).json().contains("version"));
    EXPECT_EQ(reelwright({"read", article, "--json"}).json()["title"], "Why ice floats");
    EXPECT_EQ(reelwright({"spoken", "--lang", "en"}, {.input = "It cost $5.\r\n"}).out,
              "It cost five dollars.\n");
    EXPECT_TRUE(
        contains(reelwright({"art", "search", "volcano", "--json"}).json()["results"].at(0).value("name", ""),
                 "volcano"));
}

}  // namespace
}  // namespace rw::testing
