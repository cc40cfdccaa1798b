#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "models/embedder.hpp"
#include "script/lines.hpp"

namespace rw::script {

/// Rescales to a mean of 0 and a standard deviation of 1, holding outliers to 2.5.
void standardise(std::vector<float>& values);

/// How much of each line is made of the terms that the lines use most, standardised.
std::vector<float> term_centrality(std::span<const Line> lines);

/// How near lines are to each other in meaning: by their embeddings where there is an embedder, and
/// always by the rare terms that they share. All values are standardised.
class Likeness {
public:
    Likeness(std::span<const Line> lines, const std::string& title, const models::Embedder* embedder);

    /// Both stop rising at "clearly related", or the best script would say one thing ten times.
    float between(std::size_t a, std::size_t b) const { return std::min(pairs_[a * count_ + b], 1.3F); }
    /// How near a line is to the title and to the lines as a whole.
    float centrality(std::size_t line) const { return std::min(centrality_[line], 0.6F); }
    /// How much a line sounds like something to retell.
    float vividness(std::size_t line) const { return vividness_[line]; }
    /// The plain cosine of two lines' embeddings; 0 without an embedder.
    float cosine(std::size_t a, std::size_t b) const;

private:
    std::size_t count_;
    std::vector<models::Embedding> embeddings_;
    std::vector<float> pairs_;
    std::vector<float> centrality_;
    std::vector<float> vividness_;
};

}  // namespace rw::script
