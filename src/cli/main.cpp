#include <algorithm>
#include <csignal>
#include <cstdio>
#include <nlohmann/json.hpp>
#include <span>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "core/error.hpp"
#include "pipeline/loop.hpp"

namespace {

int report(const std::exception& error, std::span<char*> words) {
    const std::string message = rw::pipeline::explain(error);
    rw::cli::tell("error: " + message);
    if (std::ranges::contains(words, std::string_view("--json"))) rw::cli::print_json({{"error", message}});
    return dynamic_cast<const rw::BadInput*>(&error) != nullptr ? rw::cli::exit_bad_input
                                                                : rw::cli::exit_blocked;
}

}  // namespace

int main(int count, char** values) {  // NOLINT(bugprone-exception-escape): only if reporting itself fails
    // A file size limit then fails the write, as a full disk does, and the run stops in good order.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const auto arguments = rw::cli::parse_arguments(count, values);
        const int code = arguments ? arguments->command(*arguments) : rw::cli::exit_complete;
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
            throw std::runtime_error("cannot write the result to standard output");
        }
        return code;
    } catch (const std::exception& error) {
        return report(error, std::span(values, count));
    }
}
