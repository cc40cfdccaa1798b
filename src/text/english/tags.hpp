#pragma once

#include <initializer_list>
#include <string_view>

#include "text/grammar.hpp"

namespace rw::text::english {

/// Penn Treebank tags, with two more: SUB starts a clause, and DP is a determiner that stands alone.
// clang-format off
enum class Tag : unsigned char {
    NN, NNS, NNP, PRP, DP, EX, CD, DT, PDT, PRPS, POS, JJ, JJR, JJS, RB, RBR, RBS, RP,
    VB, VBP, VBZ, VBD, VBN, VBG, MD, TO, IN, SUB, CC, WDT, WP, WPS, WRB, UH,
    comma, colon, stop, open, close, quote, symbol
};
// clang-format on
inline constexpr std::size_t tag_count = static_cast<std::size_t>(Tag::symbol) + 1;

/// By its name in the lexicon. Throws std::logic_error for any other name.
Tag tag_named(std::string_view name);
std::string_view penn_name(Tag tag);
Part part_of(Tag tag);

constexpr bool is_any(Tag tag, std::initializer_list<Tag> tags) {
    for (const Tag other : tags) {
        if (tag == other) return true;
    }
    return false;
}

constexpr bool is_noun(Tag tag) { return tag <= Tag::NNP; }
/// Whether a noun phrase can end with it.
constexpr bool is_nominal(Tag tag) { return tag <= Tag::CD; }
constexpr bool is_adjective(Tag tag) { return tag >= Tag::JJ && tag <= Tag::JJS; }
constexpr bool is_adverb(Tag tag) { return tag >= Tag::RB && tag <= Tag::RBS; }
constexpr bool is_verb(Tag tag) { return tag >= Tag::VB && tag <= Tag::MD; }
constexpr bool is_finite(Tag tag) { return (tag >= Tag::VBP && tag <= Tag::VBD) || tag == Tag::MD; }

}  // namespace rw::text::english
