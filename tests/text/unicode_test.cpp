#include "text/unicode.hpp"

#include <gtest/gtest.h>

#include "core/error.hpp"
#include "tests/support/support.hpp"
#include "text/language.hpp"

namespace rw::text {
namespace {

TEST(Unicode, NormalFormsConvertBothWays) {
    EXPECT_EQ(to_nfd("ệ"), "e\u0323\u0302");
    EXPECT_EQ(to_nfc("e\u0302\u0323"), "ệ");
    EXPECT_EQ(to_utf8(to_code_points("đ水🚀")), "đ水🚀");
    EXPECT_EQ(to_code_points("a\xFF"), U"a\uFFFD");
}

TEST(Unicode, CaseLooksPastOpeningMarks) {
    EXPECT_EQ(to_lower("ĐỘNG Đất"), "động đất");
    EXPECT_EQ(capitalised("“động đất”"), "“Động đất”");
    EXPECT_EQ(capitalised("26 metres"), "26 metres");
    EXPECT_TRUE(starts_with_upper("(Ice)"));
    EXPECT_FALSE(starts_with_upper("3D"));
}

TEST(Unicode, KeysIgnoreCasePunctuationAndApostropheStyle) {
    EXPECT_EQ(match_key("“Don’t!”"), match_key("don't"));
    EXPECT_EQ(match_key(to_nfd("Đất,")), "đất");
    EXPECT_EQ(strip_punctuation("($5),"), "$5");
    EXPECT_EQ(strip_punctuation("40%."), "40%");
    EXPECT_EQ(collapse_spaces(" a\n\u00A0 b\t"), "a b");
}

TEST(Unicode, SlugsAreAsciiAndEndOnAWholeWord) {
    EXPECT_EQ(slug("Động đất: Newton's laws!", 40), "dong-dat-newtons-laws");
    EXPECT_EQ(slug("why ice floats", 10), "why-ice");
    EXPECT_EQ(slug("photosynthesis", 5), "photo");
    EXPECT_EQ(slug("?!", 10), "");
}

TEST(Language, IsDetectedFromAFewWords) {
    const std::pair<std::string_view, std::string_view> cases[] = {
        {"Ice floats.", "en"},
        {"Nguyễn Du wrote long poems.", "en"},
        {"Los Angeles burns.", "en"},
        {"1234", "en"},
        {"Băng nổi.", "vi"},
        {"Xin chào", "vi"},
        {"GPU và CPU dùng chung bộ nhớ cache.", "vi"},
        {"El agua hierve.", "es"},
        {"La glace flotte sur l'eau.", "fr"},
        {"Ich möchte Milch.", "de"},
        {"O gelo flutua na água.", "pt"},
        {"Il ghiaccio non affonda.", "it"},
        {"Лёд плавает.", "ru"},
        {"冰会浮起来", "zh"},
        {"水は百度で沸騰します。", "ja"},
        {"얼음", "ko"},
        {"किताब की दृष्टि", "hi"},
        {"وصل 25 طالبا إلى NASA", "ar"}};
    for (const auto& [text, language] : cases) EXPECT_EQ(detect_language(text), language) << text;
    EXPECT_EQ(detect_language(to_nfd("Động đất")), "vi");
}

TEST(Language, FrontMatterDoesNotOutweighTheBody) {
    std::string text;
    for (int count = 0; count < 300; ++count) text += "This is the licence of the work. ";
    for (int count = 0; count < 2000; ++count) text += "Động đất là sự rung chuyển của mặt đất. ";
    EXPECT_EQ(detect_language(text), "vi");
}

TEST(Language, TagsAreMadeCanonicalOrRefused) {
    EXPECT_EQ(canonical_language("EN_us"), "en-US");
    EXPECT_EQ(base_language("en-US"), "en");
    for (const std::string_view tag : {"", "xx", "english", "en US"}) {
        EXPECT_TRUE(testing::contains(testing::message_of<BadInput>([&] { canonical_language(tag); }),
                                      "names no language"))
            << tag;
    }
}

TEST(Language, KnowsFunctionWords) {
    EXPECT_TRUE(is_function_word("The", "en-GB"));
    EXPECT_TRUE(is_function_word("của", "vi"));
    EXPECT_FALSE(is_function_word("candle", "en"));
    EXPECT_FALSE(is_function_word("the", "sw"));
}

}  // namespace
}  // namespace rw::text
