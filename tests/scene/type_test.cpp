#include "core/parallel.hpp"
#include "scene/geometry.hpp"
#include "scene/typeset.hpp"
#include "tests/scene/samples.hpp"
#include "tests/support/support.hpp"

namespace rw::scene {
namespace {

const TypeStyle bold{.font = "Baloo 2, Ultra-Bold", .size = 96, .min_size = 26};

std::vector<std::string> lines_of(const TextBlock& block) {
    std::map<std::size_t, std::size_t> starts;
    for (const auto& placed : block.glyphs) starts.try_emplace(placed.line, placed.glyph.byte);
    std::vector<std::string> lines;
    lines.reserve(starts.size());
    for (const auto [line, start] : starts) {
        lines.push_back(block.text.substr(
            start, starts.contains(line + 1) ? starts[line + 1] - start : std::string::npos));
    }
    return lines;
}

TEST(Type, WrapsBetweenWordsIntoEvenLines) {
    using Lines = std::vector<std::string>;
    EXPECT_EQ(lines_of(typeset("Photosynthesis transforms electromagnetic radiation", bold, 300, 900)),
              (Lines{"Photosynthesis ", "transforms ", "electromagnetic ", "radiation"}));
    EXPECT_EQ(lines_of(typeset("one two one two one two", bold, 840, 900)),
              (Lines{"one two one ", "two one two"}));
}

TEST(Type, KeepsTheSyllablesOfAVietnameseWordTogether) {
    TypeStyle style = bold;
    EXPECT_EQ(lines_of(typeset("động đất lớn", style, 450, 900)).front(), "động ");
    style.language = "vi";
    EXPECT_EQ(lines_of(typeset("động đất lớn", style, 450, 900)).front(), "động đất ");
}

TEST(Type, KeepsAllInkInItsBox) {
    TypeStyle outlined = bold;
    outlined.outline = Colour{};
    outlined.outline_width = 10;
    std::string chinese;
    for (int count = 0; count < 10; ++count) chinese += "水是生命";
    for (const std::string& text : {std::string("pneumonoultramicroscopicsilicovolcanoconiosis"), chinese,
                                    std::string("ẪỂỖ gjpqy ặậ")}) {
        const TextBlock block = typeset(text, outlined, 840, 110);
        const Box ink = inset(extent(block.outlines()), -10, -10);
        const Box held = block.layer("text", Role::label).box;
        EXPECT_LE(held.width(), 840.01) << text;
        EXPECT_LE(held.height(), 110.01) << text;
        const ShapedLine shaped = shape(text, {bold.font});
        EXPECT_EQ(block.glyphs.back().glyph.byte, shaped.characters.back()) << text;
        // Without a Chinese font on the system, that text has no ink; the glyphs gate stops such a run.
        if (text == chinese && !shaped.missing.empty()) continue;
        EXPECT_TRUE(held.left <= ink.left && held.top <= ink.top && held.right >= ink.right &&
                    held.bottom >= ink.bottom);
    }
}

TEST(Type, StackedMarksPushLinesApart) {
    const TextBlock block = typeset("ặậg ẪỂỖ", bold, 220, 900);
    const std::size_t second = block.text.find(' ');
    EXPECT_LT(extent(block.outlines({0, second})).bottom, extent(block.outlines({second})).top);
}

TEST(Type, EndsInAnEllipsisRatherThanShrinkPastReading) {
    const TextBlock block = typeset(std::string(300, 'W'), bold, 400, 50);
    EXPECT_GE(block.style.size, 26);
    EXPECT_EQ(block.glyphs.back().glyph.outline, shape("…", {bold.font}).glyphs.at(0).outline);
}

TEST(Type, KeepsAWordWholeWhenBreakingItGainsLittle) {
    TypeStyle style = bold;
    style.size = 400;
    style.language = "en";
    EXPECT_EQ(typeset("twenty-four hours", style, 700, 480).baselines({0, 11}).size(), 1);
}

TEST(Type, MarkupIsOnlyText) { EXPECT_EQ(shape("<b>&amp;</b>", {bold.font}).glyphs.size(), 12); }

TEST(Type, ArabicRunsRightToLeftAroundItsDigitsAndLatin) {
    const std::string text = "وصل 25 طالبا إلى NASA";
    const TextBlock block = typeset(text, bold, 2000, 200);
    const auto x = [&](std::string_view part) {
        return block.baselines({text.find(part), text.find(part) + part.size()}).at(0).left;
    };
    EXPECT_GT(x("وصل"), x("25"));
    EXPECT_GT(x("25"), x("طالبا"));
    EXPECT_GT(x("إلى"), x("NASA"));
    EXPECT_LT(x("2"), x("5"));
    EXPECT_LT(x("N"), x("S"));
}

TEST(Type, DevanagariIsShaped) {
    // The short i is written before the consonant that it follows.
    const auto syllable = shape("कि", {bold.font}).glyphs;
    ASSERT_EQ(syllable.size(), 2);
    EXPECT_EQ(syllable[1].outline, shape("क", {bold.font}).glyphs.at(0).outline);
}

TEST(Type, NamesTheCharactersThatNoFontHas) {
    EXPECT_EQ(missing_glyphs("Người ở Huế nặng lòng:\nẪỆỢỮ đĐ", Config::defaults()), "");
    EXPECT_EQ(missing_glyphs("a\U0010FFFD b\U0010FFFD", Config::defaults()), "\U0010FFFD");
}

TEST(Type, GivesTheSameShotOnEveryThread) {
    const Film film =
        make_film(production_of(R"({"template": "statement", "content": {"headline": "Mỗi chuyến tàu"}})"));
    std::vector<std::string> prints(16);
    parallel_for(prints.size(), [&](std::size_t at) { prints[at] = fingerprint(film.lay_out(0)); }, 4);
    EXPECT_EQ(std::ranges::count(prints, prints.front()), prints.size());
}

}  // namespace
}  // namespace rw::scene
