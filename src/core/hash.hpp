#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>

struct XXH3_state_s;

namespace rw {

/// A 128-bit content hash, for cache keys and for noticing change.
class Hasher {
public:
    Hasher();

    /// Each part is added with its length, so ("ab", "c") and ("a", "bc") differ.
    Hasher& add(std::string_view bytes);
    template <class Number>
        requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
    Hasher& add(Number value) {
        return add_raw(&value, sizeof value);
    }
    Hasher& add_file(const std::filesystem::path& file);

    std::string hex() const;

private:
    Hasher& add_raw(const void* data, std::size_t size);

    std::shared_ptr<XXH3_state_s> state_;
};

}  // namespace rw
