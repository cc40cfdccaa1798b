#include "catalogue/table.hpp"

#include <ranges>
#include <stdexcept>

#include "core/files.hpp"
#include "core/paths.hpp"

namespace rw::catalogue {

std::vector<std::string> split_fields(std::string_view text, char separator) {
    std::vector<std::string> fields;
    for (const auto piece : std::views::split(text, separator)) {
        const std::string_view field(piece);
        const auto first = field.find_first_not_of(' ');
        fields.emplace_back(
            first == field.npos ? "" : field.substr(first, field.find_last_not_of(' ') + 1 - first));
    }
    return fields;
}

std::vector<std::vector<std::string>> read_pack_table(const std::string& file, char separator) {
    const auto path = resource_dir() / "pack" / file;
    if (!std::filesystem::exists(path)) {
        throw std::runtime_error("The art pack lacks " + path.string() + ". Build the program again.");
    }
    std::vector<std::vector<std::string>> rows;
    for (const auto& line : split_fields(read_file(path), '\n')) {
        if (!line.empty() && !line.starts_with('#')) rows.push_back(split_fields(line, separator));
    }
    return rows;
}

}  // namespace rw::catalogue
