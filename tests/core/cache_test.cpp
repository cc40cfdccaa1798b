#include "core/cache.hpp"

#include "core/files.hpp"
#include "tests/support/support.hpp"

namespace rw::testing {
namespace fs = std::filesystem;

TEST(Cache, AnEntryCutAtAnyLengthIsMissing) {
    const ScratchFolder folder;
    const Cache cache(folder.path(), 1000);
    cache.store("key", "a sentence's speech");
    EXPECT_EQ(cache.load("key"), "a sentence's speech");
    const fs::path entry = *fs::directory_iterator(folder.path());
    for (auto size = fs::file_size(entry); size-- > 0;) {
        fs::resize_file(entry, size);
        EXPECT_FALSE(cache.load("key")) << size;
    }
}

TEST(Cache, TrimmingDropsTheLeastRecentlyUsedAndNoOtherFile) {
    const ScratchFolder folder;
    const Cache cache(folder.path(), 2500);
    for (const char* key : {"used", "unused", "also-used"}) cache.store(key, std::string(1000, 'x'));
    const fs::path other = folder.write("thesis.txt", std::string(5000, 'x'));
    for (const auto& file : fs::directory_iterator(folder.path())) {
        fs::last_write_time(file, fs::file_time_type::clock::now() - std::chrono::hours(5));
    }
    cache.load("used");
    cache.load("also-used");
    cache.trim();
    EXPECT_TRUE(cache.load("used") && cache.load("also-used"));
    EXPECT_FALSE(cache.load("unused"));
    EXPECT_TRUE(fs::exists(other));
}

}  // namespace rw::testing
