#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace rw {

/// Something was used in place of what was asked for.
struct Substitution {
    std::string wanted;
    std::string used;
    std::string reason;

    bool operator==(const Substitution&) const = default;
};

/// How a worker tells the run what it is doing. Workers may call it from any thread.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void progress(std::string_view /*activity*/, std::size_t /*done*/, std::size_t /*total*/) {}
    /// Logged, kept in the run's state and shown in its summary.
    virtual void substitute(const Substitution&) {}
    /// A plain sentence that the person should read, such as why the video is shorter than asked.
    virtual void note(const std::string&) {}
};

}  // namespace rw
