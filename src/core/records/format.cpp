#include "core/records/format.hpp"

#include "core/config.hpp"

namespace rw {

VideoFormat VideoFormat::from(const Config& config) {
    const std::string& aspect = config.text("video.aspect");
    const int fps = std::stoi(config.text("video.fps"));
    if (aspect == "16:9") return {1920, 1080, fps};
    if (aspect == "1:1") return {1080, 1080, fps};
    if (aspect == "4:5") return {1080, 1350, fps};
    return {1080, 1920, fps};
}

}  // namespace rw
