#include "script/script_file.hpp"

#include <cmark-gfm.h>

#include <algorithm>
#include <format>
#include <ranges>
#include <utility>

#include "core/handle.hpp"
#include "script/ear.hpp"
#include "script/pattern.hpp"
#include "text/language.hpp"
#include "text/segment.hpp"
#include "text/unicode.hpp"

namespace rw::script {
namespace {

/// A heading, paragraph or list item.
struct Block {
    std::string text;
    int heading_level = 0;
    bool is_chapter = false;
    bool is_item = false;
    /// The ids in each citing comment, by where it stands in the text.
    std::vector<std::pair<std::size_t, std::vector<std::string>>> citations = {};
};

void add_comment(std::string_view comment, Block& block) {
    static const Pattern citation(R"(^<!--[\s,]*(?:f\d+[\s,]*)+-->$)");
    static const Pattern id(R"(f\d+)");
    block.is_chapter = block.is_chapter || comment == chapter_mark;
    if (!citation.found_in(comment)) return;
    auto& ids = block.citations.emplace_back(block.text.size(), std::vector<std::string>{}).second;
    for (const Pattern::Match& match : id.find_all(comment)) ids.emplace_back(match.groups[0]);
}

/// Comments and real tags are silent. Anything else in angle brackets, such as <Enter>, is a word.
void add_html(std::string_view html, Block& block) {
    static const Pattern markup(
        R"((?s)<!--.*?-->|<(script|style|pre|think)\b.*?</\1>|</?(?:(br|p|div|li|h\d|tr|td|th)|a|b|i|u|s|em|strong|span|font|sub|sup|small|mark|)"
        R"(kbd|code|center|img|ul|ol|table|tbody|thead|hr|details|summary|blockquote)(?:\s[^<>]*=[^<>]*)?\s*/?>|<!--|[<>])");
    std::size_t done = 0;
    for (const Pattern::Match& match : markup.find_all(html)) {
        block.text += html.substr(done, match.begin - done);
        if (!match.groups[2].empty()) block.text += ' ';
        add_comment(match.groups[0], block);
        done = match.end;
    }
    block.text += html.substr(done);
}

/// Without emoji, control codes and front matter, and with each table row as a paragraph.
std::string as_prose(std::string_view markdown) {
    static const Pattern front_matter(R"(\A---\n(?:[\w-]+:.*\n(?:[ \t-].*\n)*?)+---\n)");
    static const Pattern table_rule(R"((?m)^\|[ |:-]+\|[ ]*$)");
    static const Pattern table_row(R"((?m)^\| *(.*?) *\|[ ]*$)");
    static const Pattern cell_wall(R"((?m)(?<=^\|.{1,300}\S) *(?<!\\)\| *(?=.*\|[ ]*$))");
    static const Pattern struck(R"((?<!\\)~~)");
    static const Pattern unsayable(
        R"((?-i)\e\[[\d;?]*[A-Za-z]|[\p{Cc}--[\n\t]]|[\u200B\u00AD]|[[\p{Extended_Pictographic}\p{Emoji_Presentation}\uFE0F\u20E3\x{E0020}-\x{E007F}]--[©®™]]\u200D?)");
    const std::string rows =
        table_rule.replace_all(front_matter.replace_all(unsayable.replace_all(markdown, ""), ""), "");
    return struck.replace_all(table_row.replace_all(cell_wall.replace_all(rows, ", "), "\n- $1\n"), "");
}

std::vector<Block> blocks_of(std::string_view markdown) {
    static const Pattern indented_prose(R"(^\p{L}[^{};=]*[.!?]["”]?\s*$)");
    const std::string prose = as_prose(markdown);
    const Handle<cmark_node, cmark_node_free> root(
        cmark_parse_document(prose.data(), prose.size(), CMARK_OPT_DEFAULT));
    const Handle<cmark_iter, cmark_iter_free> walk(cmark_iter_new(root.get()));
    std::vector<Block> blocks;
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        if (cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_EXIT) continue;
        cmark_node* node = cmark_iter_get_node(walk.get());
        const cmark_node_type type = cmark_node_get_type(node);
        if (type == CMARK_NODE_HEADING || type == CMARK_NODE_PARAGRAPH) {
            blocks.push_back({.text = "",
                              .heading_level = cmark_node_get_heading_level(node),
                              .is_item = cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_ITEM});
            // A line that starts with a year and a stop is no list.
            cmark_node* item = cmark_node_parent(node);
            const int number = blocks.back().is_item ? cmark_node_get_list_start(cmark_node_parent(item)) : 0;
            if (number >= 100 && cmark_node_previous(item) == nullptr &&
                cmark_node_previous(node) == nullptr) {
                blocks.back().text = std::format("{}. ", number);
            }
        } else if (type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE) {
            blocks.back().text += cmark_node_get_literal(node);
        } else if (type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK) {
            blocks.back().text += ' ';
        } else if (type == CMARK_NODE_HTML_INLINE || type == CMARK_NODE_HTML_BLOCK) {
            add_html(cmark_node_get_literal(node),
                     type == CMARK_NODE_HTML_BLOCK ? blocks.emplace_back() : blocks.back());
        } else if (type == CMARK_NODE_IMAGE) {
            cmark_iter_reset(walk.get(), node, CMARK_EVENT_EXIT);
        } else if (type == CMARK_NODE_CODE_BLOCK) {
            // People indent paragraphs, which Markdown takes for code.
            int length = 0;
            int offset = 0;
            char fence = 0;
            const bool is_fenced = cmark_node_get_fenced(node, &length, &offset, &fence) != 0;
            if (!is_fenced && indented_prose.found_in(cmark_node_get_literal(node))) {
                blocks.push_back({cmark_node_get_literal(node)});
            }
        }
    }
    std::erase_if(blocks, [](const Block& block) {
        return !text::has_letter(block.text) && !text::has_digit(block.text);
    });
    return blocks;
}

/// A citation belongs to the sentence that it stands in or after, and after a stop it ends one.
std::vector<ScriptSentence> sentences_of(const Block& block, std::string_view language) {
    std::vector<ScriptSentence> sentences;
    std::size_t done = 0;
    const auto add_up_to = [&](std::size_t end) {
        const std::string run = text::collapse_spaces(std::string_view(block.text).substr(done, end - done));
        for (const std::string_view sentence : text::split_sentences(run, language)) {
            if (text::has_letter(sentence) || text::has_digit(sentence)) {
                sentences.emplace_back().text = sentence;
            }
        }
        done = end;
    };
    std::vector<std::string> cited;
    for (const auto& [place, ids] : block.citations) {
        cited.append_range(ids);
        if (!has_stop(std::string_view(block.text).substr(done, place - done))) continue;
        add_up_to(place);
        if (!sentences.empty()) sentences.back().facts = std::exchange(cited, {});
    }
    add_up_to(block.text.size());
    if (sentences.empty()) return sentences;
    sentences.back().facts.append_range(cited);
    if (block.heading_level > 0 || block.is_item) {
        sentences.front().text = text::capitalised(sentences.front().text);
        if (!sentences.back().text.ends_with(':')) sentences.back().text = as_sentence(sentences.back().text);
    }
    return sentences;
}

}  // namespace

Script parse_script(std::string_view markdown, std::string_view language) {
    const std::vector<Block> blocks = blocks_of(markdown);
    Script script{.title = "", .language = std::string(language), .sentences = {}};
    if (language.empty()) {
        script.language = text::detect_language(blocks | std::views::transform(&Block::text) |
                                                std::views::join_with('\n') | std::ranges::to<std::string>());
    }
    std::string section;
    int paragraph = 0;
    for (const Block& block : blocks) {
        if (block.heading_level == 1 && &block == &blocks.front()) {
            script.title = text::collapse_spaces(block.text);
            continue;
        }
        if (block.heading_level > 0) section = text::collapse_spaces(block.text);
        if (block.heading_level > 0 && block.is_chapter) continue;
        for (ScriptSentence& sentence : sentences_of(block, script.language)) {
            sentence.paragraph = paragraph;
            sentence.section = section;
            script.sentences.push_back(std::move(sentence));
        }
        ++paragraph;
    }
    return script;
}

std::string escape_markdown(std::string_view words) {
    static const Pattern special(R"(([\\`*_\[\]<>|~#]|&(?=#?\w+;)|^[-+=]))");
    static const Pattern list_number(R"(^(\d+)([.)](?: |$)))");
    return list_number.replace_all(special.replace_all(text::collapse_spaces(words), "\\$1"), "$1\\$2");
}

std::string format_script(const Script& script) {
    std::string markdown = script.title.empty() ? "" : "# " + escape_markdown(script.title) + "\n";
    const ScriptSentence* before = nullptr;
    for (const ScriptSentence& sentence : script.sentences) {
        const bool opens_section =
            !sentence.section.empty() && (before == nullptr || before->section != sentence.section);
        if (opens_section) {
            markdown += "\n## " + escape_markdown(sentence.section) + " " + std::string(chapter_mark) + "\n";
        }
        if (before == nullptr || opens_section || before->paragraph != sentence.paragraph) markdown += '\n';
        markdown += escape_markdown(sentence.text);
        if (!sentence.facts.empty()) {
            markdown += " <!-- " +
                        (sentence.facts | std::views::join_with(' ') | std::ranges::to<std::string>()) +
                        " -->";
        }
        markdown += '\n';
        before = &sentence;
    }
    return markdown;
}

}  // namespace rw::script
