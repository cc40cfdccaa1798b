#pragma once

#include <optional>
#include <string_view>

#include "text/cursor.hpp"
#include "text/quantity.hpp"

namespace rw::text {

struct Unit {
    /// Between spaces.
    std::string_view symbols;
    std::string_view singular;
    /// Empty when it is the singular with an "s".
    std::string_view plural;
    std::string_view vietnamese;
    Quantity::Kind kind = Quantity::Kind::measure;
    /// The English name of a currency's hundredth part, and its plural.
    std::string_view cent;
    std::string_view cents;
};

/// The unit or currency whose symbol is here, as a whole word; else null.
const Unit* take_unit_symbol(Cursor& cursor);
/// The unit or currency whose name is here ("square metres", "đô la"), and what kind it is.
std::optional<Quantity::Kind> take_unit_name(Cursor& cursor);

/// What a word such as "million" or "tỷ" multiplies by, or 0.
double scale_of(std::string_view word);

}  // namespace rw::text
