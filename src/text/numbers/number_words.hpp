#pragma once

#include <optional>

#include "text/cursor.hpp"

namespace rw::text {

struct NumberInWords {
    double value = 0;
    bool is_ordinal = false;
    /// A lone "one", "một" or "năm" is more often an article, a pronoun or a noun than a figure.
    bool needs_unit = false;
};

/// An English or Vietnamese number that is written out: "twenty-six", "half a million", "hai mươi lăm".
std::optional<NumberInWords> take_number_in_words(Cursor& cursor);

}  // namespace rw::text
