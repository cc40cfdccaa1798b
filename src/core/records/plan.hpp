#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "core/json.hpp"

namespace rw {

/// A stretch of the narration with one shot. A word belongs to the beat in which it starts.
struct Beat {
    /// Made from the beat's own words, so that it survives edits elsewhere. Safe as a file name.
    std::string id;
    int start_frame = 0;
    int end_frame = 0;
    /// The script sentence that it starts in, or -1 for the closing sources.
    int sentence = -1;
    /// A short phrase for what it is about, which can name a chapter. May be empty.
    std::string topic;
    /// Every library picture that `scene` names.
    std::vector<std::string> pictures;
    /// The scaffold, as `scenes/ID.json` will hold it.
    Json scene;
};

/// `plan.json`. Beats start at frame 0, touch, and end with the audio; ends are exclusive.
struct Plan {
    int version = 1;
    int fps = 30;
    std::vector<Beat> beats;
};

RW_DECLARE_JSON(Beat);
RW_DECLARE_JSON(Plan);

}  // namespace rw
