#include "scene/captions.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "text/captions.hpp"

namespace rw::scene {
namespace {

using Line = std::span<const SpokenWord>;

// In ems.
constexpr double pill_side = 0.18;
constexpr double pill_above = 0.88;
constexpr double pill_below = 0.33;
constexpr double mean_letter_width = 0.54;

std::vector<Line> counted_lines(const Speech& speech, std::size_t count) {
    const auto same_line = [&](const SpokenWord&, const SpokenWord& next) {
        return next.position % count != 0;
    };
    std::vector<Line> lines;
    for (const auto line : speech.with_neighbours | std::views::chunk_by(same_line)) lines.emplace_back(line);
    return lines;
}

std::vector<Line> phrased_lines(const Stage& stage, const CaptionStyle& style) {
    const Speech& speech = stage.setting.speech;
    const auto max_words = stage.setting.config.integer("look.caption_words");
    const auto max_characters =
        static_cast<std::size_t>(style.box.width() / style.type.size / mean_letter_width);
    const auto same_sentence = [](const SpokenWord&, const SpokenWord& next) { return next.position != 0; };
    std::vector<Line> lines;
    for (Line rest : speech.words | std::views::chunk_by(same_sentence)) {
        const auto words = rest | std::views::transform(&SpokenWord::text) | std::ranges::to<std::vector>();
        for (const std::size_t count :
             text::break_into_phrases(words, speech.language, max_words, max_characters)) {
            lines.push_back(rest.first(count));
            rest = rest.subspan(count);
        }
    }
    return lines;
}

std::string spaced(Line line) {
    return line | std::views::transform(&SpokenWord::text) | std::views::join_with(' ') |
           std::ranges::to<std::string>();
}

/// The spoken word, to go over the same word in the line.
Layer highlight(TextBlock block, Span word, const CaptionStyle& style) {
    block.style.colour = style.spoken_colour;
    Layer layer = block.layer("spoken word", Role::caption, word);
    const std::vector<Box> baselines = block.baselines(word);
    if (!style.pill || baselines.empty()) return layer;
    const double em = block.style.size;
    Box pill = inset(layer.box, 0, -0.08 * em);
    for (const Box& base : baselines) {
        pill = joined(pill, {base.left - pill_side * em, base.top - pill_above * em,
                             base.right + pill_side * em, base.top + pill_below * em});
    }
    auto& drawing = std::get<Drawing>(layer.content);
    drawing.shapes.insert(drawing.shapes.begin(), {rounded_box(pill, 0.26 * em), style.pill});
    layer.box = extent(drawing);
    return layer;
}

void add_line(Stage& stage, const CaptionStyle& style, Line line, int first_frame, int end_frame) {
    const Box room = inset(style.box, style.pill ? pill_side * style.type.size + 4 : 0, 0);
    const TextBlock block = typeset(spaced(line), style.type, room.width(), room.height());
    stage.require_whole(block, "caption");
    // Lines share a baseline, unless tall marks or a second row would leave the box.
    const double y =
        std::min(std::max(room.centre().y, room.top - block.box.top), room.bottom - block.box.bottom);
    const auto show = [&](Layer layer, int from, int until) {
        layer.first_frame = std::max(from, 0);
        layer.end_frame = std::min(until, end_frame);
        layer.x.rest = room.centre().x;
        layer.y.rest = std::round(y);
        if (layer.first_frame < layer.end_frame) stage.shot.captions.push_back(std::move(layer));
    };
    show(block.layer("caption", Role::caption), first_frame, end_frame);
    std::size_t byte = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const Span word{byte, byte + line[at].text.size()};
        show(highlight(block, word, style), line[at].frame,
             at + 1 < line.size() ? line[at + 1].frame : end_frame);
        byte = word.end + 1;
    }
}

}  // namespace

CaptionStyle theme_captions(const Stage& stage) {
    const Theme::Captions& captions = stage.theme.captions;
    CaptionStyle style{.type = stage.display(stage.theme.sizes.caption),
                       .box = inset(stage.setting.zones.caption, 0, 7),
                       .spoken_colour = captions.spoken_colour,
                       .pill = captions.pill};
    style.type.colour = captions.colour;
    style.type.word_gap = captions.pill ? 0.17 : 0;
    return style;
}

void add_captions(Stage& stage, const CaptionStyle& style) {
    const Speech& speech = stage.setting.speech;
    CaptionStyle directed = style;
    directed.type.right_to_left = reads_right_to_left(spaced(speech.words));
    const auto lines = style.words > 0 ? counted_lines(speech, style.words) : phrased_lines(stage, style);
    int first_frame = 0;
    for (std::size_t at = 0; at < lines.size() && first_frame < stage.shot.frames; ++at) {
        const int end_frame =
            std::min(at + 1 < lines.size() ? lines[at + 1].front().frame : INT_MAX, stage.shot.frames);
        if (end_frame <= first_frame) continue;
        add_line(stage, directed, lines[at], first_frame, end_frame);
        first_frame = end_frame;
    }
}

}  // namespace rw::scene
