#include "script/layout.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <ranges>

#include "text/segment.hpp"
#include "text/unicode.hpp"

namespace rw::script {
namespace {

constexpr std::size_t max_title_characters = 70;
/// The most that video platforms take.
constexpr std::size_t max_source_title_characters = 100;
constexpr std::size_t max_chapter_characters = 40;
constexpr double min_chapter_seconds = 20;

std::size_t length_of(std::string_view words) { return text::to_code_points(words).size(); }

bool mentions(std::span<const ScriptSentence> sentences, std::string_view name) {
    // "Bees" is found in "a bee" too.
    const std::string stem =
        text::to_lower(name.substr(0, name.ends_with('s') ? name.size() - 1 : name.size()));
    return std::ranges::any_of(sentences, [&](const ScriptSentence& sentence) {
        return text::to_lower(sentence.text).contains(stem);
    });
}

/// The source's heading that at least `least_share` of the sentences stand under, if it is fit to show.
std::string main_heading(std::span<const ScriptSentence> sentences, const Brief& brief, double least_share) {
    static const Pattern numbered(
        R"(^(?:chapter|lecture|part|section|chương|phần|bài) \w+$|[—:]|^(?:summary|overview|tóm tắt|tổng quan)$)");
    std::map<std::string, std::size_t> shares;
    for (const ScriptSentence& sentence : sentences) ++shares[sentence.section];
    const auto& [heading, share] =
        *std::ranges::max_element(shares, {}, [](const auto& entry) { return entry.second; });
    const bool is_fit = length_of(heading) <= max_chapter_characters && !numbered.found_in(heading) &&
                        text::match_key(heading) != text::match_key(brief.title) &&
                        // A lone word that is never said may be the caption of a table.
                        (heading.contains(' ') || mentions(sentences, heading));
    return is_fit && static_cast<double>(share) >= least_share * static_cast<double>(sentences.size())
               ? heading
               : "";
}

std::string title_for(const Script& script, const Brief& brief) {
    static const Pattern trimmings(
        R"( (?:[-–—|·] [^-–—|·]{1,25}|\([^()]*\))$|^[-–—:| ]+|^readme (?:file )?for |^(?:(?:my )?notes on|understanding|(?:an )?introduction to) |(?<=\w) notes(?= \(|$))");
    static const Pattern no_title(
        R"(^(?:readme|index|notes?|untitled|document|doc|draft|input|source|text|article|file|test|new|copy|final|introduction|overview|background|about|summary|history|description|characteristics|đặc điểm|lịch sử|giới thiệu|[\W\d]|v\d)*$)");
    const std::string source = trimmings.replace_all(brief.title, "");
    const Sentence hook(script.sentences.front().text, brief.language);
    const bool hook_fits = length_of(hook.text) <= max_title_characters;
    const Sentence named(source, brief.language);
    if (!no_title.found_in(source) && named.words >= 3 && length_of(source) <= max_source_title_characters) {
        return text::capitalised(source);
    }
    // A file's name may have nothing to do with what is in it.
    const bool is_no_name = no_title.found_in(source) || !mentions(script.sentences, source);
    if (hook_fits && (hook.is_question() || count_shared(named.terms, hook.terms) > 0 || is_no_name)) {
        return hook.text.ends_with('.') ? hook.text.substr(0, hook.text.size() - 1) : hook.text;
    }
    std::string subject = text::capitalised(source.substr(0, source.find(": ")));
    if (no_title.found_in(subject) || length_of(subject) > max_title_characters) {
        const auto texts =
            script.sentences | std::views::transform(&ScriptSentence::text) | std::ranges::to<std::vector>();
        const std::vector<std::string> terms = text::key_terms(texts, brief.language, 1);
        if (!terms.empty()) subject = text::capitalised(terms.front());
    }
    if (const std::string heading = main_heading(script.sentences, brief, 0.9); !no_title.found_in(heading)) {
        return count_shared(named.terms, Sentence(heading, brief.language).terms) > 0
                   ? heading
                   : std::format("{}: {}", subject, heading);
    }
    return std::vformat(hook.idiom().explained, std::make_format_args(subject));
}

/// The heading that most of the chapter stands under in the source, else its most telling term.
std::string chapter_name(std::span<const ScriptSentence> chapter, const Brief& brief,
                         const std::vector<std::string>& taken) {
    const auto is_free = [&](const std::string& name) {
        return !name.empty() && text::match_key(name) != text::match_key(brief.title) &&
               !std::ranges::contains(taken, name);
    };
    if (const std::string heading = main_heading(chapter, brief, 0.35); is_free(heading)) return heading;
    if (const std::string_view opening = idiom_of(brief.language).first_chapter;
        taken.empty() && !opening.empty()) {
        return std::string(opening);
    }
    const auto texts =
        chapter | std::views::transform(&ScriptSentence::text) | std::ranges::to<std::vector>();
    for (const std::string& term : text::key_terms(texts, brief.language, 8)) {
        if (is_free(text::capitalised(term))) return text::capitalised(term);
    }
    return taken.empty() ? brief.title : taken.back();
}

/// Replaces each sentence's section in the source with its chapter. A chapter starts with a
/// paragraph, and sooner where the source's section changes.
void name_chapters(Script& script, const Brief& brief, const Length& length) {
    double left = length.seconds_of(script) - length.silent_seconds;
    const double usual = std::clamp(left / 4, 1.5 * min_chapter_seconds, 120.0);
    std::vector<std::string> names;
    const std::span sentences(script.sentences);
    std::size_t start = 0;
    double seconds = 0;
    for (std::size_t end = 1; end <= sentences.size(); ++end) {
        const double spoken = length.sentence_seconds(sentences[end - 1].text);
        seconds += spoken;
        left -= spoken;
        if (end < sentences.size()) {
            const double needed = sentences[end].section == sentences[end - 1].section
                                      ? usual
                                      : std::max(min_chapter_seconds, usual / 2);
            if (sentences[end].paragraph == sentences[end - 1].paragraph || seconds < needed ||
                left < min_chapter_seconds) {
                continue;
            }
        }
        const std::span chapter = sentences.subspan(start, end - start);
        names.push_back(chapter_name(chapter, brief, names));
        for (ScriptSentence& sentence : chapter) sentence.section = names.back();
        start = end;
        seconds = 0;
    }
}

}  // namespace

Script lay_out(const Draft& draft, const Brief& brief, const Length& length, bool with_chapters) {
    Script script{.title = "", .language = brief.language, .sentences = {}};
    if (!draft.question.empty()) script.sentences.push_back({draft.question, 0, "", {draft.lead->fact->id}});
    int paragraph = 0;
    for (std::size_t i = 0; i < draft.lines.size(); ++i) {
        const Line& line = *draft.lines[i];
        const bool is_in_sequence = draft.is_in_sequence(i);
        const bool is_unchanged = line.alone && line.alone->text == line.in_sequence.text;
        const bool moves_on = i > 0 && line.fact->paragraph != draft.lines[i - 1]->fact->paragraph;
        paragraph += moves_on && (!is_in_sequence || is_unchanged) ? 1 : 0;
        ScriptSentence sentence{(is_in_sequence ? line.in_sequence : *line.alone).text,
                                paragraph,
                                line.fact->section,
                                {line.fact->id}};
        if (line.subject_fact != nullptr) sentence.facts.push_back(line.subject_fact->id);
        script.sentences.push_back(std::move(sentence));
    }
    script.title = title_for(script, brief);
    if (with_chapters) {
        name_chapters(script, brief, length);
    } else {
        for (ScriptSentence& sentence : script.sentences) sentence.section.clear();
    }
    return script;
}

}  // namespace rw::script
