#pragma once

#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace rw::text {

/// The parts of `text` between separators, without empty ones.
std::vector<std::string_view> split_on(std::string_view text, char separator);

/// A set of words, written as one literal. It holds views, so the text must outlive it.
class WordList {
public:
    explicit WordList(std::string_view words, char separator = ' ');

    bool contains(std::string_view word) const { return words_.contains(word); }

private:
    std::unordered_set<std::string_view> words_;
};

/// A look-up table written as one literal: "km=kilometer|kg=kilogram". The text must outlive it.
class WordTable {
public:
    explicit WordTable(std::string_view entries);

    /// Empty when the key is not listed.
    std::string_view operator[](std::string_view key) const;

private:
    std::unordered_map<std::string_view, std::string_view> entries_;
};

}  // namespace rw::text
