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
std::string picture_in_title(const std::string& title, std::span<const Passage> passages,
                             catalogue::Matcher& matcher) {
    const std::vector<text::Token> tokens =
        text::tag_sentence(text::to_lower(title), passages.front().language);
    std::map<std::string, std::string> pictures_by_lemma;
    std::set<std::string> unpictured;
    for (const Passage& passage : passages) {
        for (std::size_t token = 0; token < passage.tokens.size(); ++token) {
            const catalogue::Match* match = part_at(passage.matches, token);
            if (match == nullptr) unpictured.insert(passage.at(token).lemma);
            if (match != nullptr && match->end == token + 1 && match->score >= catalogue::literal_score &&
                passage.is_noun(token)) {
                pictures_by_lemma.emplace(passage.at(token).lemma, match->picture);
            }
        }
    }
    for (const text::Token& token : tokens) {
        if (const auto found = pictures_by_lemma.find(token.lemma); found != pictures_by_lemma.end())
            return found->second;
    }
    for (const catalogue::Match& match : matcher.match(tokens)) {
        if (match.score >= catalogue::literal_score && !unpictured.contains(tokens[match.end - 1].lemma))
            return match.picture;
    }
    return "";
}

/// The first picture that the script keeps coming back to.
std::string recurring_picture(std::span<const Passage> passages) {
    const std::size_t often = std::clamp<std::size_t>(passages.size() / 3, 2, 6);
    std::map<std::string, std::size_t> counts;
    for (const Passage& passage : passages) {
        for (const catalogue::Match& match : passage.matches) {
            if (passage.is_thing_itself(match) && ++counts[match.picture] == often) return match.picture;
        }
    }
    return "";
}

std::string title_as_headline(const std::string& title, const Passage& passage) {
    const bool names_site = title.contains(" - ") || title.contains(" | ");
    for (const std::string& candidate : {names_site ? main_title(title) : title, main_title(title)}) {
        const auto words = text::split_words(candidate, passage.language);
        const auto is_long = [](std::string_view word) {
            return text::count_characters(word) > max_title_word_characters;
        };
        if (words.size() <= passage.wording->max_headline_words && std::ranges::none_of(words, is_long) &&
            text::count_characters(candidate) <= max_title_characters) {
            return text::capitalised(candidate);
        }
    }
    return "";
}

}  // namespace

Backdrop choose_backdrop(const std::string& script_title, const std::string& source_title,
                         std::span<const Passage> passages, catalogue::Matcher& matcher) {
    const std::string& subject = source_title.empty() ? script_title : source_title;
    Backdrop backdrop{
        .title = title_as_headline(script_title, passages.front()),
        .topic_picture = picture_in_title(subject, passages, matcher),
        .presenter = 1 + static_cast<int>(stable_number(subject, "presenter") % catalogue::people_count)};
    const auto has_grave_sentence = [](const Passage& passage) {
        return std::ranges::any_of(passage.sentences, &Sentence::is_grave);
    };
    backdrop.is_grave =
        matcher.is_grave(text::tag_sentence(text::to_lower(subject), passages.front().language)) ||
        std::ranges::count_if(passages, has_grave_sentence) * 5 > std::ssize(passages) * 2;
    if (backdrop.title.empty()) backdrop.title = title_as_headline(source_title, passages.front());
    if (backdrop.topic_picture.empty()) backdrop.topic_picture = recurring_picture(passages);
    return backdrop;
}

}  // namespace rw::storyboard
