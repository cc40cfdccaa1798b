#include <algorithm>
#include <ranges>

#include "scene/figures.hpp"
#include "scene/templates/templates.hpp"

namespace rw::scene {
namespace {

constexpr double max_value = 1e30;
constexpr double grow_seconds = 0.7;
/// Even nothing shows as a sliver, which marks where the bar starts.
constexpr double least_bar_length = 3;
constexpr double figure_gap = 24;

struct Bar {
    Item item;
    double value = 0;
    std::string figure;
};

Bar read_bar(const Node& node) {
    node.allow({"label", "value", "text", "picture", "on"});
    // Built apart, since GCC 15 destroys a nested aggregate twice if a later member's initialiser throws.
    const Item item{.element = node.path(),
                    .picture = node.text_or_empty("picture"),
                    .label = node["label"].text(),
                    .cue = node.text_or_empty("on")};
    return {item, node["value"].number(0, max_value), node["text"].text()};
}

/// Where one bar's parts go.
struct Lane {
    Box picture;
    Box label;
    /// What the longest bar fills.
    Box track;

    /// Small enough to go either inside a bar or beyond its end, whatever its length.
    Box figure_room() const {
        return box_around({}, track.width() / 2 - 1.5 * figure_gap, track.height() * 0.74);
    }
};

Lane lane_in(const Box& row, bool pictured) {
    const double side = pictured ? std::min(row.height(), row.width() * 0.23) : 0;
    const Box picture = box_around({row.left + side / 2, row.centre().y}, side, side);
    const Box rest{picture.right + (pictured ? 24 : 0), row.top, row.right, row.bottom};
    if (row.height() < 160 || row.width() > 1400) {
        return {picture, part_of(rest, 0, 0, row.width() > 1400 ? 0.22 : 0.31, 1),
                part_of(rest, row.width() > 1400 ? 0.24 : 0.33, 0.08, 1, 0.92)};
    }
    return {picture, part_of(rest, 0, 0, 1, 0.4), part_of(rest, 0, 0.45, 1, 1)};
}

/// Returns the bar's box.
Box add_bar(Stage& stage, const Box& track, double share, const Tint& tint, int start) {
    if (stage.waits_for(start)) add_slot(stage, stage.pen.frame(track, 14), tint.pen, start);
    const Box bar{track.left, track.top, track.left + std::max(track.width() * share, least_bar_length),
                  track.bottom};
    const Path outline = bar.width() > 60 ? stage.pen.frame(bar, 14) : rounded_box(bar, bar.width() / 6);
    Layer& layer = stage.add("bar", hatched(stage, outline, tint));
    layer.role = Role::diagram;
    stage.draw_on(layer, start, grow_seconds, Reveal::wipe);
    return bar;
}

void write_figure(Stage& stage, const Passage& figure, const Box& bar, const Box& track, int frame) {
    const double reach = figure_gap + figure.width() / 2;
    Point centre{bar.right + reach, bar.centre().y};
    if (centre.x + figure.width() / 2 > track.right) {
        centre.x = bar.centre().x;
        const Box plate = box_around(centre, figure.width() + 1.4 * figure_gap, figure.height() + 14);
        stage.pop(stage.add("plate", {{{rounded_box(plate, 14), stage.theme.card}}}), frame, 0.72);
    }
    write(stage, figure, centre, frame);
}

}  // namespace

void lay_out_bars(Stage& stage, const Node& content) {
    content.allow({"headline", "items", "source"});
    const auto bars =
        content["items"].list(2, 4) | std::views::transform(read_bar) | std::ranges::to<std::vector>();
    const auto all = [&](auto part) {
        return bars | std::views::transform(part) | std::ranges::to<std::vector>();
    };
    const bool pictured = std::ranges::any_of(bars, [](const Bar& bar) { return !bar.item.picture.empty(); });
    const double largest = std::ranges::max(all(&Bar::value));

    const Box room = write_headline(stage, find_text(content, "headline"));
    const double gap = room.height() / bars.size() * 0.13;
    const double height =
        std::min(room.height() - 16, bars.size() * ((stage.wide() ? 220 : 310) + gap) - gap);
    const auto rows = grid(box_around(room.centre(), room.width(), height), bars.size(), 1, gap);
    const Lane first = lane_in(rows.front(), pictured);
    TypeStyle label_style = stage.hand(stage.theme.sizes.label * 1.15);
    label_style.flush = true;
    label_style.size =
        common_size(all([](const Bar& bar) { return bar.item.label; }), label_style, first.label);
    TypeStyle figure_style = stage.display(stage.theme.sizes.headline * 0.85);
    figure_style.size = common_size(all(&Bar::figure), figure_style, first.figure_room());

    for (std::size_t at = 0; at < bars.size(); ++at) {
        const auto& [item, value, figure] = bars[at];
        const Lane lane = lane_in(rows[at], pictured);
        const int arrival = stage.arrival(item.cue, item.element);
        if (!item.picture.empty())
            add_picture(stage, item, lane.picture, {.tint = at, .plain = true}, arrival);
        // The labels say what is being compared, so they do not wait.
        const Passage label = fit({item.element + ".label", item.label}, label_style, lane.label);
        const bool above = lane.label.bottom < lane.track.top;
        const double y = above ? lane.label.bottom - label.height() / 2 : lane.label.centre().y;
        write(stage, label, {lane.label.left + label.width() / 2, y}, stage.opening());

        const int start = std::max(arrival, stage.after(0, 0.1 * (at + 1)));
        const Box bar = add_bar(stage, lane.track, largest > 0 ? value / largest : 0, stage.tint(at), start);
        write_figure(stage,
                     fit({item.element + ".text", figure}, figure_style, lane.figure_room(), Role::headline),
                     bar, lane.track, stage.after(start, 0.25));
    }
}

}  // namespace rw::scene
