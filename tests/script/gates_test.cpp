#include "tests/script/fixture.hpp"

namespace rw::script {
namespace {

using testing::fails_with;
using testing::passes;

class Gates : public ::testing::Test {
protected:
    Config config = Config::defaults();
    Brief brief = brief_of(
        "Comets",
        {"Halley saw the comet in 1682. A comet does not burn. Some comets may hold 30 tonnes of ice. "
         "According to Whipple, comets are dirty snowballs. Sunlight pushes the tail away from the Sun."});

    static Script parse(std::string_view markdown) { return parse_script(markdown, "en"); }
    Verdict claim(std::string_view markdown) { return check_claims(parse(markdown), brief, config); }
    Verdict style(std::string_view markdown) { return check_style(parse(markdown), config); }
};

TEST_F(Gates, Shape) {
    EXPECT_TRUE(passes(check_shape(parse("Ice floats."), config)));
    EXPECT_TRUE(fails_with(check_shape(parse("# Only a title"), config), "no words"));
    EXPECT_TRUE(fails_with(check_shape(parse("Ice **floats."), config), "markup"));
    config.set("script.max_words", "10");
    EXPECT_TRUE(
        fails_with(check_shape(parse("One two three four five six. Seven eight nine ten eleven."), config),
                   "script.max_words"));
}

TEST_F(Gates, RequiredLinesAreCheckedAndAddedOnce) {
    config.set("script.disclaimer", "This is *not* advice. Ask a doctor");
    config.set("script.sign_off", "See you soon!");
    EXPECT_TRUE(fails_with(check_required_lines(parse("Ice floats. See you soon!"), config), "disclaimer"));

    const std::string added = add_required_lines("Halley saw the comet in 1682. <!-- f1 -->", config);
    EXPECT_EQ(texts_of(parse(added)), (Strings{"Halley saw the comet in 1682.", "This is not advice.",
                                               "Ask a doctor.", "See you soon!"}));
    EXPECT_EQ(add_required_lines(added, config), added);
    EXPECT_TRUE(passes(check_required_lines(parse(added), config)));
    EXPECT_TRUE(passes(style(added)));
    EXPECT_TRUE(passes(claim(added)));
}

TEST_F(Gates, Length) {
    const Script one = parse("Halley saw the comet in 1682. <!-- f1 -->");
    EXPECT_TRUE(fails_with(check_length(one, brief, length_of(2), {}, config), "too long"));
    EXPECT_TRUE(passes(check_length(one, brief, length_of(4), {}, config)));
    EXPECT_TRUE(passes(
        check_length(one, brief_of("Comets", {"Halley saw the comet in 1682."}), length_of(60), {}, config)));
    brief = brief_of("Comets", {"Halley saw the comet in 1682.",
                                "Sunlight pushes the long tail of a comet away from the Sun at all times.",
                                "A comet loses a few metres of ice each time that it passes the Sun.",
                                "Most comets spend their lives far beyond the orbit of Neptune."});
    EXPECT_TRUE(fails_with(check_length(one, brief, length_of(60), {}, config), "too short"));
}

TEST_F(Gates, Style) {
    EXPECT_TRUE(passes(style("Comets shed dust. They glow near the Sun.\n\nIt takes years to reach one.")));
    EXPECT_TRUE(fails_with(style("Comets are small, icy bodies."), "definition"));
    EXPECT_TRUE(fails_with(
        check_style(parse_script("Ong mật là loài côn trùng sống thành đàn.", "vi"), config), "definition"));
    EXPECT_TRUE(fails_with(style("A comet is a small icy body."), "definition"));
    EXPECT_TRUE(
        fails_with(style("Comets shed dust near the Sun. Near the Sun, comets shed dust."), "repeats"));
    for (const char* opening : {"It glows.", "This makes a tail.", "However, dust is light.",
                                "Dust fills the latter.", "Such tails are long."}) {
        EXPECT_TRUE(fails_with(style(opening), "dangling")) << opening;
    }
    config.set("script.max_sentence_words", "12");
    EXPECT_TRUE(fails_with(style("Comets shed dust and gas as they swing round the Sun every few years."),
                           "more than 12"));
}

TEST_F(Gates, Claims) {
    EXPECT_TRUE(passes(claim("In 1682, Halley saw the comet. <!-- f1 -->")));
    EXPECT_TRUE(fails_with(claim("Halley saw the comet."), "cites no fact"));
    EXPECT_TRUE(fails_with(claim("Halley saw the comet. <!-- f9 -->"), "f9"));
    EXPECT_TRUE(fails_with(claim("Halley saw the comet in 1683. <!-- f1 -->"), "1683"));
    EXPECT_TRUE(fails_with(claim("In 1682, Newton saw the comet. <!-- f1 -->"), "Newton"));
    EXPECT_TRUE(fails_with(claim("Halley never saw the comet. <!-- f1 -->"), "adds the negation"));
    EXPECT_TRUE(fails_with(claim("A comet does burn. <!-- f2 -->"), "loses the negation"));
    EXPECT_TRUE(fails_with(claim("Some comets hold 30 tonnes of ice. <!-- f3 -->"), "hedge 'may'"));
    EXPECT_TRUE(fails_with(claim("Comets are dirty snowballs. <!-- f4 -->"), "attribution"));
    EXPECT_TRUE(fails_with(claim("Sunlight melts the frozen core. <!-- f5 -->"), "something else"));
}

TEST_F(Gates, UnsupportedSentencesNeedNoCitations) {
    EXPECT_EQ(unsupported_sentences(parse("A comet does not burn. Comets bring bad luck."), brief, config),
              Strings{"Comets bring bad luck."});
}

TEST_F(Gates, OneChangedWordLeavesASentenceUnsupported) {
    brief = brief_of("Ice", {"Almost every other solid sinks in its own liquid, but ice floats."});
    EXPECT_EQ(unsupported_sentences(
                  parse("Almost every other solid sinks in its own liquid, but ice swims. <!-- f1 -->"),
                  brief, config)
                  .size(),
              1);
}

TEST_F(Gates, ARequiredLineMayHoldWhatCannotBeSaid) {
    config.set("script.sign_off", "Follow for *more* 🎉");
    const Script script = parse(add_required_lines("A comet does not burn.", config));
    EXPECT_EQ(script.sentences.back().text, "Follow for more.");
    EXPECT_FALSE(check_required_lines(script, config).failed());
}

}  // namespace
}  // namespace rw::script
