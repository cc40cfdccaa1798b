#include "scene/typeset.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>
#include <ranges>

#include "scene/geometry.hpp"
#include "text/grammar.hpp"

namespace rw::scene {
namespace {

// In ems.
constexpr double leading = 1.04;
constexpr double least_ascent = 0.7;
constexpr double least_descent = 0.14;
constexpr double line_clearance = 0.03;

/// A long word is split before it shrinks the text below both this size and this share of its own.
constexpr double least_whole_word_size = 40;
constexpr double least_whole_word_share = 0.25;

/// Breaking a word at its hyphen, or between its syllables, must make the type this much larger.
constexpr double inside_word_worth = 1.4;
constexpr double inside_word_cost = 20;

/// The bytes at which lines start, and then the text's end.
using Cuts = std::vector<std::size_t>;

class Fitter {
public:
    Fitter(const std::string& text, const TypeStyle& style, double width, double height)
        : text_(text),
          style_(style),
          shaping_{style.font, style.right_to_left.value_or(reads_right_to_left(text)), style.tabular},
          whole_(shape(text, shaping_)),
          reach_(text.size() + 1),
          margin_(style.outline ? style.outline_width + 1 : 1),
          width_(width - 2 * margin_),
          height_(height - 2 * margin_) {
        for (const Glyph& glyph : whole_.glyphs) reach_[glyph.byte + 1] += advance(glyph);
        std::partial_sum(reach_.begin(), reach_.end(), reach_.begin());
    }

    const std::vector<std::size_t>& characters() const { return whole_.characters; }

    TextBlock fit() const {
        TextBlock block = set(best_cuts(possible_cuts()));
        const double size = std::min({style_.size, width_ / block.box.width(), height_ / block.box.height()});
        block.style.size = size;
        for (TextBlock::Placed& placed : block.glyphs) placed.at = placed.at * size;
        const Box& em = block.box;
        block.box =
            inset({em.left * size, em.top * size, em.right * size, em.bottom * size}, -margin_, -margin_);
        return block;
    }

private:
    double advance(const Glyph& glyph) const {
        return glyph.advance + (text_[glyph.byte] == ' ' ? style_.word_gap : 0);
    }

    std::size_t trimmed(std::size_t end) const { return end > 0 && text_[end - 1] == ' ' ? end - 1 : end; }
    double ems(std::size_t begin, std::size_t end) const { return reach_[trimmed(end)] - reach_[begin]; }

    Cuts possible_cuts() const {
        Cuts words = whole_.breaks;
        words.insert(words.begin(), 0);
        words.push_back(text_.size());
        const double least = std::max(style_.min_size * 1.02,
                                      std::min(least_whole_word_size, style_.size * least_whole_word_share));
        Cuts cuts;
        for (const std::size_t byte : whole_.characters) {
            const auto next = std::ranges::upper_bound(words, byte);
            const bool too_long = ems(next[-1], *next) * least > width_;
            if (next[-1] == byte || (too_long && text_[byte] != ' ')) cuts.push_back(byte);
        }
        cuts.push_back(text_.size());
        return cuts;
    }

    /// What a break before each byte costs, as a share of what a line of even length costs.
    std::vector<double> break_costs() const {
        std::vector<double> costs(text_.size() + 1);
        for (std::size_t byte = 1; byte < text_.size(); ++byte) {
            if (text_[byte - 1] == ' ' && byte > 1 && std::string_view(",.:;?!").contains(text_[byte - 2]))
                costs[byte] = -0.5;
        }
        if (style_.language.empty() || !text::has_grammar(style_.language)) return costs;
        for (const text::Token& token : text::tag_sentence(text_, style_.language)) {
            for (std::size_t byte = token.begin + 1; byte < token.end; ++byte) costs[byte] = inside_word_cost;
            if (token.part == text::Part::determiner && token.end + 1 < text_.size())
                costs[token.end + 1] += 0.3;
        }
        return costs;
    }

    /// About how long a line will be once the text is wrapped.
    double likely_line_ems() const {
        const double total = std::max(reach_.back(), 0.1);
        const double size = std::min(style_.size, std::sqrt(std::abs(width_ * height_) / (total * leading)));
        return total / std::max(2.0, std::ceil(total * size / width_));
    }

    Cuts best_cuts(const Cuts& possible) const {
        struct Way {
            double cost = std::numeric_limits<double>::infinity();
            std::size_t from = 0;
        };
        // ways[n][i] is the cheapest way to reach possible[i] in n lines.
        std::vector<std::vector<Way>> ways(1, std::vector<Way>(possible.size()));
        ways[0][0].cost = 0;
        Cuts best{0, text_.size()};
        double best_size = 0;
        std::vector<double> costs(text_.size() + 1);
        // The fourth power makes uneven lines cost more than even ones.
        const auto weight = [](double width) { return width * width * width * width; };
        const double even_line = weight(likely_line_ems());
        for (std::size_t lines = 1; lines < possible.size(); ++lines) {
            const double ceiling = std::min(style_.size, height_ / (lines * leading));
            const double to_beat = best_size * (best_size < style_.easy_size ? 1 : style_.line_worth);
            if (ceiling <= to_beat) break;
            if (lines == 2) costs = break_costs();

            std::vector<Way>& row = ways.emplace_back(possible.size());
            for (std::size_t to = lines; to < possible.size(); ++to) {
                for (std::size_t from = lines - 1; from < (lines == 1 ? 1 : to); ++from) {
                    const double total = ways[lines - 1][from].cost +
                                         weight(ems(possible[from], possible[to])) +
                                         even_line * costs[possible[from]];
                    if (total < row[to].cost) row[to] = {total, from};
                }
            }
            Cuts cuts(lines + 1, text_.size());
            double size = ceiling;
            for (std::size_t line = lines, at = possible.size() - 1; line > 0; --line) {
                at = ways[line][at].from;
                cuts[line - 1] = possible[at];
                size = std::min(size, width_ / std::max(ems(cuts[line - 1], cuts[line]), 0.1));
            }
            const bool breaks_a_word =
                std::ranges::any_of(cuts, [&](std::size_t cut) { return costs[cut] >= inside_word_cost; });
            const double needed = breaks_a_word && best_size >= style_.easy_size
                                      ? std::max(to_beat, best_size * inside_word_worth)
                                      : to_beat;
            if (size > needed) std::tie(best, best_size) = std::pair(cuts, size);
        }
        return best;
    }

    /// In ems. Each line is shaped on its own, which puts mixed directions in order.
    TextBlock set(const Cuts& cuts) const {
        TextBlock block{.text = text_, .style = style_, .missing = whole_.missing};
        double baseline = 0;
        for (std::size_t line = 0; line + 1 < cuts.size(); ++line) {
            const std::size_t begin = cuts[line];
            const std::size_t end = std::max(begin, trimmed(cuts[line + 1]));
            const ShapedLine shaped =
                cuts.size() == 2 ? whole_ : shape(text_.substr(begin, end - begin), shaping_);
            const std::size_t first = block.glyphs.size();
            Box box{0, -least_ascent, 0, least_descent};
            double x = 0;
            for (Glyph glyph : shaped.glyphs) {
                glyph.byte += begin;
                block.glyphs.push_back({glyph, line, {x, 0}});
                box = joined(box, moved(glyph.ink, {x, 0}));
                x += advance(glyph);
            }
            box.right = std::max(box.right, x);
            // Stacked marks push lines apart.
            if (line > 0)
                baseline = std::max(baseline + leading, block.box.bottom + line_clearance - box.top);
            const Point shift{!style_.flush ? -x / 2 : shaping_.right_to_left ? -x : 0, baseline};
            for (auto& placed : block.glyphs | std::views::drop(first)) placed.at = placed.at + shift;
            block.box = line == 0 ? moved(box, shift) : joined(block.box, moved(box, shift));
        }
        const Point to_middle{style_.flush ? -block.box.centre().x : 0, whole_.middle - baseline / 2};
        for (TextBlock::Placed& placed : block.glyphs) placed.at = placed.at + to_middle;
        block.box = moved(block.box, to_middle);
        return block;
    }

    const std::string& text_;
    const TypeStyle& style_;
    Shaping shaping_;
    ShapedLine whole_;
    /// The width in ems of the text before each byte.
    std::vector<double> reach_;
    double margin_;
    double width_;
    double height_;
};

bool holds(Span span, const TextBlock::Placed& placed) {
    return placed.glyph.byte >= span.begin && placed.glyph.byte < span.end;
}

}  // namespace

Path TextBlock::outlines(Span span) const {
    Path path;
    for (const Placed& placed : glyphs) {
        if (!holds(span, placed)) continue;
        append(path, *placed.glyph.outline, placed.at + placed.glyph.offset * style.size, style.size);
    }
    return path;
}

std::vector<Box> TextBlock::baselines(Span span) const {
    std::map<std::size_t, Box> lines;
    for (const Placed& placed : glyphs) {
        if (!holds(span, placed)) continue;
        const Box own{placed.at.x, placed.at.y, placed.at.x + placed.glyph.advance * style.size, placed.at.y};
        Box& line = lines.try_emplace(placed.line, own).first->second;
        line = joined(line, own);
    }
    return lines | std::views::values | std::ranges::to<std::vector>();
}

Layer TextBlock::layer(std::string name, Role role, Span span) const {
    Path path = outlines(span);
    Drawing drawing;
    if (style.outline) drawing.shapes.push_back({path, std::nullopt, style.outline, 2 * style.outline_width});
    drawing.shapes.push_back({std::move(path), style.colour});
    const Box ink = extent(drawing);
    const std::size_t begin = std::min(span.begin, text.size());
    return {.name = std::move(name),
            .role = role,
            .content = std::move(drawing),
            .box = ink,
            .lettering = Lettering{text.substr(begin, span.end - begin), style.size, style.colour, missing}};
}

TextBlock typeset(const std::string& text, const TypeStyle& style, double width, double height) {
    const Fitter whole(text, style, width, height);
    TextBlock block = whole.fit();
    std::size_t kept = whole.characters().size();
    while (block.style.size < std::min(style.min_size, style.size) && kept > 1) {
        const double share = std::clamp(std::pow(block.style.size / style.min_size, 2), 0.3, 0.94);
        kept = std::max<std::size_t>(1, static_cast<std::size_t>(kept * share));
        block = Fitter(text.substr(0, whole.characters()[kept]) + "…", style, width, height).fit();
    }
    block.cut = kept < whole.characters().size();
    block.text = text;
    return block;
}

}  // namespace rw::scene
