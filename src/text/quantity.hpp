#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rw::text {

/// A figure in a sentence, whether in digits or in words.
struct Quantity {
    enum class Kind { count, measure, money, percent, year, ordinal, label };

    /// A `label` only names something, as in "Apollo 11", "Figure 3" or "version 2.1".
    Kind kind = Kind::count;
    /// With any "million" multiplied in. For a range, its start.
    double value = 0;
    /// The figure as written, with its sign, scale word and unit: "$1.5 million", "26 metres".
    std::string written;
    /// The words before it that soften it, such as "about" or "more than". May be empty.
    std::string hedge;
    /// The bytes of `written` in the sentence; the end is exclusive.
    std::size_t begin = 0;
    std::size_t end = 0;
};

std::vector<Quantity> find_quantities(std::string_view sentence, std::string_view language);

/// The figure with its number in digits: "79 ounces" for "seventy-nine ounces", and "2 million" for "two
/// million". One that digits would not say as well, such as "thousands" or "half", stays as written.
std::string in_digits(const Quantity& quantity, std::string_view language);

}  // namespace rw::text
