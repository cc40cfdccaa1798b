#include "research/passages.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>
#include <unordered_map>

#include "text/language.hpp"
#include "text/unicode.hpp"

namespace rw::research {
namespace {

constexpr std::size_t subject_words = 40;
constexpr std::size_t passage_radius = 2;

/// Calls `visit` with each word in lower case and without a plural "s".
void for_each_word(std::string_view prose, const auto& visit) {
    const std::string lower = text::to_lower(prose);
    const auto is_separator = [](char byte) { return (byte & 0x80) == 0 && std::isalnum(byte) == 0; };
    for (auto start = lower.begin(); start != lower.end();) {
        const auto end = std::find_if(start, lower.end(), is_separator);
        std::string_view word(start, end);
        if (word.size() > 4 && word.ends_with('s')) word.remove_suffix(1);
        if (word.size() > 1) visit(std::string(word));
        start = std::find_if_not(end, lower.end(), is_separator);
    }
}

/// The words of the title and the commonest others, each with its weight.
std::unordered_map<std::string, double> subject_of(const Document& document) {
    std::unordered_map<std::string, int> counts;
    const std::size_t stride = document.paragraphs.size() / 2000 + 1;
    for (const Paragraph& paragraph : document.paragraphs | std::views::stride(stride)) {
        for_each_word(paragraph.text, [&](const std::string& word) { ++counts[word]; });
    }
    std::vector<std::pair<int, std::string>> common;
    for (const auto& [word, count] : counts) {
        if (count > 1 && !text::is_function_word(word, document.language)) common.emplace_back(count, word);
    }
    std::ranges::sort(common, std::greater{});

    std::unordered_map<std::string, double> weights;
    for (const auto& [count, word] : common | std::views::take(subject_words)) weights[word] = 1;
    // Where a speaker shows things to a room, there is little to retell.
    for (const char* word : {"here", "shall", "my", "me", "now", "see"}) weights[word] = -5;
    for_each_word(document.title, [&](const std::string& word) {
        if (!text::is_function_word(word, document.language)) weights[word] = 4;
    });
    return weights;
}

std::vector<std::size_t> best_first(const std::vector<double>& scores) {
    auto order = std::views::iota(0UZ, scores.size()) | std::ranges::to<std::vector>();
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t i) { return scores[i]; });
    return order;
}

std::set<std::string> words_asked_for(std::string_view request, std::string_view language) {
    static const std::set<std::string_view> wording = {
        "research", "more",        "add",  "find",  "fact", "facts", "detail",  "please",
        "need",     "information", "info", "about", "tell", "cover", "include", "want",
        "look",     "thêm",        "tìm",  "hiểu",  "về",   "hãy",   "nói"};
    std::set<std::string> words;
    for_each_word(request, [&](const std::string& word) {
        if (!wording.contains(word) && !text::is_function_word(word, language)) words.insert(word);
    });
    return words;
}

}  // namespace

std::vector<std::size_t> rank_by_centrality(const Document& document) {
    const auto weights = subject_of(document);
    const std::size_t count = document.paragraphs.size();
    std::vector<double> scores(count);
    for (std::size_t i = 0; i < count; ++i) {
        double weight = 0;
        double words = 20;  // Keeps a caption of two telling words from ranking first.
        for_each_word(document.paragraphs[i].text, [&](const std::string& word) {
            if (const auto found = weights.find(word); found != weights.end()) weight += found->second;
            ++words;
        });
        for (std::size_t near = i - std::min(i, passage_radius); near <= i + passage_radius && near < count;
             ++near) {
            scores[near] += weight / words;
        }
        // An opening says what the rest takes for granted.
        scores[i] += 1.0 / static_cast<double>(1 + i);
    }
    return best_first(scores);
}

std::vector<std::size_t> rank_by_request(const Document& document, std::string_view request) {
    const std::set<std::string> wanted = words_asked_for(request, document.language);
    std::vector<double> scores;
    for (const Paragraph& paragraph : document.paragraphs) {
        std::set<std::string> found;
        double mentions = 0;
        for_each_word(paragraph.section + " " + paragraph.text, [&](const std::string& word) {
            if (!wanted.contains(word)) return;
            found.insert(word);
            ++mentions;
        });
        const bool is_about =
            !found.empty() && found.size() * 2 > wanted.size() - (wanted.size() > 2 ? 1 : 0);
        scores.push_back(is_about ? static_cast<double>(found.size()) + std::log1p(mentions) / 10 : 0);
    }
    std::vector<std::size_t> order = best_first(scores);
    std::erase_if(order, [&](std::size_t i) { return scores[i] == 0; });
    return order;
}

}  // namespace rw::research
