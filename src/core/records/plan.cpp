#include "core/records/plan.hpp"

namespace rw {

RW_DEFINE_JSON(Beat, id, start_frame, end_frame, sentence, topic, pictures, scene)
RW_DEFINE_JSON(Plan, version, fps, beats)

}  // namespace rw
