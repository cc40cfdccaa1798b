#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string>

namespace rw {

/// Keeps keys in the order written, since people read and edit these files.
using Json = nlohmann::ordered_json;

/// Throws BadInput naming the file and the place of a syntax error.
Json read_json(const std::filesystem::path& file);
std::string format_json(const Json& value);
void write_json(const std::filesystem::path& file, const Json& value);

}  // namespace rw

/// Defines a record's declared to_json and from_json. Missing keys keep the member's default, so a
/// record can gain members and still read what was stored before.
#define RW_DEFINE_JSON(Type, ...)                                                               \
    void to_json(rw::Json& nlohmann_json_j, const Type& nlohmann_json_t) {                      \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_TO, __VA_ARGS__))                \
    }                                                                                           \
    void from_json(const rw::Json& nlohmann_json_j, Type& nlohmann_json_t) { /* NOLINT */       \
        const Type nlohmann_json_default_obj{};                                                 \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_FROM_WITH_DEFAULT, __VA_ARGS__)) \
    }

#define RW_DECLARE_JSON(Type)             \
    void to_json(rw::Json&, const Type&); \
    void from_json(const rw::Json&, Type&) /* NOLINT(bugprone-macro-parentheses) */
