#include <algorithm>
#include <ranges>
#include <span>
#include <unordered_set>

#include "research/outline.hpp"
#include "text/unicode.hpp"

namespace rw::research {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::size_t max_heading_bytes = 90;
constexpr std::size_t max_row_bytes = 200;
/// The level of a heading whose text does not show one. Only the title stands above it.
constexpr int plain_heading_level = 2;

std::string_view trimmed(std::string_view line, std::string_view padding = " \t\f") {
    const std::size_t first = line.find_first_not_of(padding);
    return first == npos ? "" : line.substr(first, line.find_last_not_of(padding) + 1 - first);
}

bool starts_with_lower(std::string_view line) {
    const std::string_view start = line.substr(0, line.find(' '));
    return !start.empty() && text::has_letter(start) && !text::starts_with_upper(start) &&
           text::capitalised(start) != start && text::strip_punctuation(start).data() == start.data();
}

bool ends_a_sentence(std::string_view line) {
    if (line.ends_with(']')) line = line.substr(0, line.rfind('['));
    line = trimmed(line, "\"')_* ");
    if (line.ends_with("”") || line.ends_with("’")) line.remove_suffix(3);
    return std::ranges::any_of(std::array{".", "!", "?", ":", "。", "！", "？", "…", "।", "؟"},
                               [&](std::string_view mark) { return line.ends_with(mark); });
}

bool is_all_capitals(std::string_view line) {
    const auto is_capital = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
    const auto is_small = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    return std::ranges::none_of(line, is_small) && std::ranges::count_if(line, is_capital) >= 3;
}

bool is_rule(std::string_view line) { return line.size() >= 3 && line.find_first_not_of("=-~*_#^ ") == npos; }

/// A row of a table, or an entry in a table of contents.
bool is_tabular(std::string_view line) {
    if (line.size() > max_row_bytes) return false;
    return line.contains(".....") || line.contains(". . . . .") || std::ranges::count(line, '|') >= 2 ||
           std::ranges::count(line, '\t') >= 2 || line.contains("     ");
}

/// The length of a bullet or number that starts a list item, else 0.
std::size_t list_marker_length(std::string_view line) {
    for (const std::string_view bullet : {"- ", "* ", "+ ", "•", "– ", "· ", "◦", "▪", "-\t", "*\t"}) {
        if (line.starts_with(bullet)) return bullet.size();
    }
    const std::size_t digits = line.find_first_not_of("0123456789");
    if (digits != 1 && digits != 2) return 0;
    const std::string_view after = line.substr(digits, 2);
    return after == ". " || after == ") " || after == ".\t" ? digits + 2 : 0;
}

/// Takes "Title:" and "Author:" lines from the top, and returns the text inside Project Gutenberg's frame.
std::string_view read_header(std::string_view text, Outline& outline) {
    const std::string_view top = text.substr(0, 20'000);
    const std::size_t start = std::min(top.find("*** START OF"), top.find("***START OF"));
    std::size_t body = start == npos ? 0 : std::min(text.find('\n', start), text.size());
    for (const auto range : std::views::split(top.substr(0, start), '\n')) {
        const std::string_view line = trimmed(std::string_view(range));
        const bool is_field = line.starts_with("Title:") || line.starts_with("Author:");
        if (start == npos && !is_field && !line.empty()) break;
        if (!is_field) continue;
        (line.starts_with("Title:") ? outline.title : outline.author) =
            trimmed(line.substr(line.find(':') + 1));
        body = std::max<std::size_t>(body, line.data() + line.size() - text.data());
    }
    text.remove_prefix(body);
    for (const char* end :
         {"*** END OF TH", "***END OF TH", "End of the Project Gutenberg", "End of Project Gutenberg"}) {
        text = text.substr(0, text.find(end));
    }
    return text;
}

/// The usual length of a full line in text that is hard-wrapped, else 0.
std::size_t wrap_width(std::span<const std::string_view> lines) {
    lines = lines.first(std::min<std::size_t>(lines.size(), 5000));
    std::vector<std::size_t> widths;
    for (const auto [line, next] : std::views::pairwise(lines)) {
        if (line.size() >= 25 && !ends_a_sentence(line) && starts_with_lower(next)) {
            widths.push_back(line.size());
        }
    }
    const auto filled = std::ranges::count_if(lines, [](std::string_view line) { return !line.empty(); });
    if (widths.empty() || std::ssize(widths) * 6 < filled) return 0;
    std::ranges::sort(widths);
    return widths[widths.size() / 2];
}

/// Gathers lines into headings and paragraphs.
class LineJoiner {
public:
    LineJoiner(std::span<const std::string_view> lines, std::vector<Block>& blocks)
        : lines_(lines), blocks_(blocks), width_(wrap_width(lines)) {
        if (width_ > 0) collect_compounds();
    }

    void run() {
        for (std::size_t i = 0; i < lines_.size(); ++i) {
            const std::string_view line = lines_[i];
            if (line.empty() || is_rule(line)) {
                is_open_ = false;
            } else if (const Block heading = as_heading(i); heading.heading_level > 0) {
                blocks_.push_back(heading);
                is_open_ = false;
            } else if (is_tabular(line)) {
                blocks_.push_back({std::string(gap)});
                is_open_ = false;
            } else if (continues(i)) {
                append(line);
            } else {
                blocks_.push_back({std::string(line.substr(list_marker_length(line)))});
                is_open_ = true;
            }
        }
    }

private:
    std::string_view line_at(std::size_t i) const { return i < lines_.size() ? lines_[i] : ""; }
    bool is_full(std::string_view line) const { return width_ > 0 && line.size() * 4 >= width_ * 3; }

    bool continues(std::size_t i) const {
        if (!is_open_) return false;
        const std::string_view before = lines_[i - 1];
        if (list_marker_length(lines_[i]) > 0 &&
            (ends_a_sentence(before) || !is_full(before) || list_marker_length(before) > 0)) {
            return false;
        }
        return is_full(before) || (!ends_a_sentence(before) && starts_with_lower(lines_[i]));
    }

    Block as_heading(std::size_t i) const {
        const std::string_view line = lines_[i];
        if (line.size() > 2 * max_heading_bytes) return {};
        if ((line.starts_with("==") && line.ends_with("==")) || line.starts_with("# ") ||
            line.starts_with("##")) {
            return {std::string(trimmed(line, "=# ")), static_cast<int>(line.find_first_not_of("=#"))};
        }
        if (continues(i) && !ends_a_sentence(lines_[i - 1])) return {};
        const std::string_view next = line_at(i + 1);
        const bool is_short = line.size() <= max_heading_bytes && list_marker_length(line) == 0;
        const bool is_label = is_short && !line.ends_with(',') &&
                              (!ends_a_sentence(line) || line.ends_with('?')) && !starts_with_lower(line) &&
                              text::has_letter(line) && !is_tabular(line);
        const bool follows_space = line_at(i - 1).empty();
        const bool heads_prose = !is_full(line) && !starts_with_lower(next) &&
                                 (is_full(next) || (next.size() > max_heading_bytes && line.size() < 60)) &&
                                 (follows_space || ends_a_sentence(line_at(i - 1)));
        const bool stands_alone = follows_space && next.empty() && std::ranges::count(line, ' ') < 12;
        if ((is_short && is_rule(next)) || (is_all_capitals(line) && (is_short || !is_open_)) ||
            (is_label && (stands_alone || heads_prose))) {
            return {std::string(line), plain_heading_level};
        }
        return {};
    }

    /// Words that have a hyphen in the middle of a line keep it when they are broken there.
    void collect_compounds() {
        for (const std::string_view line : lines_) {
            if (!line.contains('-')) continue;
            for (const auto word : std::views::split(line, ' ')) {
                const std::string_view letters = trimmed(std::string_view(word), ".,;:()\"");
                if (letters.contains('-')) compounds_.insert(letters);
            }
        }
    }

    void append(std::string_view line) {
        std::string& paragraph = blocks_.back().text;
        if (!paragraph.ends_with('-') || paragraph.ends_with(" -")) {
            paragraph += ' ';
        } else if (!paragraph.ends_with("--") && starts_with_lower(line)) {
            const std::size_t word = paragraph.size() - std::min<std::size_t>(paragraph.size(), 40);
            const std::string tail = paragraph.substr(word);
            const std::string whole =
                tail.substr(tail.rfind(' ') + 1).append(line.substr(0, line.find_first_of(" .,;:)")));
            if (!compounds_.contains(whole)) paragraph.pop_back();
        }
        paragraph += line;
    }

    std::span<const std::string_view> lines_;
    std::vector<Block>& blocks_;
    std::size_t width_;
    std::unordered_set<std::string_view> compounds_;
    /// Whether the last block is a paragraph that the next line may belong to.
    bool is_open_ = false;
};

}  // namespace

Outline outline_of_plain_text(std::string_view text) {
    Outline outline;
    std::vector<std::string_view> lines;
    for (const auto range : std::views::split(read_header(text, outline), '\n')) {
        const std::string_view line = trimmed(std::string_view(range));
        if (!line.empty() || (!lines.empty() && !lines.back().empty())) lines.push_back(line);
    }
    LineJoiner(lines, outline.blocks).run();

    const bool opens_with_title = !lines.empty() && !lines.front().starts_with("==") &&
                                  outline.blocks.size() > 1 && outline.blocks.front().heading_level > 0;
    if (opens_with_title) outline.blocks.front().heading_level = 1;
    return outline;
}

}  // namespace rw::research
