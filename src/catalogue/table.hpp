#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rw::catalogue {

/// The trimmed pieces of `text`, empty ones included.
std::vector<std::string> split_fields(std::string_view text, char separator);

/// The rows of a table in the pack, without blank lines and "#" comments.
std::vector<std::vector<std::string>> read_pack_table(const std::string& file, char separator);

}  // namespace rw::catalogue
