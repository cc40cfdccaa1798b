#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/observer.hpp"
#include "core/verdict.hpp"

namespace rw::testing {

/// A new folder, removed with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

/// Sets an environment variable for as long as this object lives.
class ScopedVariable {
public:
    ScopedVariable(std::string name, const std::string& value);
    ~ScopedVariable();
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;

private:
    std::string name_;
    std::optional<std::string> before_;
};

struct RecordingObserver : Observer {
    std::vector<Substitution> substitutions;
    std::vector<std::string> notes;

    void substitute(const Substitution& substitution) override { substitutions.push_back(substitution); }
    void note(const std::string& text) override { notes.push_back(text); }
};

::testing::AssertionResult passes(const Verdict& verdict);
::testing::AssertionResult fails_with(const Verdict& verdict, std::string_view part_of_reason);
::testing::AssertionResult contains(std::string_view text, std::string_view part);

/// The message of the `Expected` error that `action` throws, or "" when it throws nothing.
template <class Expected>
std::string message_of(const auto& action) {
    try {
        action();
    } catch (const Expected& error) {
        return error.what();
    }
    return "";
}

}  // namespace rw::testing
