#pragma once

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace rw::render {

/// Makes results 0 to count - 1 on background threads and hands them over in order. The threads
/// run only a little ahead of the taker, so memory does not grow with the count. Destroying this
/// waits for the tasks under way and starts no more.
template <class Result>
class OrderedWork {
public:
    OrderedWork(std::size_t count, std::size_t threads, std::function<Result(std::size_t)> make)
        : count_(count), lead_(results_per_thread * threads), make_(std::move(make)) {
        // Spare threads start the last few tasks early. Those then share the cores with the ones
        // before, and none is left to run alone while the other cores stand idle.
        const std::size_t last_few = std::min({count, threads - 1, max_spare_threads});
        for (std::size_t i = 0; i < std::min(count, threads + last_few); ++i) {
            const std::size_t first_task = i < threads ? 0 : count - last_few;
            threads_.emplace_back([=, this](const std::stop_token& stop) { work(stop, first_task); });
        }
    }

    /// Waits for the next result. Rethrows as soon as any task has thrown.
    Result take() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return error_ || ready_.contains(taken_); });
        if (error_) std::rethrow_exception(error_);
        changed_.notify_all();
        return std::move(ready_.extract(taken_++).mapped());
    }

private:
    static constexpr std::size_t results_per_thread = 4;
    /// Each adds a task's memory to the peak.
    static constexpr std::size_t max_spare_threads = 2;

    void work(const std::stop_token& stop, std::size_t first_task) {
        std::unique_lock lock(mutex_);
        while (true) {
            changed_.wait(lock, stop, [&] { return started_ >= first_task && started_ < taken_ + lead_; });
            if (stop.stop_requested() || error_ || started_ == count_) return;
            const std::size_t index = started_++;
            changed_.notify_all();
            lock.unlock();
            try {
                Result result = make_(index);
                lock.lock();
                ready_.emplace(index, std::move(result));
            } catch (...) {
                if (!lock) lock.lock();
                if (!error_) error_ = std::current_exception();
            }
            changed_.notify_all();
        }
    }

    std::size_t count_;
    std::size_t lead_;
    std::function<Result(std::size_t)> make_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::size_t started_ = 0;
    std::size_t taken_ = 0;
    std::map<std::size_t, Result> ready_;
    std::exception_ptr error_;
    /// Last, so that the threads end before anything that they use.
    std::vector<std::jthread> threads_;
};

}  // namespace rw::render
