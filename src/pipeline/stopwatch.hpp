#pragma once

#include <chrono>

namespace rw::pipeline {

class Stopwatch {
public:
    /// To the millisecond.
    double seconds() const {
        const auto passed = std::chrono::round<std::chrono::milliseconds>(Clock::now() - start_);
        return std::chrono::duration<double>(passed).count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

}  // namespace rw::pipeline
