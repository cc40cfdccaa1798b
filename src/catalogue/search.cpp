#include "catalogue/search.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "catalogue/matcher.hpp"
#include "core/error.hpp"
#include "text/unicode.hpp"

namespace rw::catalogue {

std::vector<SearchResult> search(std::string_view query, std::string_view language, const Config& config,
                                 Observer& observer) {
    if (query.size() > max_query_bytes) {
        throw BadInput(std::format("The text to search for is over {} bytes long.", max_query_bytes));
    }
    const std::string sentence = text::collapse_spaces(text::to_nfc(query));
    const Matcher::Sentence tokens = text::tag_sentence(sentence, language);
    Matcher matcher({&tokens, 1}, language, config, observer);
    std::vector<Match> matches = matcher.match(tokens);
    std::ranges::stable_sort(matches, std::greater{}, &Match::score);

    std::vector<SearchResult> results;
    for (const Match& match : matches) {
        if (std::ranges::contains(results, match.picture, &SearchResult::name)) continue;
        const std::size_t begin = tokens[match.begin].begin;
        results.push_back({match.picture, std::round(match.score * 100) / 100,
                           sentence.substr(begin, tokens[match.end - 1].end - begin)});
    }
    return results;
}

}  // namespace rw::catalogue
