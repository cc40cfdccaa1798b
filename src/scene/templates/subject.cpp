#include "scene/decoration.hpp"
#include "scene/figures.hpp"
#include "scene/templates/templates.hpp"

namespace rw::scene {
namespace {

struct Arrangement {
    Box subject;
    std::vector<Box> props;
};

/// The subject in the middle, with its props down either side.
Arrangement flanked(const Box& room, std::size_t count, double side) {
    const std::size_t rows = (count + 1) / 2;
    const double margin = rows == 1 ? 0.14 : 0;
    const auto left = grid(part_of(room, 0, margin, side, 1 - margin), rows, 1, 24);
    Arrangement arrangement{part_of(room, side + 0.01, 0, 0.99 - side, 1)};
    for (std::size_t at = 0; at < count; ++at) {
        arrangement.props.push_back(at % 2 == 0 ? left[at / 2] : flipped(left[at / 2], room));
    }
    return arrangement;
}

Arrangement beside(const Box& room, std::size_t count, double split, bool mirror) {
    const Box side =
        count == 1 ? part_of(room, split + 0.015, 0.42, 1, 1) : part_of(room, split + 0.015, 0, 1, 1);
    Arrangement arrangement{part_of(room, 0, 0, split, count == 1 ? 0.92 : 1),
                            grid(side, count, count > 2 ? 2 : 1, 24)};
    if (mirror) {
        arrangement.subject = flipped(arrangement.subject, room);
        for (Box& cell : arrangement.props) cell = flipped(cell, room);
    }
    return arrangement;
}

Arrangement above(const Stage& stage, const Box& room, std::size_t count, bool subject_first) {
    const double split = count > 3 ? 0.66 : 0.62;
    const Box subject = subject_first ? part_of(room, 0, 0, 1, split) : part_of(room, 0, 1 - split, 1, 1);
    const Box row =
        subject_first ? part_of(room, 0, split + 0.015, 1, 1) : part_of(room, 0, 0, 1, 0.985 - split);
    return {subject, grid(shared(row, inset(stage.area(), -20, 0)), count, count, 14)};
}

Arrangement arrange(const Stage& stage, const Box& room, std::size_t count) {
    const int variant = stage.variant(3);
    if (count == 0) return {room};
    if (room.width() > 1.7 * room.height()) {
        if (count == 1) {
            const Box middle =
                box_around(room.centre(), std::min(room.width(), 2.2 * room.height()), room.height());
            const Arrangement pair{part_of(middle, 0, 0, 0.54, 1), {part_of(middle, 0.64, 0.16, 1, 0.9)}};
            return variant != 1 ? pair
                                : Arrangement{flipped(pair.subject, room), {flipped(pair.props[0], room)}};
        }
        if (count == 2 || (count == 4 && variant == 0)) return flanked(room, count, 0.28);
        return beside(room, count, 0.5, variant == 1);
    }
    if (count == 1 || (count == 2 && (variant != 0 || room.width() > 1.3 * room.height()))) {
        return beside(room, count, 0.645, variant == 1);
    }
    if (room.width() > 1.3 * room.height()) return flanked(room, count, 0.26);
    return above(stage, room, count, variant != 1);
}

/// A dashed line from the subject to a prop, where the gap between them has room for one.
void connect(Stage& stage, const Figure& subject, const Figure& prop) {
    const Point along = prop.body.centre() - subject.body.centre();
    const auto clear_of = [&](const Figure& figure, Point point) {
        const bool round = figure.body.width() == figure.body.height();
        const Box label{figure.whole.left, figure.body.bottom, figure.whole.right, figure.whole.bottom};
        const double to_body = round ? length(point - figure.body.centre()) - figure.body.width() / 2
                                     : distance(point, figure.body) - 10;
        return to_body > 14 && (label.height() <= 0 || distance(point, label) > 20);
    };
    std::vector<Point> run;
    for (int step = 0; step < 100; ++step) {
        const Point point = subject.body.centre() + along * (step / 100.0);
        if (clear_of(subject, point) && clear_of(prop, point)) {
            run.push_back(point);
        } else if (!run.empty()) {
            break;
        }
    }
    if (run.empty() || length(run.back() - run.front()) < 60) return;
    const Path line = dashed(stage.pen.line(run.front(), run.back(), along.x > 0 ? 0.1 : -0.1), 15);
    stage.draw_on(stage.add("link", {{stage.inked(line)}}), std::max(subject.arrival, prop.arrival), 0.35);
}

void add_ensemble(Stage& stage, const Item& subject, const std::vector<Item>& props, const Box& room) {
    const Arrangement cells = arrange(stage, room, props.size());
    const Figure lead = add_figure(stage, subject, cells.subject, {.leads = true});
    for (const Figure& prop : add_figures(stage, props, cells.props, 1)) connect(stage, lead, prop);
}

/// The character stands at one side, and the rest take the other.
void add_cast(Stage& stage, const std::string& character, std::vector<Item> items, const Box& room) {
    const auto cell = [&](double left, double top, double right, double bottom) {
        const Box box = part_of(room, left, top, right, bottom);
        return stage.variant(2) == 0 ? box : flipped(box, room);
    };
    if (items.empty()) {
        add_character(stage, character, room, 0);
        return;
    }
    add_character(stage, character, cell(0, 0.2, 0.43, 1), 1);
    const double split = items.size() == 1 ? 0.9 : 0.64;
    add_figure(stage, items.front(), cell(0.44, 0, 1, split), {.leads = true});
    items.erase(items.begin());
    if (!items.empty())
        add_figures(stage, items, grid(cell(0.45, split + 0.01, 0.97, 1), items.size(), items.size(), 10), 2);
}

}  // namespace

void lay_out_subject(Stage& stage, const Node& content) {
    content.allow({"headline", "subject", "props", "source"});
    const Item subject = read_item(content["subject"]);
    const std::vector<Item> props = read_props(content, 4);
    const auto headline = find_text(content, "headline");
    if (!stage.wide() || !headline || !props.empty()) {
        add_ensemble(stage, subject, props, stage.widened(write_headline(stage, content)));
        return;
    }
    const bool mirror = stage.variant(2) == 1;
    const Box words = part_of(stage.area(), mirror ? 0.52 : 0.02, 0.1, mirror ? 0.98 : 0.48, 0.9);
    write(stage, fit(*headline, stage.display(stage.theme.sizes.title), words, Role::headline),
          words.centre());
    add_ensemble(stage, subject, {}, part_of(stage.area(), mirror ? 0 : 0.51, 0, mirror ? 0.49 : 1, 1));
}

void lay_out_hook(Stage& stage, const Node& content) {
    content.allow({"headline", "subject", "props", "character", "source"});
    stage.complete_from_start = true;
    const Text text = read_text(content["headline"]);
    const auto character = content.find("character").transform(read_character);
    std::vector<Item> items = read_props(content, 2);
    if (const auto subject = content.find("subject")) items.insert(items.begin(), read_item(*subject));

    const Box& area = stage.area();
    const bool alone = items.empty() && !character;
    const Box words = alone          ? part_of(area, 0.02, 0.17, 0.98, 0.83)
                      : stage.wide() ? part_of(area, 0, 0.06, 0.47, 0.94)
                                     : part_of(area, 0, 0, 1, 0.38);
    const TypeStyle style = stage.display(stage.theme.sizes.title * (alone ? 1.25 : 1));
    const Passage headline = fit(text, style, words, Role::headline, stage.variant(2) == 0 ? -2.5 : 2);
    if (alone) add_rays(stage, inset(stage.widened(area), -30, -10), stage.tint(0).pastel, stage.opening());
    const bool on_top = !alone && !stage.wide();
    const Box written =
        write(stage, headline,
              on_top ? Point{words.centre().x, words.top + headline.height() / 2} : words.centre());
    if (alone) return;

    const Box room = stage.widened(on_top ? Box{area.left, written.bottom + 16, area.right, area.bottom}
                                          : part_of(area, 0.5, 0, 1, 1));
    if (character) {
        add_cast(stage, *character, items, room);
    } else {
        const Arrangement cells = items.size() == 1
                                      ? Arrangement{room}
                                      : beside(room, items.size() - 1, 0.68, stage.variant(2) == 1);
        add_figure(stage, items.front(), cells.subject, {.leads = true});
        add_figures(stage, std::span(items).subspan(1), cells.props, 1);
    }
}

}  // namespace rw::scene
