#pragma once

#include <string>
#include <vector>

#include "core/json.hpp"

namespace rw {

struct Source {
    std::string id;
    std::string title;
    std::string author;
    /// The file's name without its folder, which is private to the person.
    std::string origin;
};

struct Fact {
    std::string id;
    std::string source;
    /// The heading that the quote stands under.
    std::string section;
    /// Word for word from the source's prose.
    std::string quote;
};

/// `brief.json`: all that the writer may know.
struct Brief {
    int version = 1;
    std::string title;
    std::string language;
    std::vector<Source> sources;
    std::vector<Fact> facts;
};

RW_DECLARE_JSON(Source);
RW_DECLARE_JSON(Fact);
RW_DECLARE_JSON(Brief);

}  // namespace rw
