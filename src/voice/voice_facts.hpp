#pragma once

#include <string>
#include <string_view>

namespace rw::voice {

/// As in `Voice`.
double matched_speed(std::string_view voice);

struct Terms {
    std::string credit;
    std::string caution;
};

/// What the licence of a Piper voice's recordings asks. Kokoro's and espeak-ng's ask nothing of a video.
Terms piper_terms(std::string_view voice);

}  // namespace rw::voice
