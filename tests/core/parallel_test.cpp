#include "core/parallel.hpp"

#include "tests/support/support.hpp"

namespace rw::testing {

TEST(Parallel, RunsEachTaskOnce) {
    std::vector<int> runs(1000);
    parallel_for(runs.size(), [&](std::size_t index) { ++runs[index]; }, 4);
    EXPECT_EQ(runs, std::vector(1000, 1));
}

TEST(Parallel, PassesOnATasksError) {
    const auto task = [](std::size_t index) {
        if (index == 7) throw std::runtime_error("disk full");
    };
    EXPECT_EQ(message_of<std::runtime_error>([&] { parallel_for(100, task, 4); }), "disk full");
}

}  // namespace rw::testing
