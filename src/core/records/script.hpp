#pragma once

#include <string>
#include <vector>

namespace rw {

struct ScriptSentence {
    /// Plain words as written, without markup.
    std::string text;
    /// Paragraphs are numbered from 0; a list item is one.
    int paragraph = 0;
    /// The heading above it, other than the title.
    std::string section;
    /// The ids of the facts that it cites.
    std::vector<std::string> facts;
};

/// What `script.md` says, without its Markdown.
struct Script {
    std::string title;
    std::string language;
    std::vector<ScriptSentence> sentences;
};

}  // namespace rw
