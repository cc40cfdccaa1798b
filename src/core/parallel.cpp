#include "core/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace rw {

int core_count() {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& task, int threads) {
    std::atomic<std::size_t> next = 0;
    std::exception_ptr first_error;
    std::once_flag failed;
    const auto work = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) task(index);
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { first_error = std::current_exception(); });
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t i = 1; i < std::min<std::size_t>(count, threads); ++i) helpers.emplace_back(work);
        work();
    }
    if (first_error) std::rethrow_exception(first_error);
}

}  // namespace rw
