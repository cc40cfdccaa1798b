#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rw::text {

/// The Universal Dependencies parts of speech.
enum class Part {
    noun,
    proper_noun,
    pronoun,
    verb,
    auxiliary,
    adjective,
    adverb,
    determiner,
    preposition,
    conjunction,
    subordinator,
    particle,
    number,
    punctuation,
    other
};

/// A word or a punctuation mark. A Vietnamese word may have several syllables.
struct Token {
    std::string text;
    /// Its dictionary form, in lower case.
    std::string lemma;
    Part part = Part::other;
    /// The Penn Treebank tag, such as "NNS" or "VBN". English only. "to" is "TO" only before a verb, and a
    /// "DT" that stands alone ("this is") has the part `pronoun`.
    std::string tag;
    /// Its bytes in the sentence; the end is exclusive.
    std::size_t begin = 0;
    std::size_t end = 0;
    /// The index in `split_words` of the written word that it starts in.
    std::size_t word = 0;
    bool is_finite_verb = false;
    bool is_plural = false;
};

/// Tokens `begin` up to but not including `end`, and the one that the rest describe.
struct Phrase {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t head = 0;
};

/// Whether `tag_sentence` knows parts of speech for the language. In any other it tells only
/// numbers, punctuation, function words (as particles) and the rest (as other).
bool has_grammar(std::string_view language);

std::vector<Token> tag_sentence(std::string_view sentence, std::string_view language);

/// Simple noun phrases in order, with their determiners and modifiers but no attached clause or
/// prepositional phrase: "the molten wax", "a cup".
std::vector<Phrase> noun_phrases(std::span<const Token> tokens, std::string_view language);

/// What the sentences are mostly about: nouns and names of up to three words, most telling first.
std::vector<std::string> key_terms(std::span<const std::string> sentences, std::string_view language,
                                   std::size_t count);

/// How common an English word is in speech, on the Zipf scale: about 7 for "the", 5 for "water", 4 for
/// "candle", under 3 for "combustion", and 0 when it is unknown. An inflected form has at least its lemma's.
double word_commonness(std::string_view word);

}  // namespace rw::text
