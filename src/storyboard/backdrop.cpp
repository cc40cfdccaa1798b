#include "storyboard/backdrop.hpp"

#include <map>
#include <set>

#include "storyboard/sources.hpp"
#include "text/characters.hpp"
#include "text/segment.hpp"
#include "text/unicode.hpp"

namespace rw::storyboard {
namespace {

constexpr std::size_t max_title_characters = 44;
constexpr std::size_t max_title_word_characters = 24;

/// A title's capitals do not tell names from nouns, so the script's own words decide what it names.
std::string picture_in_title(const std::string& title, std::span<const Passage> passages, catalogue::Matcher& matcher) {
    const std::vector<text::Token> tokens = text::tag_sentence(text::to_lower(title), passages.front().language);
    std::map<std::string, std::string> pictures_by_lemma;
    std::set<std::string> unpictured;
    for (const Passage& passage : passages) {
        for (std::size_t token = 0; token < passage.tokens.size(); ++token) {
            const catalogue::Match* match = part_at(passage.matches, token);
            if (match == nullptr) unpictured.insert(passage.at(token).lemma);
            if (match != nullptr && match->end == token + 1 && match->score >= catalogue::literal_score && passage.is_noun(token)) {
                pictures_by_lemma.emplace(passage.at(token).lemma, match->picture);
            }
        }
    }
    for (const text::Token& token : tokens) {
        if (const auto found = pictures_by_lemma.find(token.lemma); found != pictures_by_lemma.end()) return found->second;
    }
    for (const catalogue::Match& match : matcher.match(tokens)) {
        if (match.score >= catalogue::literal_score && !unpictured.contains(tokens[match.end - 1].lemma)) return match.picture;
    }
    return "";
}

/// The first picture that the script keeps coming back to.
std::string recurring_picture(std::span<const Passage> passages) {
    constexpr int often = 3;
    std::map<std::string, int> counts;
    for (const Passage& passage : passages) {
        for (const catalogue::Match& match : passage.matches) {
            if (match.score >= catalogue::literal_score && ++counts[match.picture] == often) return match.picture;
        }
    }
    return "";
}

std::string title_as_headline(const std::string& title, const Passage& passage) {
    for (const std::string& candidate : {title, main_title(title)}) {
        const auto words = text::split_words(candidate, passage.language);
        const auto is_long = [](std::string_view word) { return text::count_characters(word) > max_title_word_characters; };
        if (words.size() <= passage.wording->max_headline_words && std::ranges::none_of(words, is_long) &&
            text::count_characters(candidate) <= max_title_characters) {
            return text::capitalised(candidate);
        }
    }
    return "";
}

}  // namespace

Backdrop choose_backdrop(const std::string& title, std::span<const Passage> passages, catalogue::Matcher& matcher) {
    Backdrop backdrop{.title = title_as_headline(title, passages.front()),
                      .topic_picture = picture_in_title(title, passages, matcher),
                      .presenter = 1 + static_cast<int>(stable_number(title, "presenter") % catalogue::people_count)};
    if (backdrop.topic_picture.empty()) backdrop.topic_picture = recurring_picture(passages);
    return backdrop;
}

}  // namespace rw::storyboard
