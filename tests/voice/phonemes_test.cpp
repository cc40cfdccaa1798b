#include "voice/phonemes.hpp"

#include <rapidcheck.h>

#include "tests/voice/studio.hpp"
#include "text/unicode.hpp"
#include "voice/espeak.hpp"
#include "voice/kokoro.hpp"
#include "voice/piper.hpp"

namespace rw::voice {
namespace {

std::vector<Phoneme> phonemes_for(std::string_view sentence, std::string_view language = "en") {
    std::vector<Phoneme> all;
    const std::vector<Token> tokens = tokens_for(sentence, language);
    for (const Passage& passage : passages_of(tokens, espeak::voice_for(language), language))
        all.append_range(passage.phonemes);
    return all;
}

std::string ipa_of(const std::vector<Phoneme>& phonemes, std::optional<std::size_t> word = {}) {
    std::string ipa;
    for (const Phoneme& phoneme : phonemes) ipa += !word || phoneme.word == word ? phoneme.ipa : "";
    return ipa;
}

TEST(Tokens, MarkupAndControlCharactersNeverReachThePhonemiser) {
    const std::vector<text::SpokenWord> words{
        {"", "[[h@'l]]"}, {"", "<break/>"}, {"", "\x01up\tso\u00ADft"}, {"", "“it’s”—"}};
    EXPECT_EQ(text_of(tokens_of(words)), "h@'l break up soft it's.");
}

TEST(Tokens, PausesKeepTheirKindInAnyScript) {
    EXPECT_EQ(text_of(tokens_for("Ice (not snow) floats — why?\"")), "Ice, not snow, floats, why?");
    const std::vector<text::SpokenWord> words{{"", "水は、"}, {"", "沸騰します。"}};
    EXPECT_EQ(text_of(tokens_of(words)), "水は, 沸騰します.");
}

TEST(Phonemes, WordsThatRunTogetherKeepTheirOwnSounds) {
    const auto phonemes = phonemes_for("Of the ice, for a while.");
    EXPECT_EQ(ipa_of(phonemes), "ʌvðɪ ˈaɪs, fɚɹə wˈaɪl.");
    EXPECT_EQ(ipa_of(phonemes, 0), "ʌv");
    EXPECT_EQ(ipa_of(phonemes, 1), "ðɪ");
    EXPECT_EQ(ipa_of(phonemes, 3), "fɚɹ");
    EXPECT_EQ(ipa_of(phonemes, 4), "ə");
}

TEST(Phonemes, AnyTextIsCutUnderTheLimitWithEveryWordSoundedInOrder) {
    const std::vector<std::string> pool{"of",
                                        "the",
                                        "a",
                                        "for",
                                        "there",
                                        "was",
                                        "in",
                                        "I",
                                        "am",
                                        "out",
                                        "it's",
                                        "ice,",
                                        "sea;",
                                        "(aside)",
                                        "$43,000",
                                        "1908",
                                        "U.S.",
                                        "CPU",
                                        "naïve",
                                        "well-known",
                                        "3.5%",
                                        "[[x]]",
                                        "<b>",
                                        "Huế",
                                        "λόγος",
                                        "wait…what?",
                                        "x\x01y",
                                        "\"why?\"",
                                        std::string(130, 'w')};
    EXPECT_TRUE(rc::check([&] {
        const auto words =
            *rc::gen::nonEmpty(rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pool)));
        const std::vector<Token> tokens =
            tokens_for(std::ranges::to<std::string>(std::views::join_with(words, ' ')));
        std::vector<std::size_t> sounded;
        std::size_t tokens_kept = 0;
        for (const Passage& passage : passages_of(tokens, espeak::voice_for("en"), "en")) {
            RC_ASSERT(text::to_code_points(ipa_of(passage.phonemes)).size() <= max_passage_symbols);
            tokens_kept += passage.tokens.size();
            for (const Phoneme& phoneme : passage.phonemes) {
                if (phoneme.word != no_word) sounded.push_back(phoneme.word);
            }
        }
        RC_ASSERT(tokens_kept == tokens.size());
        RC_ASSERT(std::ranges::is_sorted(sounded));
        for (const Token& token : tokens) RC_ASSERT(std::ranges::binary_search(sounded, token.word));
    }));
}

TEST(Phonemes, KokoroGetsTheSpellingThatItLearnt) {
    const std::string sentence = "Most of the little boys hurry about a church, joking.";
    EXPECT_EQ(ipa_of(in_kokoro_spelling(phonemes_for(sentence), false)),
              "mˈOst əv ðə lˈɪTᵊl bˈYz hˈɜɹi əbˌWt ɐ ʧˈɜɹʧ, ʤˈOkɪŋ.");
    EXPECT_EQ(ipa_of(in_kokoro_spelling(phonemes_for("Go there today.", "en-GB"), true)), "ɡˌQ ðɛː tədˈA.");
}

PiperIds ids_for(std::u32string_view symbols) {
    PiperIds ids;
    for (const auto [id, symbol] : std::views::enumerate(symbols)) ids[text::to_utf8({&symbol, 1})] = {id};
    return ids;
}

TEST(Phonemes, PiperGetsTheIdsThatPiperItselfGives) {
    const PiperIds ids{{"_", {0}},  {"^", {1}},  {"$", {2}},   {" ", {3}},       {".", {10}},
                       {"c", {16}}, {"l", {24}}, {"m", {25}},  {"t", {32}},      {"œ", {45}},
                       {"ə", {59}}, {"ɪ", {74}}, {"ˈ", {120}}, {"\u0327", {140}}};
    const ModelText text = piper_text(phonemes_for("Ich möchte Milch.", "de"), ids);
    // From piper-phonemize 1.1.0.
    const std::vector<std::int64_t> expected{1,   0, 74, 0, 16,  0, 140, 0, 3,   0, 25, 0, 120, 0,
                                             45,  0, 16, 0, 140, 0, 32,  0, 59,  0, 3,  0, 25,  0,
                                             120, 0, 74, 0, 24,  0, 16,  0, 140, 0, 10, 0, 2};
    EXPECT_EQ(text.ids, expected);
    EXPECT_TRUE(text.unmapped.empty());
}

TEST(Phonemes, TheSixVietnameseTonesDifferAndMissingOnesAreNamed) {
    const auto phonemes = phonemes_for("ma má mà mả mã mạ", "vi");
    EXPECT_EQ(ipa_of(phonemes), "mˈaː mˈaːɜ mˌaː2 mˈaː4 mˈaː5 mˈaː6.");  // As piper-phonemize has them.
    EXPECT_EQ(ipa_of(phonemes, 3), "mˈaː4");
    EXPECT_TRUE(piper_text(phonemes, ids_for(U"_^$ .maːˈˌɜ2456")).unmapped.empty());
    EXPECT_EQ(piper_text(phonemes, ids_for(U"_^$ .maːˈˌɜ")).unmapped,
              (std::set<std::string>{"2", "4", "5", "6"}));
}

TEST(Phonemes, AForeignWordBringsNoLanguageMarks) {
    EXPECT_EQ(ipa_of(phonemes_for("Thang Richter", "vi"), 1), "ɹˈɪktə");
}

}  // namespace
}  // namespace rw::voice
