#include "core/records/format.hpp"
#include "pipeline/export/captions.hpp"
#include "pipeline/export/chapters.hpp"
#include "pipeline/export/post.hpp"
#include "pipeline/export/report.hpp"
#include "tests/support/support.hpp"
#include "text/segment.hpp"

namespace rw::testing {
namespace {
using namespace pipeline;

/// Each word takes `word_seconds`.
Episode episode_of(const std::vector<ScriptSentence>& sentences, double word_seconds = 0.5) {
    Episode episode{{"Why ice floats", "en", sentences}, {.sources = {{"s1", "Notes on ice"}}}};
    Narration& narration = episode.narration;
    narration.language = "en";
    for (const ScriptSentence& sentence : sentences) {
        SpokenSentence spoken{sentence.text, narration.samples};
        for (const std::string_view word : text::split_words(sentence.text, "en")) {
            const auto start = std::exchange(narration.samples,
                                             narration.samples + std::llround(word_seconds * sample_rate));
            spoken.words.push_back({std::string(word), start, narration.samples});
        }
        spoken.end_sample = narration.samples;
        narration.sentences.push_back(spoken);
    }
    return episode;
}

TEST(Captions, HaveTheWordsAtTheirTimes) {
    const auto captions = captions_of(episode_of({{"Ice floats."}, {"Steel sinks."}}, 1000.25).narration);
    EXPECT_EQ(to_srt(captions),
              "1\n00:00:00,000 --> 00:33:20,500\nIce floats.\n\n2\n00:33:20,500 --> 01:06:41,000\nSteel "
              "sinks.\n\n");
    EXPECT_TRUE(to_vtt(captions).starts_with("WEBVTT\n\n00:00:00.000 --> 00:33:20.500\nIce floats.\n"));
}

TEST(Captions, TheGateCatchesALostLineAndAnEmptyList) {
    const Narration narration = episode_of({{"Ice floats."}, {"Steel sinks."}}).narration;
    const auto captions = captions_of(narration);
    EXPECT_TRUE(passes(check_captions(to_srt(captions), to_vtt(captions), narration)));
    EXPECT_TRUE(fails_with(check_captions(to_srt(captions), to_vtt(std::span(captions).first(1)), narration),
                           "Steel"));
    EXPECT_TRUE(fails_with(check_captions("", to_vtt({}), {}), "no captions"));
}

TEST(Export, TextStaysText) {
    Episode episode = episode_of({{"Use <b>ice</b> & snow --> now.", 0, "", {"f1"}}});
    episode.script.title = "</title><script>x()</script>";
    episode.brief.facts = {{"f1", "s1", "<i>", "Use <b>ice</b> & snow --> now."}};
    const auto captions = captions_of(episode.narration);
    const Config config = Config::defaults();
    for (const std::string& text :
         {to_srt(captions), to_vtt(captions), post_text(episode, config), report_html(episode, {}, config)}) {
        for (const char* markup : {"<b>", "<i>", "<script>x", "--> now"})
            EXPECT_FALSE(text.contains(markup)) << text;
    }
    EXPECT_TRUE(passes(check_captions(to_srt(captions), to_vtt(captions), episode.narration)));
}

TEST(Post, IsReadyToPaste) {
    Episode episode =
        episode_of({{"Sea ice floats on the ocean."}, {"Sea ice shelters fish."}, {"Fish like it."}});
    episode.credits = {"Voice: CC BY 4.0"};
    Config config = Config::defaults();
    config.set("post.hashtags", "['#cold facts']");
    const std::string post = post_text(episode, config);
    EXPECT_TRUE(
        post.starts_with("Why ice floats\n\nSea ice floats on the ocean. Sea ice shelters fish.\n\n"
                         "Source: Notes on ice\nVoice: CC BY 4.0\n\n#ColdFacts #"))
        << post;
    EXPECT_TRUE(passes(check_post(post, config)));
}

TEST(Post, FitsWhateverTheScript) {
    for (const std::string& sentence :
         {std::string("Go."), std::string(400, 'a'), std::string("42 43 44.")}) {
        Episode episode = episode_of({{sentence}});
        episode.script.title.clear();
        EXPECT_TRUE(passes(check_post(post_text(episode, Config::defaults()), Config::defaults())))
            << sentence;
    }
}

TEST(Post, PutsNoSpaceBetweenChineseSentences) {
    EXPECT_TRUE(
        contains(post_text(episode_of({{"水会结冰。"}, {"冰比水轻。"}}), Config::defaults()), "冰。冰"));
}

TEST(Post, TheGateCatchesEachLimit) {
    const Config config = Config::defaults();
    EXPECT_TRUE(fails_with(check_post(std::string(101, 'a') + "\n\n#a #b #c\n", config), "title"));
    EXPECT_TRUE(fails_with(check_post("Ice\n\n" + std::string(2200, 'a') + "\n#a #b #c\n", config),
                           "max_characters"));
    EXPECT_TRUE(fails_with(check_post("Ice\n\n#a #b\n", config), "2 hashtags"));
}

TEST(Chapters, FollowHeadingsAndSkipOnesTooShort) {
    const Episode episode = episode_of({{"One two three.", 0, ""},
                                        {"One two three.", 1, "Crystals"},
                                        {"One.", 2, "Lakes"},
                                        {"One two three.", 3, "Too soon"},
                                        {"One two three.", 4, "Spring"}},
                                       10);
    EXPECT_TRUE(contains(post_text(episode, Config::defaults()),
                         "\n\n0:00 Why ice floats\n0:30 Crystals\n1:00 Lakes\n1:40 Spring\n\n"));
}

TEST(Chapters, ComeFromShotsWhenThereAreNoHeadings) {
    Episode episode = episode_of({{"One two three four."}}, 30);
    EXPECT_TRUE(chapters_of(episode).empty());
    for (const int seconds : {5, 30, 60, 115}) {
        episode.plan.beats.push_back({.start_frame = seconds * 30, .topic = std::format("part {}", seconds)});
    }
    EXPECT_TRUE(contains(post_text(episode, Config::defaults()),
                         "0:00 Why ice floats\n0:30 Part 30\n1:00 Part 60\n\n"));
}

}  // namespace
}  // namespace rw::testing
