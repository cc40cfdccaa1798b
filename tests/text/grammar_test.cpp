#include "text/grammar.hpp"

#include <gtest/gtest.h>

namespace rw::text {
namespace {

using Strings = std::vector<std::string>;

Strings each(std::string_view sentence, std::string Token::* field, std::string_view language = "en") {
    Strings values;
    for (const Token& token : tag_sentence(sentence, language)) values.push_back(token.*field);
    return values;
}

Strings finite_verbs(std::string_view sentence) {
    Strings verbs;
    for (const Token& token : tag_sentence(sentence, "en")) {
        if (token.is_finite_verb) verbs.push_back(token.text);
    }
    return verbs;
}

Strings phrases_of(std::string_view sentence, std::string_view language) {
    const std::vector<Token> tokens = tag_sentence(sentence, language);
    Strings phrases;
    for (const Phrase& phrase : noun_phrases(tokens, language)) {
        const std::size_t begin = tokens[phrase.begin].begin;
        phrases.push_back(std::string(sentence.substr(begin, tokens[phrase.end - 1].end - begin)) + "/" +
                          tokens[phrase.head].text);
    }
    return phrases;
}

TEST(EnglishTags, EachClauseGetsItsFiniteVerb) {
    const std::pair<std::string_view, Strings> cases[] = {
        {"The water flows downhill.", {"flows"}},
        {"Plants use light to make sugar.", {"use"}},
        {"Water flows from the mountains feed the river.", {"feed"}},
        {"The study, published in 2019, found that sleep improves memory.", {"found", "improves"}},
        {"When the plates slip, the stored energy shakes the ground.", {"slip", "shakes"}},
        {"The wax (a solid that burns) melts and forms a cup.", {"burns", "melts", "forms"}},
        {"How do vaccines work?", {"do"}},
        {"Look at the flame.", {"Look"}},
        {"Why Ice Floats", {"Floats"}},
        {"A history of the candle", {}}};
    for (const auto& [sentence, verbs] : cases) EXPECT_EQ(finite_verbs(sentence), verbs) << sentence;
}

TEST(EnglishTags, TellTheUsesOfThatApart) {
    std::vector<Part> parts;
    for (const Token& token : tag_sentence("That means that the gas that burns heats that wire.", "en")) {
        if (token.lemma == "that") parts.push_back(token.part);
    }
    EXPECT_EQ(parts, (std::vector{Part::pronoun, Part::subordinator, Part::pronoun, Part::determiner}));
}

TEST(EnglishTags, ContractionsSplitAndWordsHaveLemmas) {
    const std::string_view sentence = "It’s Ann's mice that can't have eaten the leaves.";
    EXPECT_EQ(each(sentence, &Token::tag),
              (Strings{"PRP", "VBZ", "NNP", "POS", "NNS", "WDT", "MD", "RB", "VB", "VBN", "DT", "NNS", "."}));
    EXPECT_EQ(each(sentence, &Token::lemma), (Strings{"it", "be", "ann", "'s", "mouse", "that", "can", "not",
                                                      "have", "eat", "the", "leaf", "."}));
}

TEST(EnglishTags, UnknownWordsAreGuessedFromTheirShape) {
    EXPECT_EQ(each("The glorpish snarks frumbled vorpally.", &Token::tag),
              (Strings{"DT", "JJ", "NNS", "VBD", "RB", "."}));
}

TEST(NounPhrases, HoldModifiersButNoPrepositions) {
    EXPECT_EQ(phrases_of("The molten wax of a candle's very hot flame lit Apollo 11.", "en"),
              (Strings{"The molten wax/wax", "a candle's very hot flame/flame", "Apollo 11/Apollo"}));
    EXPECT_EQ(phrases_of("Các trận động đất lớn xảy ra ở mảng kiến tạo này.", "vi"),
              (Strings{"Các trận động đất lớn/động đất", "mảng kiến tạo này/mảng kiến tạo"}));
}

TEST(VietnameseTags, SyllablesJoinIntoWordsAndNames) {
    EXPECT_EQ(each("Nhà khoa học ở Nhật Bản dự báo sóng thần.", &Token::text, "vi"),
              (Strings{"Nhà khoa học", "ở", "Nhật Bản", "dự báo", "sóng thần", "."}));
}

TEST(OtherLanguages, TellOnlyFunctionWordsNumbersAndMarks) {
    std::vector<Part> parts;
    for (const Token& token : tag_sentence("Die 3 Kerzen.", "de")) parts.push_back(token.part);
    EXPECT_FALSE(has_grammar("de"));
    EXPECT_EQ(parts, (std::vector{Part::particle, Part::number, Part::other, Part::punctuation}));
}

TEST(KeyTerms, NameTheSubjectWithoutRepeats) {
    const Strings english{"Tectonic plates cover the planet.",
                          "Each year a tectonic plate moves a little way.",
                          "Earthquakes start where tectonic plates meet.", "Most earthquakes are small."};
    EXPECT_EQ(key_terms(english, "en", 2), (Strings{"tectonic plates", "earthquakes"}));
    const Strings vietnamese{"Động đất làm mặt đất rung.", "Các mảng kiến tạo gây ra động đất.",
                             "Mảng kiến tạo luôn di chuyển."};
    EXPECT_EQ(key_terms(vietnamese, "vi", 2), (Strings{"động đất", "mảng kiến tạo"}));
}

TEST(Commonness, RanksPlainWordsHigher) {
    EXPECT_GT(word_commonness("Water,"), word_commonness("candle"));
    EXPECT_GT(word_commonness("candle"), word_commonness("combustion"));
    EXPECT_GE(word_commonness("candles"), word_commonness("candle"));
    EXPECT_EQ(word_commonness("glorpish"), 0);
}

}  // namespace
}  // namespace rw::text
