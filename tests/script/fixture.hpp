#pragma once

#include <algorithm>
#include <format>
#include <ranges>

#include "script/gates.hpp"
#include "script/script_file.hpp"
#include "tests/support/support.hpp"
#include "text/segment.hpp"

namespace rw::script {

using Strings = std::vector<std::string>;

inline Brief brief_of(const std::string& title, const Strings& paragraphs,
                      const std::string& language = "en") {
    Brief brief{.title = title, .language = language, .sources = {}, .facts = {}};
    for (const auto& [index, paragraph] : std::views::enumerate(paragraphs)) {
        for (const auto [place, quote] : std::views::enumerate(text::split_sentences(paragraph, language))) {
            brief.facts.push_back({.id = std::format("f{}", brief.facts.size() + 1),
                                   .source = "s1",
                                   .section = "",
                                   .quote = std::string(quote),
                                   .paragraph = static_cast<int>(index),
                                   .sentence = static_cast<int>(place),
                                   .follows_on = !brief.facts.empty()});
        }
    }
    return brief;
}

inline Length length_of(double seconds) {
    return {
        .target_seconds = seconds, .silent_seconds = 1.5, .sentence_seconds = [](std::string_view sentence) {
            return static_cast<double>(text::split_words(sentence, "en").size()) / 2.7 + 0.3;
        }};
}

inline Strings texts_of(const Script& script) {
    return script.sentences | std::views::transform(&ScriptSentence::text) | std::ranges::to<Strings>();
}

}  // namespace rw::script
