#pragma once

#include <cstddef>
#include <functional>

namespace rw {

/// The cores that this process may use.
int core_count();

/// Calls `task` for 0 to count - 1, in that order of starting, on up to `threads` threads.
/// After the first exception no further task starts, and it is rethrown here.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& task,
                  int threads = core_count());

}  // namespace rw
