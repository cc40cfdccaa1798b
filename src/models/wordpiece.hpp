#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace rw::models {

/// The tokeniser of uncased BERT models.
class WordPiece {
public:
    /// `vocabulary` has one piece a line, in the order of their ids.
    explicit WordPiece(std::string_view vocabulary);

    /// At most `max_ids` ids, the opening and closing marks among them.
    std::vector<std::int64_t> encode(std::string_view text, std::size_t max_ids) const;

private:
    void append_pieces(const std::string& word, std::vector<std::int64_t>& ids) const;

    std::unordered_map<std::string, std::int64_t> ids_;
};

}  // namespace rw::models
