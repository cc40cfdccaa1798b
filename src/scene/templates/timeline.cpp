#include <algorithm>
#include <ranges>

#include "scene/figures.hpp"
#include "scene/templates/templates.hpp"

namespace rw::scene {
namespace {

constexpr double dot_radius = 22;
constexpr double text_gap = 6;

/// Where one event's parts go.
struct Station {
    Point dot;
    Box picture;
    Box words;
    /// What the words are on when no event has a picture.
    std::optional<Box> card;
};

struct Route {
    Point from;
    Point to;
    std::vector<Station> stations;
    bool upright = false;
};

Route down_the_page(const Stage& stage, const Box& room, std::size_t count, bool pictured) {
    const std::vector<Box> rows = grid(room, count, 1, pictured ? 18 : 30);
    const double side = pictured ? std::min(rows.front().height(), room.width() * 0.42) : 0;
    const double left =
        pictured ? room.left - stage.setting.zones.bleed / 2 + std::max(0.0, 300 - side) / 2 : room.left - 20;
    const double x = left + side + 46;
    Route route{{x, room.top}, {x, room.bottom}, {}, true};
    for (const Box& row : rows) {
        route.stations.push_back({{x, row.centre().y},
                                  box_around({left + side / 2, row.centre().y}, side, side),
                                  {x + 52, row.top, row.right, row.bottom}});
    }
    return route;
}

Route across_the_page(const Stage& stage, const Box& room, std::size_t count, bool pictured) {
    const double y = std::lerp(room.top, room.bottom, pictured ? 0.6 : 0.07);
    const Box spread = stage.widened(room);
    Route route{{spread.left, y}, {spread.right, y}};
    for (const Box& column : grid(room, count, count, 36)) {
        const double side = std::min(column.width(), y - 36 - room.top);
        route.stations.push_back({{column.centre().x, y},
                                  box_around({column.centre().x, y - 36 - side / 2}, side, side),
                                  {column.left, y + 44, column.right, column.bottom}});
    }
    return route;
}

/// One event in a wide frame: its picture and its words stand side by side on the line.
Route side_by_side(const Stage& stage, const Box& room) {
    const double y = room.bottom - 40;
    const double side = y - 24 - room.top;
    const Box words{room.centre().x - 60, room.top, room.right - 40, y - 50};
    const Box picture = box_around({words.left - 50 - side / 2, room.top + side / 2}, side, side);
    const Box spread = stage.widened(room);
    return {{spread.left, y}, {spread.right, y}, {{{words.centre().x, y}, picture, words}}};
}

Route choose_route(const Stage& stage, const Box& room, std::size_t count, bool pictured) {
    if (stage.wide() && count == 1 && pictured) return side_by_side(stage, room);
    const bool across = stage.wide() || count == 1 || (count == 2 && pictured && stage.variant(2) == 1);
    return (across ? across_the_page : down_the_page)(stage, room, count, pictured);
}

void put_on_cards(Route& route) {
    for (Station& station : route.stations) {
        const Box& room = station.words;
        const double tallest = route.stations.size() == 1 ? 700 : route.upright ? 340 : 460;
        Box card =
            box_around(room.centre(), std::min(room.width(), 1200.0), std::min(room.height() - 10, tallest));
        if (!route.upright) card = moved(card, {0, room.top + 10 - card.top});
        station.card = card;
        station.words = inset(card, 34, card.height() * 0.07);
    }
}

}  // namespace

void lay_out_timeline(Stage& stage, const Node& content) {
    content.allow({"headline", "items", "source"});
    const std::vector<Item> items = read_dated_items(content["items"], 1, 4);
    const Box room = write_headline(stage, find_text(content, "headline"));
    const bool pictured = !std::ranges::all_of(items, &std::string::empty, &Item::picture);
    const bool labelled = !std::ranges::all_of(items, &std::string::empty, &Item::label);
    Route route = choose_route(stage, room, items.size(), pictured);
    if (!pictured) put_on_cards(route);
    stage.draw_on(
        stage.add("line", {{stage.stroked(stage.pen.arrow(route.from, route.to, 0), stage.theme.ink, 1.2)}}),
        stage.opening(), 0.5);

    const Box& words = route.stations.front().words;
    const Box date_room = part_of(words, 0, 0, 1, labelled ? 0.58 : 1);
    const auto all = [&](auto member) {
        return items | std::views::transform(member) | std::ranges::to<std::vector>();
    };
    TypeStyle date_style =
        stage.display(items.size() == 1 ? stage.theme.sizes.figure * 0.75
                                        : stage.theme.sizes.headline * (pictured ? 1.3 : 1.7));
    TypeStyle label_style = stage.hand(stage.theme.sizes.label * (items.size() == 1 ? 1.3 : 1));
    const bool flush = route.upright && pictured;
    date_style.flush = label_style.flush = flush;
    date_style.size = common_size(all(&Item::date), date_style, date_room);
    const Box label_room = box_around(
        {}, words.width(), words.height() - text_gap - std::min(date_room.height(), date_style.size * 1.1));
    label_style.size = common_size(all(&Item::label), label_style, label_room);

    for (std::size_t at = 0; at < items.size(); ++at) {
        const Item& item = items[at];
        const Station& station = route.stations[at];
        const bool last = at + 1 == items.size();
        const int arrival = stage.arrival(item.cue, item.element);
        stage.pop(stage.add("stop", {{stage.inked(circle(station.dot, dot_radius * 0.6), stage.theme.card)}}),
                  stage.opening());
        const Colour colour = last ? stage.theme.accent : stage.theme.marker;
        stage.pop(stage.add("dot", {{stage.inked(circle(station.dot, dot_radius), colour)}}), arrival);
        if (station.card) add_card(stage, *station.card, stage.theme.card, stage.tint(at).pen, arrival);
        if (!item.picture.empty()) {
            const bool alone = items.size() == 1;
            add_picture(stage, item, station.picture, {.tint = at, .leads = alone, .plain = route.upright},
                        arrival);
        }

        Passage date = fit({item.element + ".date", item.date}, date_style, date_room, Role::headline);
        if (last) accent(stage, date);
        std::optional<Passage> label;
        if (!item.label.empty()) {
            label = fit({item.element + ".label", item.label}, label_style,
                        box_around({}, words.width(), words.height() - text_gap - date.height()));
        }
        const double height = date.height() + (label ? text_gap + label->height() : 0);
        const bool hangs = !route.upright && !station.card && items.size() > 1;
        const double top = hangs ? station.words.top : station.words.centre().y - height / 2;
        const auto x = [&](const Passage& passage) {
            return flush ? station.words.left + passage.width() / 2 : station.words.centre().x;
        };
        const Point date_centre{x(date), top + date.height() / 2};
        if (!station.card && stage.waits_for(arrival)) {
            const Path blank = stage.pen.swipe(box_around(date_centre, date.width(), date.height() * 0.6));
            Layer& slot = stage.add("slot", {{{blank, stage.tint(at).pastel}}});
            stage.pop(slot, stage.opening());
            slot.end_frame = arrival + 1;
        }
        const Box written = write(stage, date, date_centre, arrival);
        if (label) write(stage, *label, {x(*label), top + height - label->height() / 2}, arrival);
        if (item.picture.empty()) strike_out(stage, item, written, arrival);
    }
}

}  // namespace rw::scene
