#pragma once

#include "text/english/tags.hpp"

namespace rw::text::english {

/// How much likelier than usual `next` is straight after `previous`. A sentence starts after a stop.
double affinity(Tag previous, Tag next);

}  // namespace rw::text::english
