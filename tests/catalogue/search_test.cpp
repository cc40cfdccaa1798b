#include "catalogue/search.hpp"

#include "catalogue/library.hpp"
#include "core/error.hpp"
#include "tests/support/support.hpp"
#include "text/unicode.hpp"

namespace rw::catalogue {
namespace {

/// The picture that a search of `sentence` gives for `words`, or "".
std::string picture_for(const std::string& words, const std::string& sentence,
                        const std::string& language = "en", const Config& config = Config::defaults()) {
    Observer observer;
    for (const SearchResult& result : search(sentence, language, config, observer)) {
        if (result.words == words) return result.name;
    }
    return "";
}

std::string picture_for(const std::string& words) { return picture_for(words, words); }

TEST(Library, HoldsEveryPersonInEveryMoodAndNoSkinTones) {
    for (int person = 1; person <= people_count; ++person) {
        for (int mood = 0; mood <= std::to_underlying(Mood::happy); ++mood) {
            EXPECT_TRUE(picture_svg(character_name(static_cast<Mood>(mood), person)));
        }
    }
    EXPECT_TRUE(picture_svg("police-car-light"));
    EXPECT_FALSE(picture_svg("pilot-dark"));
    EXPECT_FALSE(picture_svg("../pictures/ship"));
}

TEST(Search, FindsThingsByNameInflectionAndKind) {
    EXPECT_EQ(picture_for("volcanoes"), "volcano");
    EXPECT_EQ(picture_for("giraffe"), "giraffe");
    EXPECT_EQ(picture_for("sparrows"), "bird");
    EXPECT_EQ(picture_for("humans"), "drawn/people");
    EXPECT_EQ(picture_for("carbon dioxide"), "drawn/carbon-dioxide");
}

TEST(Search, ShowsNothingForAbstractWords) {
    for (const char* word : {"however", "situation", "ambiguity", "approach", "status"})
        EXPECT_EQ(picture_for(word), "");
}

TEST(Search, TakesAWordsSenseFromItsContext) {
    EXPECT_EQ(picture_for("mouse", "The mouse is plugged into a computer."), "computer-mouse");
    EXPECT_EQ(picture_for("mouse", "The cat chased a mouse."), "mouse");
    EXPECT_EQ(picture_for("bank", "The bank refused the loan."), "bank");
    EXPECT_EQ(picture_for("bank", "The boat drifted to the bank."), "drawn/river");
    EXPECT_EQ(picture_for("cell", "Each cell holds DNA."), "drawn/cell");
    EXPECT_EQ(picture_for("cell", "He slept in a cell."), "");
    EXPECT_EQ(picture_for("bus", "The CPU reads from the bus."), "icon/network-tree-blue");
    EXPECT_EQ(picture_for("memory", "The GPU has its own memory."), "drawn/memory-module");
    EXPECT_EQ(picture_for("plates", "An earthquake starts where plates meet."), "drawn/tectonic-plates");
}

TEST(Search, DoesNotTakeANameForTheThing) {
    EXPECT_EQ(picture_for("Apple", "Apple sold more phones."), "");
    EXPECT_EQ(picture_for("Apples", "Apples ripen in autumn."), "red-apple");
    EXPECT_EQ(picture_for("Turkey", "They moved to Turkey."), "drawn/place");
    EXPECT_EQ(picture_for("Wolf", "It was built by Anna Wolf."), "");
}

TEST(Search, KeepsPartyArtOffADisaster) {
    EXPECT_EQ(picture_for("festival", "Crowds came to the festival."), "party-popper");
    EXPECT_EQ(picture_for("festival", "Forty people died at the festival."), "");
}

TEST(Search, MatchesWholeVietnameseWordsInEitherUnicodeForm) {
    EXPECT_EQ(picture_for("núi lửa", text::to_nfd("Một núi lửa rất cao."), "vi"), "volcano");
    EXPECT_EQ(picture_for("nước", "nước", "vi"), "droplet");
    EXPECT_EQ(picture_for("nước", "Nhà nước thu thuế.", "vi"), "");
    EXPECT_EQ(picture_for("nước", "Chính phủ nước này đã đồng ý.", "vi"), "world-map");
    EXPECT_EQ(picture_for("cá", "Đó là ý kiến cá nhân.", "vi"), "");
}

TEST(Search, WorksWithoutTheModelAndObeysTheThreshold) {
    Config config = Config::defaults();
    config.set("models.embedding", "none");
    EXPECT_EQ(picture_for("rocket", "rocket", "en", config), "rocket");
    config.set("storyboard.picture_threshold", "1");
    EXPECT_EQ(picture_for("rocket", "rocket", "en", config), "");
}

TEST(Search, RefusesAHugeQuery) {
    EXPECT_THROW(picture_for(std::string(max_query_bytes + 1, 'a')), BadInput);
}

}  // namespace
}  // namespace rw::catalogue
