#include <algorithm>
#include <cmath>
#include <ranges>

#include "scene/figures.hpp"
#include "scene/templates/templates.hpp"

namespace rw::scene {
namespace {

/// In place of a picture: the step's number, or a tick.
void add_badge(Stage& stage, const Item& item, const Box& disc, std::size_t index, bool numbered,
               int arrival) {
    const Box sign = inset(disc, disc.width() * 0.27, disc.width() * 0.27);
    Drawing badge{{{stage.pen.blob(disc), stage.tint(index).pastel}}};
    if (numbered) {
        badge.shapes.push_back(
            {sign_outline(stage, std::to_string(index + 1), inset(disc, 0, disc.height() * 0.15)),
             stage.theme.ink});
    } else {
        badge.shapes.push_back(stage.stroked(item.crossed ? stage.pen.cross(sign) : stage.pen.tick(sign),
                                             item.crossed ? stage.theme.cross : stage.theme.ink, 1.5));
    }
    stage.pop(stage.add("badge", badge), arrival);
}

/// Cards one under another, each with its picture beside its label.
std::vector<Figure> add_rows(Stage& stage, const std::vector<Item>& items, const Box& room, double gap,
                             bool numbered) {
    const double height =
        std::min(room.height() - 14, items.size() * ((items.size() == 2 ? 400 : 290) + gap) - gap);
    const auto rows =
        grid(box_around(room.centre(), std::min(room.width(), 1240.0), height), items.size(), 1, gap);
    const double side =
        std::min(rows.front().height() - 16, rows.front().width() * (all_pictured(items) ? 0.42 : 0.27));
    const double margin = std::max(12.0, (rows.front().height() - 150) * 0.14);
    const auto label_room = [&](const Box& row) {
        return Box{row.left + side + 44, row.top + margin, row.right - 30, row.bottom - margin};
    };
    TypeStyle style = stage.display(stage.theme.sizes.label * 1.35);
    style.flush = true;
    style.size = common_size(items | std::views::transform(&Item::label) | std::ranges::to<std::vector>(),
                             style, label_room(rows.front()));

    std::vector<Figure> figures;
    for (std::size_t at = 0; at < items.size(); ++at) {
        const Item& item = items[at];
        const Box& row = rows[at];
        const int arrival = stage.arrival(item.cue, item.element);
        add_card(stage, row, stage.theme.card, stage.tint(at).pen, arrival);
        const Box disc = box_around({row.left + 20 + side / 2, row.centre().y}, side, side);
        if (item.picture.empty()) {
            add_badge(stage, item, inset(disc, side * 0.12, side * 0.12), at, numbered, arrival);
        } else {
            add_picture(stage, item, disc, {.tint = at, .plain = true}, arrival);
        }
        const Passage label = fit({item.element + ".label", item.label}, style, label_room(row));
        const Box written =
            write(stage, label, {label_room(row).left + label.width() / 2, row.centre().y}, arrival);
        if (item.picture.empty()) strike_out(stage, item, written, arrival);
        figures.push_back({row, row, arrival});
    }
    return figures;
}

Path arrow_between(Stage& stage, const Figure& from, const Figure& to) {
    constexpr double clearance = 16;
    const Point along = to.body.centre() - from.body.centre();
    const double way = along.x > 0 ? 1 : -1;
    const auto side_of = [](const Figure& figure, double sign, double drop) {
        return figure.body.centre() +
               Point{sign * (figure.body.width() / 2 + clearance), drop * figure.body.height()};
    };
    const Point under{from.whole.centre().x, from.whole.bottom + clearance};
    const Point over{to.body.centre().x, to.whole.top - clearance};
    if (std::abs(along.x) < 100) return stage.pen.arrow(under + Point{0, 4}, over + Point{0, 4}, 0.06);
    if (std::abs(along.y) < 100)
        return stage.pen.arrow(side_of(from, way, 0), side_of(to, -way, 0), 0.12 * way);
    if (way > 0) return stage.pen.arrow(side_of(from, 1, -0.2) + Point{24, 0}, over, 0.2);
    return stage.pen.arrow(under, side_of(to, 1, 0.25), 0.18);
}

/// Two cells in opposite corners, as large as they can be.
std::vector<Box> staggered(const Box& room) {
    const bool high = room.height() > 1.1 * room.width();
    const double across = high ? 0.6 : 0.5;
    const double down = high ? 0.5 : 0.64;
    return {part_of(room, 0, 0, across, down), part_of(room, 1 - across, 1 - down, 1, 1)};
}

std::vector<Box> process_cells(const Stage& stage, const Box& room, std::size_t count) {
    if (stage.wide()) return grid(room, count, count, count < 4 ? 170 : 120);
    if (!stage.tall() && count < 4) return grid(room, count, count, count == 2 ? 110 : 70);
    const Box spread = inset(room, -stage.setting.zones.bleed / 2, 0);
    if (count == 2) return staggered(spread);
    if (count == 3) {
        return {part_of(spread, 0, 0, 0.47, 0.485), part_of(spread, 0.53, 0.255, 1, 0.74),
                part_of(spread, 0, 0.515, 0.47, 1)};
    }
    std::vector<Box> cells = grid(spread, count, 2, stage.tall() ? 90 : 66);
    std::swap(cells[2], cells[3]);
    return cells;
}

}  // namespace

void lay_out_list(Stage& stage, const Node& content) {
    content.allow({"headline", "items", "source"});
    const std::vector<Item> items = read_items(content["items"], 2, 5);
    const Box room = write_headline(stage, find_text(content, "headline"));
    const bool prefers_rows = !all_pictured(items) || (stage.tall() && stage.variant(2) == 0) ||
                              (items.size() == 5 && stage.tall());
    if (all_labelled(items) && prefers_rows) {
        add_rows(stage, items, room, items.size() > 3 ? 26 : 38, false);
        return;
    }
    const std::size_t count = items.size();
    // A square frame has no height for two rows of pictures with labels under them.
    const bool low = !stage.tall() && !stage.wide() && count > 3 && all_labelled(items);
    const std::size_t columns = stage.wide()                                            ? count
                                : !low && (count == 5 || (count == 3 && !stage.tall())) ? 3
                                                                                        : 2;
    const Box spread = stage.widened(room);
    add_figures(
        stage, items,
        count == 2 && stage.tall() ? staggered(spread) : grid(inset(room, -20, 0), count, columns, 22),
        {.label_beside = low});
}

void lay_out_process(Stage& stage, const Node& content) {
    content.allow({"headline", "items", "source"});
    const std::vector<Item> items = read_items(content["items"], 2, 4);
    const Box room = write_headline(stage, find_text(content, "headline"));
    const bool in_rows =
        all_labelled(items) && (stage.tall() ? !all_pictured(items) || stage.variant(2) == 1
                                             : !stage.wide() && !all_pictured(items) && items.size() == 3);
    const auto figures =
        in_rows ? add_rows(stage, items, room, items.size() > 3 || !stage.tall() ? 76 : 100, true)
                : add_figures(stage, items, process_cells(stage, room, items.size()));
    for (std::size_t at = 1; at < figures.size(); ++at) {
        const Shape arrow =
            stage.stroked(arrow_between(stage, figures[at - 1], figures[at]), stage.theme.ink, 1.3);
        const int frame = std::max(figures[at].arrival - stage.frames_in(0.2), stage.after(0, 0.2 * at));
        stage.draw_on(stage.add("arrow", {{arrow}}), frame, 0.35);
    }
}

void lay_out_compare(Stage& stage, const Node& content) {
    content.allow({"headline", "items", "source"});
    const std::vector<Item> items = read_items(content["items"], 2, 2);
    const Box room = write_headline(stage, find_text(content, "headline"));
    constexpr double badge = 104;
    if (stage.tall() && all_labelled(items) && (stage.variant(2) == 1 || !all_pictured(items))) {
        if (all_pictured(items)) {
            add_rows(stage, items, room, 56, false);
        } else {
            add_figures(stage, items, grid(room, 2, 1, badge + 10));
        }
    } else {
        const Box spread = stage.wide() ? inset(room, 90, 0) : stage.widened(room);
        const auto panels =
            grid(box_around(spread.centre(), spread.width(), std::min(spread.height(), 760.0)), 2, 2, 30);
        std::vector<Box> cells;
        for (std::size_t at = 0; at < panels.size(); ++at) {
            add_card(stage, inset(panels[at], 4, 8), stage.theme.card, stage.tint(at).pen, stage.opening());
            cells.push_back(moved(inset(panels[at], 36, 34), {at == 0 ? -12.0 : 12.0, 0}));
        }
        add_figures(stage, items, cells);
    }
    stage.pop(stage.add("versus", token(stage, "vs", room.centre(), badge)), stage.after(0, 0.2));
}

}  // namespace rw::scene
