#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace rw {

/// Every threshold and name, by dotted key. The commented defaults in `config/` are also the schema:
/// a default's type is the key's type, and a comment on its line that starts "# 1 to 9" or
/// "# one of: a, b" is its range. Wrong keys and values throw BadInput.
class Config {
public:
    static Config defaults();

    void merge_file(const std::filesystem::path& yaml_file);
    /// A list is given in YAML's form: `[a, b]`.
    void set(const std::string& key, const std::string& value);

    /// A copy that holds only these keys and sections. Reading any other key from it is a logic error.
    Config only(const std::vector<std::string>& keys_or_sections) const;

    double number(std::string_view key) const;
    int integer(std::string_view key) const;
    bool flag(std::string_view key) const;
    const std::string& text(std::string_view key) const;
    const std::vector<std::string>& list(std::string_view key) const;

    /// Each value as `set` takes it.
    std::map<std::string, std::string> spelled_out() const;
    /// The commented defaults, with this configuration's values in their place.
    std::string to_yaml() const;

private:
    using Value = std::variant<bool, int, double, std::string, std::vector<std::string>>;
    struct Setting {
        Value value;
        std::string range;
        std::size_t line_in_defaults = 0;
    };
    friend class ConfigReader;

    const Value& at(std::string_view key) const;

    std::map<std::string, Setting, std::less<>> settings_;
};

}  // namespace rw
