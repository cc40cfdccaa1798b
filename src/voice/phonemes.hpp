#pragma once

#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "voice/tokens.hpp"

namespace rw::voice {

inline constexpr std::size_t no_word = std::numeric_limits<std::size_t>::max();

/// One sound in IPA with its stress or tone, a space between words, or a token's mark.
struct Phoneme {
    std::string ipa;
    /// The written word that it belongs to; spaces and marks have none.
    std::size_t word = no_word;
};

/// As much of a sentence as is spoken in one breath of a model.
struct Passage {
    std::span<const Token> tokens;
    std::vector<Phoneme> phonemes;
};

/// Well under Kokoro's limit of 510, since models hurry through their longest inputs.
inline constexpr std::size_t max_passage_symbols = 300;

/// A sentence as espeak-ng pronounces it in context. It is one passage unless it is too long;
/// then it is cut at clauses, or failing that before a function word.
std::vector<Passage> passages_of(std::span<const Token> tokens, const std::string& espeak_voice,
                                 std::string_view language);

/// For each of `heard`, the word of the phoneme in `expected` that it lines up with.
std::vector<std::size_t> align_words(std::span<const std::string> heard, std::span<const Phoneme> expected);

/// The IPA without its marks of stress.
std::string_view unstressed(std::string_view ipa);
bool is_vowel(std::string_view ipa);

}  // namespace rw::voice
