#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "script/idiom.hpp"
#include "text/grammar.hpp"

namespace rw::script {

using Terms = std::set<std::string>;

const Idiom& idiom_of(std::string_view language);

/// A sentence with its grammar worked out.
struct Sentence {
    Sentence(std::string written, std::string_view language_tag);

    std::string text;
    std::string language;
    std::vector<text::Token> tokens;
    /// The dictionary forms of the words that carry its meaning.
    Terms terms;
    /// Counted as English words would be.
    double words = 0;

    const Idiom& idiom() const { return idiom_of(language); }
    bool is_english() const { return &idiom() == &english_idiom(); }
    bool is_question() const;
    /// The text of tokens `begin` up to but not including `end`.
    std::string_view text_of(std::size_t begin, std::size_t end) const;
    /// The same as it would stand inside another sentence, without an opening capital.
    std::string inner_text_of(std::size_t begin, std::size_t end) const;

    /// The index of the finite verb that belongs to no subordinate clause.
    std::optional<std::size_t> main_verb() const;
    /// Whether it has a subject and a main verb.
    bool is_clause() const;
};

/// Whether the words end as a sentence does.
bool has_stop(std::string_view words);
bool opens_subclause(const text::Token& token);
bool is_noun(const text::Token& token);
std::size_t count_shared(const Terms& a, const Terms& b);

/// Whether one says little that the other does not.
bool repeats(const Sentence& a, const Sentence& b);

}  // namespace rw::script
