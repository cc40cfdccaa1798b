#include <rapidcheck.h>

#include "catalogue/library.hpp"
#include "tests/storyboard/planned.hpp"
#include "text/unicode.hpp"

namespace rw::storyboard {
namespace {

using testing::fails_with;
using testing::passes;

const std::vector<std::string> story{
    "Ships climb a mountain in Panama.",       "Rain fills a lake high above the sea.",
    "Each ship rises 26 metres in the locks.", "Gravity moves all of the water.",
    "What happens when the rain stops?",       "Then the ships must wait for weeks."};

TEST(Planner, EndsOnTheSourcesOverTheSilentTail) {
    const Beat card = Planned(story).plan.beats.back();
    EXPECT_EQ(card.scene["template"], "sources");
    EXPECT_EQ(card.end_frame - card.start_frame, Planned::tail_frames);
    EXPECT_EQ(Planned({"Trời mưa rất to."}, "vi").plan.beats.back().scene["content"]["headline"], "Nguồn");
}

TEST(Planner, WithoutSourcesTheLastShotCoversTheTail) {
    const Planned unsourced(story, "en", {});
    EXPECT_EQ(unsourced.plan.beats.back().sentence, 5);
    EXPECT_TRUE(passes(check_beats(unsourced.plan, unsourced.narration, unsourced.config)));
}

TEST(Planner, SplitsALongSentenceAtItsClause) {
    const Planned planned(
        {"The engineers dug for ten long years through the hills and the swamps, but the "
         "mosquitoes of the jungle defeated them in the end."});
    ASSERT_EQ(planned.plan.beats.size(), 3);
    EXPECT_TRUE(planned.plan.beats[1].id.starts_with("but-the"));
}

TEST(Planner, EachPictureIsUpWhileItsSentenceIsSpoken) {
    const Planned planned({"First, volcanoes.", "Next, glaciers.", "Last, deserts."});
    const std::string pictures[] = {"volcano", "drawn/glacier", "desert"};
    for (std::size_t sentence = 0; sentence < 3; ++sentence) {
        const auto frame =
            planned.narration.sentences[sentence].words[1].start_sample / Planned::frame_samples;
        const auto beat = std::ranges::upper_bound(planned.plan.beats, frame, {}, &Beat::end_frame);
        EXPECT_TRUE(std::ranges::contains(beat->pictures, pictures[sentence]));
    }
}

Plan replanned(const std::vector<std::string>& sentences, const Plan& before) {
    Plan plan = Planned(sentences).plan;
    keep_unedited_scenes(plan, before);
    return plan;
}

TEST(Edits, LeaveEveryOtherSceneAsItWas) {
    const Plan before = Planned(story).plan;
    for (std::size_t edited = 0; edited < story.size(); ++edited) {
        std::vector<std::string> sentences = story;
        sentences[edited] = "The flood killed the ships and the lake.";
        const Plan after = replanned(sentences, before);
        ASSERT_EQ(after.beats.size(), before.beats.size());
        for (std::size_t at = 0; at < before.beats.size(); ++at)
            EXPECT_EQ(after.beats[at].scene.dump() == before.beats[at].scene.dump(), at != edited);
    }
}

TEST(Edits, ANewOpeningTakesOverTheCover) {
    std::vector<std::string> sentences = story;
    sentences.insert(sentences.begin(), "Work on the canal began in 1881.");
    const Plan after = replanned(sentences, Planned(story).plan);
    EXPECT_EQ(after.beats[0].scene["template"], "hook");
    EXPECT_NE(after.beats[1].scene["template"], "hook");
}

TEST(Edits, WithTheSameWordsEveryShotIsPlannedAfresh) {
    Plan before = Planned(story).plan;
    before.beats[1].scene["seed"] = -1;
    EXPECT_NE(replanned(story, before).beats[1].scene["seed"], -1);
}

TEST(Planner, OnlyALongVideoOpensItsSectionsWithCards) {
    for (const int repeats : {2, 9}) {
        std::vector<std::string> sentences;
        for (int repeat = 0; repeat < repeats; ++repeat) sentences.append_range(story);
        sentences.emplace_back("Each heavy ship must wait at the gate for the water to rise.");
        Planned planned(sentences);
        planned.script.sentences.back().section = "The Gatun locks";
        Observer observer;
        const Plan plan =
            plan_video(planned.script, planned.narration, planned.brief, planned.config, observer);
        const Json& card = plan.beats.end()[-3].scene;
        EXPECT_EQ(card["template"] == "chapter", repeats == 9);
        EXPECT_TRUE(passes(check_beats(plan, planned.narration, planned.config)));
        EXPECT_TRUE(passes(check_on_screen_text(plan, planned.script, planned.brief)));
    }
}

TEST(Planner, NoPictureIsTheHeroTwiceRunning) {
    const Plan plan = Planned({"Water is all around us here.", "Water shapes the whole wide world.",
                               "Water never stays still for long.", "Water always finds the way down."})
                          .plan;
    for (std::size_t at = 1; at < plan.beats.size(); ++at) {
        const auto hero = [&](std::size_t beat) {
            return plan.beats[beat].scene["content"].value(Json::json_pointer("/subject/picture"), "");
        };
        EXPECT_FALSE(hero(at) == "droplet" && hero(at - 1) == "droplet");
    }
}

void assert_cues_are_spoken(const Json& part, const std::multiset<std::string>& spoken) {
    if (!part.is_structured()) return;
    if (part.contains("on")) {
        const std::string cue = part["on"];
        const std::size_t hash = cue.find('#');
        const std::size_t nth = hash == std::string::npos ? 1 : std::stoul(cue.substr(hash + 1));
        RC_ASSERT(spoken.count(text::match_key(cue.substr(0, hash))) >= nth);
    }
    for (const Json& inner : part) assert_cues_are_spoken(inner, spoken);
}

void assert_sound(const Planned& planned) {
    RC_ASSERT(check_beats(planned.plan, planned.narration, planned.config).outcome == Outcome::pass);
    const Verdict sourced = check_on_screen_text(planned.plan, planned.script, planned.brief);
    if (sourced.failed()) RC_FAIL(sourced.reason);
    std::string previous_layout;
    for (const Beat& beat : planned.plan.beats) {
        RC_ASSERT(beat.end_frame - beat.start_frame <= 9 * 30);
        RC_ASSERT(beat.sentence < 0 || beat.scene["template"] == "chapter" || !beat.pictures.empty());
        for (const std::string& picture : beat.pictures)
            RC_ASSERT(catalogue::provenance_of(picture).has_value());
        RC_ASSERT(text::split_words(beat.topic, planned.script.language).size() <=
                  (planned.script.language == "vi" ? 8U : 5U));
        const std::string layout = beat.scene["template"].dump() + beat.scene["variant"].dump();
        RC_ASSERT(std::exchange(previous_layout, layout) != layout);

        std::multiset<std::string> spoken;
        for (const SpokenSentence& sentence : planned.narration.sentences) {
            for (const TimedWord& word : sentence.words) {
                const auto frame = word.start_sample / Planned::frame_samples;
                if (beat.start_frame <= frame && frame < beat.end_frame)
                    spoken.insert(text::match_key(word.text));
            }
        }
        assert_cues_are_spoken(beat.scene["content"], spoken);
    }
}

TEST(Planner, AnyTextInAnyLanguageGivesASoundPlan) {
    const auto word = rc::gen::elementOf(
        std::vector<std::string>{"the",     "The",      "a",
                                 "water",   "ships,",   "cows,",
                                 "and",     "or",       "is",
                                 "was",     "not",      "no",
                                 "into",    "than",     "of",
                                 "in",      "then",     "also",
                                 "but",     "causes",   "heavier",
                                 "isn't",   "Anna's",   "said",
                                 "“We",     "will.”",   "\"go",
                                 "on\"",    "about",    "26",
                                 "1914",    "1969,",    "July",
                                 "40%",     "$43,000",  "seven",
                                 "million", "km",       "3–5",
                                 "−40",     "°C",       "C#",
                                 "#1",      "<b>&amp;", "(so)",
                                 "—",       "why?",     "like",
                                 "động",    "đất",      "của",
                                 "không",   "là",       "hơn",
                                 "ßig",     "İz",       "水は百度で沸騰します。",
                                 "وصل",     "किताब",    "pneumonoultramicroscopicsilicovolcanoconiosis"});
    const auto sentence = rc::gen::map(
        rc::gen::scale(0.4, rc::gen::container<std::vector<std::string>>(word)), [](const auto& words) {
            return std::ranges::fold_right(
                words, std::string("fire."),
                [](const auto& first, const auto& rest) { return first + " " + rest; });
        });
    EXPECT_TRUE(rc::check([&] {
        const auto sentences =
            *rc::gen::container<std::vector<std::string>>(*rc::gen::inRange(1, 8), sentence);
        assert_sound(Planned(sentences, *rc::gen::element<std::string>("en", "en-GB", "vi", "de", "ja")));
    }));
}

class Gates : public ::testing::Test {
protected:
    Verdict beats() const { return check_beats(planned.plan, planned.narration, planned.config); }
    Verdict showing(const std::string& words) {
        planned.plan.beats[1].scene["content"]["props"] = {
            {{"picture", "1st-place-medal"}, {"label", words}}};
        return check_on_screen_text(planned.plan, planned.script, planned.brief);
    }

    Planned planned{story};
};

TEST_F(Gates, BeatsMustStartAtZeroAndTouch) {
    planned.plan.beats[2].start_frame += 1;
    EXPECT_TRUE(fails_with(beats(), planned.plan.beats[2].id));
    planned.plan.beats[0].start_frame = 3;
    EXPECT_TRUE(fails_with(beats(), "starts at frame 3, not 0"));
}

TEST_F(Gates, BeatsMustEndWithTheAudio) {
    planned.narration.samples += sample_rate / 2;
    EXPECT_TRUE(fails_with(beats(), "the audio at"));
}

TEST_F(Gates, IdsMustBeDistinctFileNames) {
    planned.plan.beats[1].id = planned.plan.beats[0].id;
    EXPECT_TRUE(fails_with(beats(), "earlier one"));
    planned.plan.beats[1].id = "../up";
    EXPECT_TRUE(fails_with(beats(), "../up"));
}

TEST_F(Gates, TheSourcesMustNotLinger) {
    planned.plan.beats.back().start_frame = planned.plan.beats[5].end_frame -= 10;
    EXPECT_TRUE(fails_with(beats(), "shows the sources"));
}

TEST_F(Gates, NumbersAndNamesOnScreenMustBeSourced) {
    EXPECT_TRUE(passes(showing("26 metres in Panama")));
    EXPECT_TRUE(fails_with(showing("260 metres"), "260"));
    EXPECT_TRUE(fails_with(showing("26 million"), "26 million"));
    EXPECT_TRUE(fails_with(showing("ships in Suez"), "Suez"));
}

}  // namespace
}  // namespace rw::storyboard
