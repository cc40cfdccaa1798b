#include "tests/support/support.hpp"

#include <cstdlib>

#include "core/files.hpp"

namespace rw::testing {

ScratchFolder::ScratchFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "reelwright-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::filesystem::path& name, std::string_view bytes) const {
    write_file(path_ / name, bytes);
    return path_ / name;
}

ScopedVariable::ScopedVariable(std::string name, const std::string& value) : name_(std::move(name)) {
    if (const char* before = std::getenv(name_.c_str())) before_ = before;
    setenv(name_.c_str(), value.c_str(), 1);
}

ScopedVariable::~ScopedVariable() {
    before_ ? setenv(name_.c_str(), before_->c_str(), 1) : unsetenv(name_.c_str());
}

::testing::AssertionResult passes(const Verdict& verdict) {
    if (verdict.outcome == Outcome::pass) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << name_of(verdict.outcome) << ": " << verdict.reason;
}

::testing::AssertionResult fails_with(const Verdict& verdict, std::string_view part_of_reason) {
    if (verdict.outcome == Outcome::fail) return contains(verdict.reason, part_of_reason);
    return ::testing::AssertionFailure() << name_of(verdict.outcome) << ": " << verdict.reason;
}

::testing::AssertionResult contains(std::string_view text, std::string_view part) {
    if (text.contains(part)) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << "no \"" << part << "\" in: " << text;
}

}  // namespace rw::testing
