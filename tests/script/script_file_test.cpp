#include <rapidcheck.h>

#include "tests/script/fixture.hpp"

namespace rw::script {
namespace {

Strings spoken(std::string_view markdown) { return texts_of(parse_script(markdown, "en")); }

TEST(ScriptFile, MarksAreNotSpoken) {
    EXPECT_EQ(spoken("## Why **ice** floats\n- see [this](https://example.org)"),
              (Strings{"Why ice floats.", "See this."}));
}

TEST(ScriptFile, TitleChaptersCommentsAndCodeAreSilent) {
    const Script script = parse_script(
        "# Ice\n\n## The lake <!-- chapter -->\n\nIce floats. <!-- f3 f1 -->\nFish <!-- check --> live "
        "on.\n\n```\nrm x\n```\n\n![A lake](a.png)\n",
        "");
    EXPECT_EQ(script.title, "Ice");
    EXPECT_EQ(script.language, "en");
    ASSERT_EQ(texts_of(script), (Strings{"Ice floats.", "Fish live on."}));
    EXPECT_EQ(script.sentences[0].section, "The lake");
    EXPECT_EQ(script.sentences[0].facts, (Strings{"f3", "f1"}));
    EXPECT_TRUE(script.sentences[1].facts.empty());
}

TEST(ScriptFile, APersonsWordsAreNeverDropped) {
    EXPECT_EQ(spoken("<!-- mine --> Ice floats."), Strings{"Ice floats."});
    EXPECT_EQ(spoken("Press <Enter> <b>now</b>."), Strings{"Press Enter now."});
    EXPECT_EQ(spoken("\tThis paragraph is indented."), Strings{"This paragraph is indented."});
    EXPECT_EQ(spoken("| Ice | floats |\n|---|---|\n| Iron | sinks |"),
              (Strings{"Ice, floats.", "Iron, sinks."}));
    EXPECT_EQ(spoken("Ice floats <!-- f1 --> on water."), Strings{"Ice floats on water."});
    EXPECT_EQ(spoken("1969. That was the year."), (Strings{"1969.", "That was the year."}));
}

TEST(ScriptFile, EmojiAndControlCodesAreDropped) {
    EXPECT_EQ(spoken("\x1B[31mIce\x1B[0m 👩‍🔬 floats ❄️ well.\x7F"), Strings{"Ice floats well."});
}

TEST(ScriptFile, TextWithoutWordsGivesNoSentences) { EXPECT_TRUE(spoken("# Title\n\n---\n\n...\n").empty()); }

TEST(ScriptFile, SourceTextStaysText) {
    const auto word =
        rc::gen::element<std::string>("a", "*b*", "_c_", "`d`", "[e](f)", "<g>", "&amp;", "#", "-", "+", "\\",
                                      "<!--", "-->", "|", "~~", "1)", "Huế", "=");
    EXPECT_TRUE(rc::check([&] {
        std::string words;
        for (const std::string& part : *rc::gen::resize(12, rc::gen::container<Strings>(word))) {
            words += part + " ";
        }
        const Script written{.title = words + "title",
                             .language = "en",
                             .sentences = {{words + "end.", 0, words + "part", {"f1"}}}};
        const Script read = parse_script(format_script(written), "en");
        RC_ASSERT(read.title == written.title);
        RC_ASSERT(texts_of(read) == texts_of(written));
        RC_ASSERT(read.sentences[0].section == written.sentences[0].section);
        RC_ASSERT(read.sentences[0].facts == written.sentences[0].facts);
    }));
}

}  // namespace
}  // namespace rw::script
