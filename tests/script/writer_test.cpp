#include <rapidcheck.h>

#include "tests/script/fixture.hpp"
#include "text/unicode.hpp"

namespace rw::script {
namespace {

using testing::contains;

constexpr std::string_view camel_text =
    R"(The camel is a large mammal of dry lands. A thirsty camel can drink 100 litres of water in only ten
minutes. That is enough to fill a bath.

A camel's hump holds fat, not water. The fat feeds the animal when there is nothing to eat. After a long
journey, the hump shrinks and flops to one side.

Camels hardly sweat. They let their bodies warm up by six degrees during the day. The stored heat then
leaks away in the cold desert night. Thick wool shades the skin from the sun.

The nose of a camel saves water too. Its winding passages cool each breath on the way out. Moisture
settles on the walls and returns to the body.

Sand is the other great danger of the desert. Two rows of long eyelashes keep the grains out of a camel's
eyes. Wide, soft feet stop the animal from sinking into the dunes.

People tamed camels about 3,000 years ago. Caravans carried salt and gold across the Sahara for
centuries. Some caravans had more than 1,000 animals. Trucks have taken over most of the trade.

Camel milk stays fresh for days without a fridge. Herders can live on the milk for a month. So without
camels, much of the desert would be empty of people.)";

const Strings camels =
    std::views::split(camel_text, std::string_view("\n\n")) |
    std::views::transform([](auto paragraph) { return text::collapse_spaces(std::string_view(paragraph)); }) |
    std::ranges::to<Strings>();

class Writer : public ::testing::Test {
protected:
    Config config = Config::defaults();
    testing::RecordingObserver observer;
    Brief brief = brief_of("Camel", camels);
    Length length = length_of(40);
    std::vector<Rejection> rejections;
    std::string markdown;

    Script write() {
        markdown = write_script(brief, length, rejections, config, observer);
        return parse_script(markdown, brief.language);
    }

    Script reject(const std::string& reason, int tier = 5) {
        if (markdown.empty()) write();
        rejections.push_back({{"gate", tier, reason}, markdown});
        const Script script = write();
        EXPECT_NE(markdown, rejections.back().draft);
        EXPECT_EQ(red_gates(script), "");
        return script;
    }

    std::string red_gates(const Script& script) {
        std::string reasons;
        for (const Verdict& verdict :
             {check_shape(script, config), check_required_lines(script, config), check_style(script, config),
              check_length(script, brief, length, rejections, config), check_claims(script, brief, config)}) {
            if (verdict.failed()) reasons += verdict.reason;
        }
        return reasons;
    }
};

TEST_F(Writer, OpensOnTheSurpriseAndEndsOnThePayoff) {
    length = length_of(75);
    const Script script = write();
    EXPECT_TRUE(contains(script.sentences.front().text, "100 litres"));
    EXPECT_TRUE(contains(script.sentences.back().text, "empty of people"));
    EXPECT_EQ(red_gates(script), "");
    EXPECT_EQ(markdown, write_script(brief, length, {}, config, observer));
}

TEST_F(Writer, LandsNearAnyTarget) {
    config.set("script.sign_off", "Thanks for watching.");
    for (const double seconds : {15, 22, 30, 45, 60, 80}) {
        length = length_of(seconds);
        const Script script = write();
        EXPECT_NEAR(length.seconds_of(script), seconds, 0.05 * seconds);
        EXPECT_EQ(script.sentences.back().text, "Thanks for watching.");
    }
    EXPECT_TRUE(observer.notes.empty());
}

TEST_F(Writer, AThinSourceGivesAShorterScriptAndSaysSo) {
    length = length_of(300);
    const Script script = write();
    EXPECT_GE(script.sentences.size(), brief.facts.size() - 1);
    EXPECT_TRUE(contains(observer.notes.at(0), "too thin"));
    EXPECT_EQ(red_gates(script), "");
}

TEST_F(Writer, AsksAQuestionWhenOnlyADefinitionCouldOpen) {
    brief =
        brief_of("Quasar", {"A quasar is a very bright galactic core. This light comes from falling gas."});
    EXPECT_EQ(write().sentences.front().text, "What is a quasar?");
}

TEST_F(Writer, ALongScriptHasChapters) {
    config.set("script.chapters_from_seconds", "50");
    length = length_of(85);
    const Script script = write();
    EXPECT_NE(script.sentences.front().section, "");
    EXPECT_NE(script.sentences.front().section, script.sentences.back().section);
    EXPECT_EQ(red_gates(script), "");
}

TEST_F(Writer, FollowsALengthAskedFor) {
    EXPECT_LT(length.seconds_of(reject("Too long")), 32);
    EXPECT_NEAR(length.seconds_of(reject("make it one minute")), 60, 3);
    EXPECT_NEAR(length.seconds_of(reject("10 seconds shorter, please")), 50, 4);
    EXPECT_NEAR(length.seconds_of(reject("rút ngắn còn 20 giây")), 20, 2);
}

TEST_F(Writer, ChangesTheHookAndTheEnding) {
    const Script first = write();
    const Script second = reject("The opening is dull and the ending is weak");
    EXPECT_NE(second.sentences.front().text, first.sentences.front().text);
    EXPECT_NE(second.sentences.back().text, first.sentences.back().text);
    EXPECT_TRUE(contains(reject("start with the eyelashes").sentences.front().text, "eyelashes"));
}

TEST_F(Writer, DropsAndFavoursTopics) {
    reject("Don't mention the hump, and focus on caravans");
    EXPECT_FALSE(markdown.contains("hump"));
    EXPECT_TRUE(contains(markdown, "Caravans carried"));
    reject("research: milk");
    EXPECT_TRUE(contains(markdown, "milk"));
    EXPECT_FALSE(markdown.contains("hump"));
    reject("fewer numbers");
    EXPECT_TRUE(contains(observer.notes.back(), "used fewer numbers"));
}

TEST_F(Writer, LeavesOutTheSentenceThatAGateNames) {
    const std::string sentence = write().sentences[2].text;
    reject('"' + sentence + "\": it is too long", 1);
    EXPECT_FALSE(markdown.contains(sentence));
}

TEST_F(Writer, AnswersBoredomWithAnotherOpening) {
    const std::string hook = write().sentences.front().text;
    EXPECT_NE(reject("Too boring").sentences.front().text, hook);
}

TEST_F(Writer, SaysPlainlyWhatItCannotDo) {
    reject("Make it rhyme");
    EXPECT_TRUE(contains(observer.notes.back(), "cannot act on \"Make it rhyme\""));
    reject("more about penguins");
    EXPECT_TRUE(contains(observer.notes.back(), "could not find a usable fact about \"penguins\""));
}

TEST_F(Writer, PassesItsOwnGatesOnAnyPartOfASource) {
    config.set("models.embedding", "none");
    EXPECT_TRUE(rc::check([&] {
        brief = brief_of("Camel", *rc::gen::nonEmpty(rc::gen::resize(
                                      7, rc::gen::unique<Strings>(rc::gen::elementOf(camels)))));
        length = length_of(*rc::gen::resize(100, rc::gen::inRange(15, 120)));
        RC_ASSERT(red_gates(write()) == "");
    }));
}

}  // namespace
}  // namespace rw::script
