#include "render/clip.hpp"

#include <cstdint>
#include <cstring>

namespace rw::render {

void Clip::add(std::string_view frame) {
    const auto size = static_cast<std::uint32_t>(frame.size());
    bytes.append(reinterpret_cast<const char*>(&size), sizeof size).append(frame);
}

std::vector<std::string_view> Clip::frames() const {
    std::vector<std::string_view> frames;
    std::uint32_t size = 0;
    for (std::string_view rest = bytes; rest.size() >= sizeof size; rest = rest.substr(sizeof size + size)) {
        std::memcpy(&size, rest.data(), sizeof size);
        frames.push_back(rest.substr(sizeof size, size));
    }
    return frames;
}

}  // namespace rw::render
