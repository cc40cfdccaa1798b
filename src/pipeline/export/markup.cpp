#include "pipeline/export/markup.hpp"

#include <algorithm>

namespace rw::pipeline {

std::string replaced(std::string_view text,
                     std::initializer_list<std::pair<std::string_view, std::string_view>> swaps) {
    std::string result;
    while (!text.empty()) {
        const auto* swap =
            std::ranges::find_if(swaps, [&](const auto& each) { return text.starts_with(each.first); });
        result += swap != swaps.end() ? swap->second : text.substr(0, 1);
        text.remove_prefix(swap != swaps.end() ? swap->first.size() : 1);
    }
    return result;
}

std::string escape_markup(std::string_view text) {
    return replaced(text, {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}});
}

}  // namespace rw::pipeline
