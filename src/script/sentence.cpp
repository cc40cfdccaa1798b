#include "script/sentence.hpp"

#include <algorithm>

#include "text/language.hpp"
#include "text/segment.hpp"
#include "text/unicode.hpp"
#include "text/word_list.hpp"

namespace rw::script {
namespace {

using text::Part;

bool carries_meaning(const text::Token& token, std::string_view language) {
    const bool is_open_class = is_noun(token) || token.part == Part::verb || token.part == Part::adjective;
    return token.part == Part::number || (is_open_class && !text::is_function_word(token.lemma, language));
}

}  // namespace

const Idiom& idiom_of(std::string_view language) {
    static const Idiom unknown;
    const std::string_view base = text::base_language(language);
    return base == "en" ? english_idiom() : base == "vi" ? vietnamese_idiom() : unknown;
}

Sentence::Sentence(std::string written, std::string_view language_tag)
    : text(std::move(written)), language(language_tag), tokens(text::tag_sentence(text, language)) {
    words = static_cast<double>(text::split_words(text, language).size()) / idiom().word_scale;
    for (const text::Token& token : tokens) {
        if (carries_meaning(token, language)) terms.insert(token.lemma);
    }
}

bool Sentence::is_question() const { return text.ends_with('?') || text.ends_with("？"); }

std::string_view Sentence::text_of(std::size_t begin, std::size_t end) const {
    if (begin >= end) return {};
    return std::string_view(text).substr(tokens[begin].begin, tokens[end - 1].end - tokens[begin].begin);
}

std::string Sentence::inner_text_of(std::size_t begin, std::size_t end) const {
    const text::Token& first = tokens[begin];
    const bool keeps_case =
        first.part == Part::proper_noun || text::to_lower(first.text.substr(1)) != first.text.substr(1);
    const std::string_view written = text_of(begin, end);
    return keeps_case ? std::string(written)
                      : text::to_lower(first.text).append(written.substr(first.text.size()));
}

std::optional<std::size_t> Sentence::main_verb() const {
    bool in_subclause = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const text::Token& token = tokens[i];
        const bool is_verb = token.is_finite_verb ||
                             (!is_english() && (token.part == Part::verb || token.part == Part::auxiliary));
        const bool shares_subject = i > 0 && tokens[i - 1].part == Part::conjunction;
        if (is_verb && !in_subclause && !shares_subject) return i;
        // "The things you care about" holds a clause that no word opens.
        static const text::WordList subjects("you we they i");
        const bool is_bare_relative = i > 0 && subjects.contains(token.lemma) &&
                                      tokens[i - 1].part == Part::noun &&
                                      tokens.front().part == Part::determiner;
        in_subclause = !is_verb && (in_subclause || opens_subclause(token) || is_bare_relative);
    }
    return std::nullopt;
}

bool Sentence::is_clause() const {
    const auto verb = main_verb();
    return verb && std::ranges::any_of(std::span(tokens).first(*verb), [](const text::Token& token) {
               return is_noun(token) || token.part == Part::pronoun || token.part == Part::number ||
                      token.tag == "EX" || token.tag == "DT" || token.tag == "VBG";
           });
}

bool has_stop(std::string_view words) {
    static const Pattern stop(R"([\p{Sentence_Terminal}…]["”’')»」]* *$)");
    return stop.found_in(words);
}

bool opens_subclause(const text::Token& token) {
    static const text::WordList openers(
        "which who whom whose where when while whereas because although though if unless nếu khi mà");
    return token.part == Part::subordinator || token.tag.starts_with('W') || openers.contains(token.lemma);
}

bool is_noun(const text::Token& token) {
    return token.part == Part::noun || token.part == Part::proper_noun || token.part == Part::other;
}

std::size_t count_shared(const Terms& a, const Terms& b) {
    return std::ranges::count_if(a, [&](const std::string& term) { return b.contains(term); });
}

bool repeats(const Sentence& a, const Sentence& b) {
    if (a.is_question() != b.is_question()) return false;
    if (a.text == b.text) return true;
    const std::size_t shared = count_shared(a.terms, b.terms);
    const auto [fewer, more] = std::minmax({a.terms.size(), b.terms.size()});
    return (shared >= 3 && shared == more) || (shared >= 5 && shared * 6 >= fewer * 5);
}

}  // namespace rw::script
