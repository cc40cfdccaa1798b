#pragma once

#include <string_view>

namespace rw::text {

/// A place in a sentence. Each `take` moves past what it matched, and stays put when nothing did.
/// Copy it to try a reading that may not work out.
struct Cursor {
    std::string_view text;
    std::string_view language;
    std::size_t position = 0;

    bool is_in(std::string_view base) const;
    Cursor at(std::size_t other) const { return {text, language, other}; }
    std::string_view rest() const { return text.substr(position); }
    char32_t next() const;
    char32_t previous() const;
    bool at_word_start() const;
    bool at_word_end() const;

    bool take(std::string_view literal);
    /// The character that it took, or 0.
    char32_t take_one_of(std::u32string_view characters);
    bool take_space();
    std::string_view take_letters();
    /// A whole run of ASCII digits, if its length is within the bounds.
    std::string_view take_digits(std::size_t fewest, std::size_t most);

    /// The letters of the neighbouring word, across a space or a hyphen. The word before may end in a stop.
    std::string_view word_before() const;
    std::string_view word_after() const;
};

/// The value of a few ASCII digits; 0 for none.
int value_of(std::string_view digits);

}  // namespace rw::text
