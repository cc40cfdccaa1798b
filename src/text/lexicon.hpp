#pragma once

#include <string>
#include <string_view>

namespace rw::text {

/// A baked word list: lines of "word<tab>entry", sorted by bytes and searched where they lie.
class Lexicon {
public:
    static const Lexicon& english();
    static const Lexicon& vietnamese();

    /// What follows the word on its line; empty when it is not listed. Words are in lower case.
    std::string_view entry(std::string_view word) const;

private:
    explicit Lexicon(std::string_view language);
    std::string_view first_line_from(std::string_view key) const;

    std::string lines_;
};

}  // namespace rw::text
