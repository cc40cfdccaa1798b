#pragma once

#include <string>
#include <vector>

#include "script/lines.hpp"
#include "script/writer.hpp"

namespace rw::script {

/// A subject or phrase that a reason names.
struct Topic {
    Topic(std::string_view phrase, std::string_view language);

    /// Whether the line, or the heading above it, has all the telling words.
    bool is_in(const Line& line) const;
    /// Whether it has more than half of them.
    bool is_near(const Line& line) const;

    std::string name;
    /// Each telling word, as typed and in its dictionary form.
    std::vector<std::pair<std::string, std::string>> words;
};

/// One thing that a reason asks for.
struct Wish {
    enum class Kind {
        length,
        new_hook,
        new_ending,
        open_on,
        end_on,
        drop,
        focus,
        simpler,
        livelier,
        fewer_figures,
        more_figures
    };

    Kind kind;
    /// What it names. For a new hook or ending, the sentence that was turned down.
    std::optional<Topic> topic = std::nullopt;
    double seconds = 0;
};

/// What can be understood of the reason, in English or Vietnamese.
std::vector<Wish> wishes_in(const Rejection& rejection, std::string_view language, const Length& length,
                            const Config& config);

/// All that the rejections ask for together. A later wish overrules an earlier one.
class Wishes {
public:
    Wishes(const std::vector<Rejection>& rejections, std::string_view language, const Length& length,
           const Config& config);

    double target_seconds() const { return target_seconds_; }
    bool has(Wish::Kind kind) const;
    /// Whether a wish of this kind names the line.
    bool names(Wish::Kind kind, const Line& line) const;
    /// The brief's lines that may still be said. A wish to drop so much that no video is left is not
    /// followed.
    std::vector<Line> allowed_lines(const Brief& brief, const Config& config) const;

private:
    std::vector<Wish> wishes_;
    double target_seconds_;
};

}  // namespace rw::script
