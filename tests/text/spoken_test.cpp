#include "text/spoken.hpp"

#include <gtest/gtest.h>

namespace rw::text {
namespace {

using Cases = std::initializer_list<std::pair<std::string_view, std::string_view>>;

void expect_spoken(std::string_view language, Cases cases) {
    for (const auto& [written, spoken] : cases) EXPECT_EQ(spoken_form(written, language), spoken);
}

TEST(Spoken, EachWrittenWordHasItsOwnSpokenWords) {
    std::string pairs;
    for (const SpokenWord& word : spoken_words("$43,000 of $1.5 million left Gate 11.", "en")) {
        pairs += word.written + "=" + word.spoken + "|";
    }
    EXPECT_EQ(pairs,
              "$43,000=forty-three thousand dollars|of=of|$1.5=one point five|million=million "
              "dollars|left=left|Gate=Gate|11.=eleven.|");
}

TEST(Spoken, EnglishAmounts) {
    expect_spoken(
        "en", {{"At 8:00 it cost $12.75.", "At eight o'clock it cost twelve dollars and seventy-five cents."},
               {"a €3bn deal at £0.01/kWh", "a three billion euro deal at one penny per kilowatt hour"},
               {"$5–10 million", "five to ten million dollars"},
               {"1 km, 2 km² and −3.5 °C",
                "one kilometer, two square kilometers and minus three point five degrees Celsius"},
               {"2½ cups, 5/8 of it, the 42nd", "two and a half cups, five eighths of it, the forty-second"},
               {"6 × 10^23 and 4e-5",
                "six times ten to the power of twenty-three and four times ten to the power of minus five"},
               {"1 in 5 is 6'2\"", "one in five is six foot two"},
               {"1 000 000 bees in km/h", "one million bees in kilometers per hour"}});
}

TEST(Spoken, EnglishDatesAndTimes) {
    expect_spoken("en", {{"in 1066, 1024 bytes", "in ten sixty-six, one thousand twenty-four bytes"},
                         {"the 1840s and 1914–18", "the eighteen forties and nineteen fourteen to eighteen"},
                         {"Oct. 3, 1957 or 9 May", "October third, nineteen fifty-seven or the ninth of May"},
                         {"2031-04-02", "April second twenty thirty-one"},
                         {"from 9am-5:05 p.m.", "from nine A-M to five oh five P-M."}});
    EXPECT_EQ(spoken_form("3/4/2021", "en-US"), "March fourth twenty twenty-one");
    EXPECT_EQ(spoken_form("3/4/2021", "en-GB"), "the third of April twenty twenty-one");
}

TEST(Spoken, EnglishNamesAndLetters) {
    expect_spoken(
        "en",
        {{"Mr. Lee Jr. paid $500 in 1908, before World War II.",
          "Mister Lee Junior paid five hundred dollars in nineteen oh eight, before World War Two."},
         {"Henry VIII liked the part I play.", "Henry the Eighth liked the part I play."},
         {"St. Paul is on Oak St.", "Saint Paul is on Oak Street."},
         {"NASA's GPUs read DNA, e.g. in the U.S.", "NASA's G-P-U's read D.N.A, for example in the U-S."},
         {"A cat needs vitamin A daily.", "A cat needs vitamin eigh daily."},
         {"F-16s and a Boeing 747", "F sixteens and a Boeing seven forty-seven"}});
}

TEST(Spoken, AddressesSymbolsAndStrayMarks) {
    expect_spoken(
        "en", {{"Write to jo_9@example.org.", "Write to jo underscore nine at example dot org."},
               {"https://example.org/ice?id=7", "example dot org slash ice"},
               {"555-010-2233", "five five five, zero one zero, two two three three"},
               {"R&D is ~4% in v2.1.3", "R and D is about four percent in version two point one point three"},
               {"## **Ice** 🧊 floats™ (mostly) — “why?”", "Ice floats, mostly, why?"}});
}

TEST(Spoken, Vietnamese) {
    expect_spoken("vi", {{"Lúc 8:00 giá là 25.000đ, tăng 3,5%.",
                          "Lúc tám giờ giá là hai mươi lăm nghìn đồng, tăng ba phẩy năm phần trăm."},
                         {"Ngày 2/9, người dân được nghỉ.", "Ngày hai tháng chín, người dân được nghỉ."},
                         {"2/3 dân TP. HCM, v.v.", "hai phần ba dân thành phố Hồ Chí Minh, vân vân."},
                         {"thứ 4, tháng 04/2000, 7h05", "thứ tư, tháng tư năm hai nghìn, bảy giờ năm phút"},
                         {"thế kỷ XIX có loại vi khuẩn", "thế kỷ mười chín có loại vi khuẩn"},
                         {"CPU ở 105 km/h", "xê pê u ở một trăm linh năm ki lô mét trên giờ"}});
}

TEST(Spoken, OtherLanguagesGetCardinals) {
    EXPECT_EQ(spoken_form("Es sind 21,5 %.", "de"), "Es sind einundzwanzig Komma fünf %.");
    EXPECT_EQ(spoken_form("٣ كتب", "ar"), "ثلاثة كتب");
}

}  // namespace
}  // namespace rw::text
