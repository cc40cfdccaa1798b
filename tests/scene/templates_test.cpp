#include <rapidcheck.h>

#include "scene/check.hpp"
#include "scene/geometry.hpp"
#include "tests/scene/samples.hpp"
#include "tests/support/support.hpp"
#include "text/unicode.hpp"

namespace rw::scene {
namespace {

int pick(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

template <class T>
T one_of(const std::vector<T>& choices) {
    return choices[pick(0, static_cast<int>(choices.size()) - 1)];
}

/// Makes up scenes of every shape that the format allows.
class Author {
public:
    /// Texts are no longer than the planner makes them, and so none may be cut.
    const bool planned = pick(0, 1) == 0;
    const std::string said = words(one_of<int>({1, 2, 4, 6, 9, 12, 26}));

    Json scene(const std::string& name) const {
        return {{"template", name},
                {"variant", pick(-3, 6)},
                {"seed", pick(0, 1000)},
                {"mood", maybe("sober")},
                {"transition", one_of<std::string>({"cut", "slide_left", "slide_up", "fade", "shrink"})},
                {"content", content(name)}};
    }

private:
    std::string words(int count) const {
        static const std::vector<std::string> stock{"a",
                                                    "I",
                                                    "the",
                                                    "of",
                                                    "water",
                                                    "ships,",
                                                    "Why?",
                                                    "mountain",
                                                    "jiggly",
                                                    "WWWMMM",
                                                    "Photosynthesis",
                                                    "$43,000",
                                                    "3.5%",
                                                    "1914",
                                                    "well-known",
                                                    "<b>&amp;",
                                                    "Người",
                                                    "nghiêng",
                                                    "ẪỂỖ",
                                                    "ặậ",
                                                    "điện.",
                                                    "pneumonoultramicroscopicsilicovolcanoconiosis"};
        const auto word = [&] { return stock[pick(0, static_cast<int>(stock.size()) - (planned ? 2 : 1))]; };
        std::string text = word();
        while (--count > 0) text += " " + word();
        return text;
    }

    std::string phrase(int planned_words = 3) const {
        const std::string text =
            words(planned ? pick(1, planned_words) : one_of<int>({1, 1, 2, 3, 4, 5, 8, 25, 60}));
        return text::collapse_spaces(text::to_utf8(text::to_code_points(text).substr(0, 300)));
    }

    static Json maybe(const Json& value) { return pick(0, 2) == 0 ? Json() : value; }

    static std::string word_of(const std::string& text) {
        return one_of(std::views::split(text, ' ') | std::ranges::to<std::vector<std::string>>());
    }

    Json text(int planned_words = 5) const {
        const std::string words = phrase(planned_words);
        return {{"text", words}, {"on", maybe(word_of(said))}, {"mark", maybe(word_of(words))}};
    }

    Json item(bool dated = false) const {
        const Json picture = maybe(one_of<std::string>({"square", "wide", "thin", "character/one"}));
        Json item{{"picture", picture},
                  {"label", picture.is_null() && !dated ? Json(phrase()) : maybe(phrase())},
                  {"on", maybe(word_of(said))},
                  {"crossed", pick(0, 4) == 0}};
        if (dated) item["date"] = phrase();
        return item;
    }

    Json bar() const {
        return {{"label", phrase()},
                {"value", one_of<double>({0, 0.01, 3, 48, 52, 100, 2e9})},
                {"text", phrase(2)},
                {"picture", maybe("wide")},
                {"on", maybe(word_of(said))}};
    }

    Json items(int fewest, int most, bool dated = false) const {
        Json all = Json::array();
        for (int count = pick(fewest, most); count > 0; --count) all.push_back(item(dated));
        return all;
    }

    Json content(const std::string& name) const {
        Json content{{"source", maybe(phrase(60))}};
        const auto add = [&](const Json& more) { content.update(more); };
        if (name == "hook") add({{"headline", text()}, {"subject", maybe(item())}, {"props", items(0, 2)}});
        if (name == "subject") add({{"subject", item()}, {"props", items(0, 4)}});
        if (name == "number") {
            add({{"value", text(3)},
                 {"lead", maybe(text())},
                 {"label", maybe(text())},
                 {"subject", maybe(item())}});
            if (pick(0, 1) == 0) content["share"] = pick(0, 200) / 200.0;
        }
        if (name == "list") content["items"] = items(2, 5);
        if (name == "process") content["items"] = items(2, 4);
        if (name == "compare") content["items"] = items(2, 2);
        if (name == "timeline") content["items"] = items(1, 4, true);
        for (int count = name == "bars" ? pick(2, 4) : 0; count > 0; --count)
            content["items"].push_back(bar());
        if (name == "definition") add({{"term", text()}, {"meaning", text(12)}, {"subject", maybe(item())}});
        if (name == "chapter")
            add({{"headline", text()}, {"number", maybe(pick(0, 120))}, {"subject", maybe(item())}});
        if (name == "subject" || content.contains("items")) content["headline"] = maybe(text());
        if (name == "quote") add({{"quote", text(25)}, {"by", maybe(text())}});
        if (name == "statement") add({{"headline", text()}, {"note", maybe(text())}});
        if (name == "hook" || name == "quote" || name == "statement") content["character"] = maybe("one");
        if (name == "character") add({{"character", "one"}, {"says", text(10)}, {"props", items(0, 2)}});
        if (name == "sources") {
            content["headline"] = text();
            for (int count = pick(1, 4); count > 0; --count) content["sources"].push_back(phrase(60));
        }
        return content;
    }
};

constexpr std::array aspects{"9:16", "16:9", "1:1", "4:5"};

class EveryTemplate : public ::testing::TestWithParam<std::string> {};

TEST_P(EveryTemplate, PassesTheCheckInEveryAspectAndThemeWhateverItsText) {
    const Production base = empty_production();
    const std::array themes{load_theme("doodle"), load_theme("clean"), load_theme("dark")};
    EXPECT_TRUE(rc::check([&] {
        const Author author;
        Production production = base;
        add_beat(production, author.scene(GetParam()), author.said,
                 one_of<int>({0, 0, 5, 10, 10, 20, 40, 280}));
        const int theme = pick(0, themes.size() - 1);
        const int fps = one_of<int>({24, 30, 30, 60});
        production.config.set("video.fps", std::to_string(fps));
        int& end_frame = production.plan.beats[0].end_frame;
        end_frame = (end_frame * fps + 29) / 30;
        for (const char* aspect : aspects) {
            production.config.set("video.aspect", aspect);
            const Setting setting = setting_of(production, themes[theme], production.plan.beats[0]);
            auto findings = check_shot(lay_out(production.scenes[0], "beat", setting), setting);
            if (!author.planned)
                std::erase_if(findings, [](const Finding& finding) { return finding.rule == "cut-text"; });
            if (!findings.empty())
                RC_FAIL(std::format("{} theme {} {}{}", aspect, theme, described(findings),
                                    production.scenes[0].dump()));
        }
    }));
}

INSTANTIATE_TEST_SUITE_P(Scenes, EveryTemplate,
                         ::testing::Values("hook", "subject", "number", "list", "process", "compare",
                                           "timeline", "quote", "statement", "character", "sources", "bars",
                                           "definition", "chapter"),
                         [](const auto& info) { return info.param; });

Shot shot_of(const std::string& scene, const std::string& said = "ships float on fresh water",
             int pause = 30) {
    return make_film(production_of(scene, said, pause)).lay_out(0);
}

std::vector<const Layer*> visible(const std::vector<Layer>& layers, int frame, Role role) {
    std::vector<const Layer*> found;
    for (const Layer& layer : layers) {
        if (layer.role == role && pose_at(layer, frame)) found.push_back(&layer);
    }
    return found;
}

TEST(Templates, HeadlinesAndLabelsStayLargeOnACrowdedStage) {
    const Json items = Json::parse(
        R"([{"picture": "a", "label": "warm ocean currents"}, {"picture": "b", "label": "lớp vỏ Trái Đất"},
        {"picture": "c", "label": "respiration"}, {"picture": "d", "label": "young green plants"}])");
    Production production = empty_production();
    for (int variant = 0; variant < 3; ++variant) {
        for (int count = 2; count <= 4; ++count) {
            for (const std::string name : {"subject", "list", "process"}) {
                Json content{{"headline", "Earthquakes shake distant coastal cities"}};
                content[name == "subject" ? "props" : "items"] = Json(items.begin(), items.begin() + count);
                if (name == "subject") content["subject"] = items[0];
                add_beat(production, {{"template", name}, {"variant", variant}, {"content", content}},
                         "Look");
            }
        }
    }
    for (const char* aspect : aspects) {
        production.config.set("video.aspect", aspect);
        const Film film = make_film(production);
        for (std::size_t at = 0; at < production.scenes.size(); ++at) {
            for (const Layer& layer : film.lay_out(at).layers) {
                if (!layer.lettering) continue;
                EXPECT_GE(layer.lettering->size, layer.role == Role::headline ? 90 : 48)
                    << aspect << " shot " << at << " " << layer.name;
            }
        }
    }
}

TEST(Templates, ASubjectWithNoHeadlineIsHeadedByItsName) {
    const Shot shot = shot_of(
        R"({"template": "subject", "content": {"subject": {"picture": "ship", "label": "cargo ships"}}})");
    EXPECT_EQ(visible(shot.layers, 0, Role::headline).at(0)->lettering->text, "Cargo ships");
    EXPECT_TRUE(visible(shot.layers, 30, Role::label).empty());
}

TEST(Templates, ACharacterMovesNowAndThenWithoutLeavingTheGround) {
    const Shot shot =
        shot_of(R"({"template": "character", "content": {"character": "one", "says": "Look"}})", "Look", 170);
    const Layer& character = *visible(shot.layers, 0, Role::picture).at(0);
    int moving = 0;
    for (int frame = 1; frame < shot.frames; ++frame) {
        moving += pose_at(character, frame) == pose_at(character, frame - 1) ? 0 : 1;
        EXPECT_DOUBLE_EQ(bounds_of(character, *pose_at(character, frame)).bottom, character.y.rest);
    }
    EXPECT_GT(moving, 20);
    EXPECT_LT(moving, shot.frames / 4);
}

TEST(Templates, APartComesOnItsWordAndHasItsPlaceHeldUntilThen) {
    const Shot shot =
        shot_of(R"({"template": "subject", "content": {"subject": {"picture": "ship", "on": "WATER#2"}}})",
                "Water, they say, finds water.");
    EXPECT_TRUE(visible(shot.layers, 35, Role::picture).empty());
    EXPECT_EQ(visible(shot.layers, 40, Role::picture).size(), 1);
    EXPECT_TRUE(std::ranges::any_of(visible(shot.layers, 0, Role::decoration), [](const Layer* layer) {
        return std::holds_alternative<Picture>(layer->content);
    }));
}

TEST(Templates, APartCuedOnTheLastWordIsStillSeen) {
    const Shot shot =
        shot_of(R"({"template": "subject", "content": {"subject": {"picture": "ship", "on": "water"}}})",
                "big ships float on fresh water", 0);
    const int frame = shot.frames - 15;
    EXPECT_EQ(pose_at(*visible(shot.layers, frame, Role::picture).at(0), frame)->scale, 1);
}

TEST(Templates, TheHookIsAPictureAtFrameZeroAndItsPropsFollow) {
    const Shot shot =
        shot_of(R"({"template": "hook", "content": {"headline": {"text": "Ships float", "on": "water"},
        "subject": {"picture": "ship", "on": "fresh"}, "props": [{"picture": "droplet", "on": "water"}]}})");
    ASSERT_EQ(visible(shot.layers, 0, Role::picture).size(), 1);
    EXPECT_EQ(visible(shot.layers, shot.frames - 1, Role::picture).size(), 2);
    EXPECT_EQ(pose_at(*visible(shot.layers, 0, Role::headline).at(0), 0)->scale, 1);
}

TEST(Templates, ANumberCountsUpInPlaceToTheWrittenFigure) {
    const Shot shot = shot_of(R"({"template": "number", "content": {"value": "$43,000"}})");
    const auto ink = [&](int frame) {
        const auto layers = visible(shot.layers, frame, Role::headline);
        EXPECT_EQ(layers.size(), 1);
        return layers.at(0);
    };
    const Layer* last = ink(shot.frames - 1);
    EXPECT_EQ(last->lettering->text, "$43,000");
    EXPECT_EQ(ink(showcase_frame(shot)), last);
    std::set<const Layer*> steps;
    for (int frame = 0; frame < shot.frames; ++frame) {
        steps.insert(ink(frame));
        EXPECT_EQ(ink(frame)->x.rest + ink(frame)->box.left, last->x.rest + last->box.left);
    }
    EXPECT_GT(steps.size(), 5);
}

TEST(Templates, BarsAreToScaleFromZeroAndGrowOnTheirCue) {
    const Shot shot = shot_of(R"({"template": "bars", "content": {"items": [
        {"label": "sea", "value": 80, "text": "80 km"}, {"label": "canal", "value": 20, "text": "20 km", "on": "fresh"}]}})");
    EXPECT_EQ(visible(shot.layers, 25, Role::diagram).size(), 1);
    const auto bars = visible(shot.layers, 60, Role::diagram);
    ASSERT_EQ(bars.size(), 2);
    const auto fill = [&](std::size_t at) {
        return moved(extent(std::get<Drawing>(bars[at]->content).shapes.front().path), {bars[at]->x.rest, 0});
    };
    EXPECT_NEAR(fill(1).left, fill(0).left, 8);
    EXPECT_NEAR(fill(1).width() / fill(0).width(), 0.25, 0.02);
}

TEST(Templates, OnlyCharactersAreMirroredAndTheyFaceInward) {
    for (const int variant : {0, 1}) {
        const Shot shot = shot_of(std::format(R"({{"template": "character", "variant": {}, "content":
            {{"character": "one", "says": "Look", "props": [{{"picture": "ship"}}]}}}})",
                                              variant));
        for (const Layer* layer : visible(shot.layers, 30, Role::picture)) {
            const auto& picture = std::get<Picture>(layer->content);
            EXPECT_EQ(picture.mirrored, picture.name == "character/one" && layer->x.rest > 540)
                << picture.name;
        }
    }
}

TEST(Templates, AShotIsUnchangedByEditsBeforeIt) {
    const Json scene = Json::parse(
        R"({"template": "subject", "seed": 3, "content": {"subject": {"picture": "ship", "on": "float"}}})");
    const auto second_shot = [&](const std::string& before, const std::string& said) {
        Production production = empty_production();
        add_beat(production, scene, before);
        add_beat(production, scene, said);
        return fingerprint(make_film(production).lay_out(1));
    };
    EXPECT_EQ(second_shot("Float.", "Ships float well."),
              second_shot("Other things float too.", "Ships float well."));
    EXPECT_NE(second_shot("Float.", "Ships float well."), second_shot("Float.", "Boats float well."));
}

TEST(Captions, ShowFromTheFirstFrameAndLightEachWordWithoutMoving) {
    const Shot shot =
        shot_of(R"({"template": "statement", "content": {"headline": "Money"}})", "$43,000 is gone.");
    const std::vector<std::string> words{"$43,000", "is", "gone."};
    for (int frame = 0; frame < 30; ++frame) {
        const auto layers = visible(shot.captions, frame, Role::caption);
        ASSERT_EQ(layers.size(), 2);
        EXPECT_EQ(layers[0], &shot.captions.front());
        EXPECT_EQ(layers[1]->lettering->text, words[frame / frames_per_word]);
    }
}

TEST(Cover, HasTheTitleAndTheOpeningPictureButNoCaption) {
    const Shot cover = make_cover(production_of(R"({"template": "subject", "transition": "fade", "content":
        {"subject": {"picture": "ship", "label": "ships", "on": "water"}}})"),
                                  "Why ships float");
    EXPECT_TRUE(cover.captions.empty());
    EXPECT_EQ(visible(cover.layers, 0, Role::headline).at(0)->lettering->text, "Why ships float");
    EXPECT_EQ(std::get<Picture>(visible(cover.layers, 0, Role::picture).at(0)->content).name, "ship");
}

TEST(Free, FollowsItsTracksAndCarriesCountedCaptionsOverACut) {
    const Json scene = Json::parse(
        R"({"template": "free", "transition": {"kind": "slide_left", "seconds": 0.4, "ease": "linear"},
        "content": {"paper": "#FFF6E0",
        "captions": {"y": 1520, "size": 72, "font": "Be Vietnam Pro, Bold", "colour": "#FFFFFF", "spoken_colour": "#FFD400",
                     "outline": "#202020", "outline_width": 5, "words": 4},
        "layers": [{"text": "Why rockets fly", "size": 90, "colour": "#FF7A30", "outline": "#202020", "x": 540, "y": 330,
                    "scale": {"keys": [{"at": 0.4, "value": 0}, {"at": 0.8, "value": 1}]}},
                   {"picture": "rocket", "width": 420, "x": 290,
                    "y": {"value": 900, "sway": {"amplitude": 10, "period": 2, "from": 1.3}}}]}})");
    Production production = empty_production();
    add_beat(production, scene, "every day the sun warms air and sea so water rises high");
    production.plan.beats = {{"one", 0, 55}, {"two", 55, 130}};
    production.scenes.push_back(scene);
    EXPECT_EQ(described(check_composition(production)), "");

    const Shot shot = make_film(production).lay_out(1);
    EXPECT_EQ(shot.transition.frames, 12);
    EXPECT_FALSE(pose_at(shot.layers[0], 12));
    EXPECT_DOUBLE_EQ(pose_at(shot.layers[0], 18)->scale, 0.875);
    EXPECT_NEAR(bounds_of(shot.layers[1], *pose_at(shot.layers[1], 54)).top, 900 + 10 - 210, 1e-6);
    const auto captions = visible(shot.captions, 0, Role::caption);
    EXPECT_EQ(captions.at(0)->lettering->text, "warms air and sea");
    EXPECT_EQ(captions.at(1)->lettering->text, "air");
}

}  // namespace
}  // namespace rw::scene
