#include "cli/summary.hpp"

#include <algorithm>

#include "cli/output.hpp"
#include "pipeline/inspect.hpp"
#include "pipeline/run_files.hpp"
#include "pipeline/stages/stages.hpp"

namespace rw::cli {
namespace fs = std::filesystem;
using namespace pipeline;
namespace {

/// The stored stop, unless something has happened to the run since.
Stop current_stop(const fs::path& folder, const RunState& state) {
    if (state.status == Status::running) {
        return is_busy(folder) ? Stop{"", "a process is working on it", ""}
                               : Stop{"", "it was stopped before it finished", "resume"};
    }
    if (state.status == Status::complete && script_changed_since_approval(folder, state)) {
        return {"", "script.md has changed since the video was made", "approve"};
    }
    return state.stop;
}

auto stages_in_order(const RunState& state) {
    std::vector<std::pair<std::string, StageState>> stages;
    for (const Stage& stage : all_stages()) {
        if (const auto found = state.stages.find(stage.name); found != state.stages.end())
            stages.emplace_back(*found);
    }
    return stages;
}

std::string next_steps(const fs::path& folder, const Stop& stop) {
    const std::string script = folder / files::script;
    if (stop.next == "approve") {
        return std::format("Read or edit {}, then type one of:\n  {}\n  {} \"what to change\"", script,
                           command_line("approve", folder), command_line("reject", folder));
    }
    if (stop.stage == "script" && fs::exists(script)) {
        return std::format("Mend {}, then type:\n  {}", script, command_line("approve", folder));
    }
    return "To carry on, type:\n  " + command_line(stop.next, folder);
}

}  // namespace

std::string standing_of(const fs::path& folder, const RunState& state) {
    return std::string(state.status == Status::running && !is_busy(folder) ? "interrupted"
                                                                           : name_of(state.status));
}

Json summary_json(const fs::path& folder, const RunState& state) {
    const Stop stop = current_stop(folder, state);
    const auto file_if = [&](bool is_there, const char* name) {
        return is_there ? Json(folder / name) : Json();
    };
    Json json{{"status", name_of(state.status)},
              {"run", folder},
              {"title", state.title},
              {"stage", stop.stage},
              {"message", stop.message},
              {"next", stop.next.empty() ? Json() : Json(command_line(stop.next, folder))},
              {"script", file_if(fs::exists(folder / files::script), files::script)},
              {"video", file_if(state.status == Status::complete, files::video)},
              {"substitutions", Json::array()},
              {"notes", Json::array()},
              {"stages", Json::object()}};
    for (const auto& [name, stage] : stages_in_order(state)) {
        for (const Substitution& substitution : stage.substitutions)
            json["substitutions"].push_back(substitution);
        for (const std::string& note : stage.notes) json["notes"].push_back(note);
        json["stages"][name] = {{"status", name_of(stage.status)},
                                {"tries", stage.tries},
                                {"spend", stage.spend},
                                {"seconds", stage.seconds},
                                {"gates", stage.gates}};
    }
    return json;
}

std::string summary_text(const fs::path& folder, const RunState& state) {
    const Stop stop = current_stop(folder, state);
    std::string text = std::format("{}: {}", standing_of(folder, state), stop.message);
    const auto mention = [&](const std::string& remark) {
        if (!text.contains(remark)) text += "\n  " + remark;
    };
    for (const auto& [name, stage] : stages_in_order(state)) {
        for (const Substitution& substitution : stage.substitutions) mention(describe(substitution));
        std::ranges::for_each(stage.notes, mention);
    }
    if (state.status == Status::complete) {
        text += std::format(
            "\n  {}\n  Beside it: cover.jpg, captions.srt, captions.vtt, post.txt, sheet.png, report.html",
            (folder / files::video).string());
    } else if (fs::exists(folder / files::video)) {
        text += "\n  video.mp4 is from before this stop.";
    }
    return stop.next.empty() ? text : text + "\n" + next_steps(folder, stop);
}

std::string review_text(const Review& review) {
    std::string text = review.script.title.empty() ? "" : "\n" + review.script.title + "\n";
    int paragraph = -1;
    for (const ScriptSentence& sentence : review.script.sentences) {
        text += std::format("{}  {}\n",
                            std::exchange(paragraph, sentence.paragraph) != sentence.paragraph ? "\n" : "",
                            sentence.text);
    }
    text += std::format("\nAbout {:.0f} s.\n", review.estimated_seconds);
    for (const std::string& sentence : review.unsupported)
        text += "No quote bears this out: " + sentence + "\n";
    return text;
}

}  // namespace rw::cli
