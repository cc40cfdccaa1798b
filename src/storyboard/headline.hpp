#pragma once

#include <optional>
#include <string>

#include "storyboard/passage.hpp"

namespace rw::storyboard {

struct Headline {
    enum class Kind { noun, predicate, clause };

    std::string text;
    Kind kind = Kind::noun;
    /// The tokens that it is made from, and the one to stress.
    Span span;
    std::size_t key = 0;
    double score = 0;
};

/// The phrase of `beat` that best carries its point: a whole clause, a verb with its object, or a noun
/// phrase. It leaves out nothing but articles, and never what a negation or a doubt governs.
/// The video's topic is the last thing that a headline should merely name again.
std::optional<Headline> best_headline(const Passage& passage, Span beat, const std::string& topic_picture);

/// The noun phrase as a label, without determiners and, if need be, its first modifiers. May be empty.
Span label_span(const Passage& passage, const text::Phrase& noun);

/// Whether a noun phrase would mean something if it were shown alone.
bool is_telling(const Passage& passage, const text::Phrase& noun);

}  // namespace rw::storyboard
