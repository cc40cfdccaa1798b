#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "core/json.hpp"

namespace rw::cli {

/// A line of the result, on standard output. Control characters cannot reach the terminal.
void print(std::string_view line);
void print_json(const Json& result);

/// A line about the work, on standard error.
void tell(std::string_view line);

/// A command that the person can paste: `./run approve 'my run'`.
std::string command_line(std::string_view command, const std::filesystem::path& operand);

std::string joined(std::span<const std::string> words);

}  // namespace rw::cli
