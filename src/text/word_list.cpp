#include "text/word_list.hpp"

#include <algorithm>

namespace rw::text {

std::vector<std::string_view> split_on(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find(separator, begin), text.size());
        if (end > begin) parts.push_back(text.substr(begin, end - begin));
        begin = end + 1;
    }
    return parts;
}

WordList::WordList(std::string_view words, char separator) {
    for (const std::string_view word : split_on(words, separator)) words_.insert(word);
}

WordTable::WordTable(std::string_view entries) {
    for (const std::string_view entry : split_on(entries, '|')) {
        const std::size_t equals = entry.rfind('=');
        entries_.emplace(entry.substr(0, equals), entry.substr(equals + 1));
    }
}

std::string_view WordTable::operator[](std::string_view key) const {
    const auto found = entries_.find(key);
    return found == entries_.end() ? std::string_view() : found->second;
}

}  // namespace rw::text
