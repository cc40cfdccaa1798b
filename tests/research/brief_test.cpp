#include <algorithm>
#include <format>
#include <ranges>

#include "research/research.hpp"
#include "tests/support/support.hpp"

namespace rw::research {
namespace {

using testing::contains;
using testing::fails_with;
using testing::passes;

class Research : public ::testing::Test {
protected:
    Config config = Config::defaults();
    testing::RecordingObserver observer;
    Document document{
        .title = "Rivers",
        .author = "",
        .language = "en",
        .origin = "rivers.md",
        .paragraphs = {{"", "A river carries sand. It drops the sand at sea. 1, 2, 3! A delta grows there."},
                       {"Floods", "A flood feeds the fields. A river carries sand.", true}}};

    long facts_about(const Brief& brief, std::string_view word) {
        return std::ranges::count_if(brief.facts,
                                     [&](const Fact& fact) { return fact.quote.contains(word); });
    }
};

TEST_F(Research, FactsKnowWhatTheyFollow) {
    const Brief brief = build_brief(document, {}, config, observer);
    ASSERT_EQ(brief.facts.size(), 4);
    EXPECT_EQ(brief.facts | std::views::transform(&Fact::follows_on) | std::ranges::to<std::vector>(),
              (std::vector{false, true, false, false}));
    EXPECT_EQ(brief.facts.back().section, "Floods");
    EXPECT_TRUE(passes(check_enough_facts(brief, config)));
    EXPECT_TRUE(passes(check_quotes(brief, document)));
}

TEST_F(Research, GatesCatchAnAlteredQuoteAndAThinBrief) {
    Brief brief = build_brief(document, {}, config, observer);
    brief.facts[1].quote = "It drops the gold at sea.";
    EXPECT_TRUE(fails_with(check_quotes(brief, document), "f2"));
    brief.facts.clear();
    EXPECT_TRUE(fails_with(check_enough_facts(brief, config), "too few"));
}

TEST_F(Research, AShortRetortIsKeptEachTime) {
    document.paragraphs = {{"", "Bulls hate red. They don't."}, {"", "Bats fly blind. They don't."}};
    EXPECT_EQ(build_brief(document, {}, config, observer).facts.size(), 4);
}

TEST_F(Research, ARequestAddsFactsThatALongSourceLeftOut) {
    for (int i = 0; i < 100; ++i) {
        document.paragraphs.push_back({"", std::format("The river rose {} times.", i)});
    }
    document.paragraphs.push_back({"", "An otter eats a fifth of its weight each day."});
    config.set("research.max_facts", "20");
    config.set("video.seconds", "15");

    EXPECT_EQ(facts_about(build_brief(document, {}, config, observer), "otter"), 0);
    EXPECT_EQ(facts_about(build_brief(document, {"research: more about otters"}, config, observer), "otter"),
              1);
    EXPECT_TRUE(contains(observer.notes.back(), "added 1"));
    build_brief(document, {"research: volcanoes"}, config, observer);
    EXPECT_TRUE(contains(observer.notes.back(), "nothing about \"volcanoes\""));
}

}  // namespace
}  // namespace rw::research
