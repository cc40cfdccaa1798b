#pragma once

#include <memory>

namespace rw {

template <auto release>
struct Releaser {
    template <class T>
    void operator()(T* pointer) const {
        if constexpr (requires { release(pointer); }) {
            release(pointer);
        } else {
            release(&pointer);  // FFmpeg's free functions take the pointer's address.
        }
    }
};

/// Owns an object of a C library: `Handle<cairo_t, cairo_destroy>`.
template <class T, auto release>
using Handle = std::unique_ptr<T, Releaser<release>>;

}  // namespace rw
