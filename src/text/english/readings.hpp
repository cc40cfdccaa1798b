#pragma once

#include <span>
#include <string>
#include <vector>

#include "text/english/tags.hpp"

namespace rw::text::english {

/// One thing that a word may be. Scores in this folder are natural logarithms of odds, and add up.
struct Reading {
    Tag tag;
    double score;
    std::string lemma;
};

struct Word {
    /// In lower case.
    std::string key;
    /// Never empty.
    std::vector<Reading> readings;

    /// The reading that scores best before any context is seen.
    Tag likeliest() const;
    /// Whether it has this tag about one time in five or more.
    bool is_often(Tag tag) const;
};

/// What a word may be, out of context.
Word look_up(std::string_view word);

/// What each token may be, from the lexicon or else from its shape.
std::vector<Word> look_up(std::span<const Token> tokens);

/// Adjusts the scores for fixed expressions and for the words on either side.
void weigh_neighbours(std::span<Word> words);

}  // namespace rw::text::english
