#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "research/research.hpp"

/// Both rankings count words and no more, so that they stay quick on the largest source.
namespace rw::research {

/// The index of every paragraph, those in the passages nearest the document's subject first.
std::vector<std::size_t> rank_by_centrality(const Document& document);

/// The paragraphs that speak of what a request names, the closest first.
std::vector<std::size_t> rank_by_request(const Document& document, std::string_view request);

}  // namespace rw::research
