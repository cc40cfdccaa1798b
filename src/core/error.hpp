#pragma once

#include <stdexcept>

namespace rw {

/// Something that the person gave is wrong. The message names the cause; the exit code is 2.
/// Any other exception means that the machine or the program is at fault, and blocks the run.
class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace rw
