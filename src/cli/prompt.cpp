#include "cli/prompt.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <iostream>

#include "cli/output.hpp"
#include "cli/summary.hpp"
#include "pipeline/run_files.hpp"
#include "text/unicode.hpp"

namespace rw::cli {
namespace {

/// Nothing at the end of input.
std::optional<std::string> ask(std::string_view question) {
    std::cerr << question;
    std::string answer;
    if (!std::getline(std::cin, answer)) return std::nullopt;
    return text::collapse_spaces(answer);
}

void open_in_editor(const std::filesystem::path& file) {
    // The shell splits an editor such as "code --wait"; the path is an argument, so it stays text.
    std::array<std::string, 5> words{"sh", "-c", "${VISUAL:-${EDITOR:-vi}} \"$1\"", "sh", absolute(file)};
    std::array<char*, words.size() + 1> pointers{};
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    pid_t editor = 0;
    int status = 0;
    if (posix_spawnp(&editor, "sh", nullptr, nullptr, pointers.data(), environ) != 0 ||
        waitpid(editor, &status, 0) < 0 || status != 0) {
        tell("The editor failed; set EDITOR, or edit " + file.string() + " in another window.");
    }
}

}  // namespace

bool is_interactive() { return isatty(STDIN_FILENO) != 0 && isatty(STDERR_FILENO) != 0; }

bool ask_about_script(pipeline::Run& run, Observer& observer) {
    const pipeline::Review review = pipeline::review_script(run);
    tell(review_text(review));
    if (!review.caution.empty()) tell(review.caution + "\n");
    while (true) {
        const std::string answer =
            text::to_lower(ask("[a]pprove, [e]dit, [r]eject or [l]ater? ").value_or("l"));
        if (answer == "l" || answer == "later" || answer == "q") return false;
        if (answer == "a" || answer == "approve" || answer == "y" || answer == "yes") {
            pipeline::approve(run, review.markdown, "the person");
            return true;
        }
        if (answer == "e" || answer == "edit") {
            open_in_editor(run.folder() / pipeline::files::script);
            return true;
        }
        if (answer != "r" && answer != "reject") continue;
        if (const auto reason = ask("What should change? (\"research: TOPIC\" finds more facts) ");
            reason && !reason->empty()) {
            pipeline::reject(run, *reason, observer);
            return true;
        }
    }
}

}  // namespace rw::cli
