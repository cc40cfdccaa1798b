#include "core/files.hpp"

#include "core/error.hpp"
#include "tests/support/support.hpp"

namespace rw::testing {
namespace fs = std::filesystem;

TEST(Files, AnUncommittedFileLeavesTheOldOneAndNothingElse) {
    const ScratchFolder folder;
    const fs::path file = folder.write("state.json", "old");
    {
        const PendingFile pending(file);
        write_file(pending.path(), "half of the n");
        EXPECT_TRUE(is_pending(pending.path()));
    }
    EXPECT_EQ(read_file(file), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, ReadingNamesTheCause) {
    const ScratchFolder folder;
    EXPECT_TRUE(
        contains(message_of<BadInput>([&] { read_file(folder / "gone.md"); }), "gone.md: No such file"));
    EXPECT_TRUE(contains(message_of<BadInput>([&] { read_file(folder.path()); }), "Is a directory"));
}

TEST(Files, ALineAfterATornOneStandsAlone) {
    const ScratchFolder folder;
    const fs::path log = folder.write("run.log", "one\ntw");
    append_line(log, "three");
    append_line(log, "four");
    EXPECT_EQ(read_file(log), "one\ntw\nthree\nfour\n");
}

TEST(Files, ALockHasOneHolderAtATime) {
    const ScratchFolder folder;
    {
        const FileLock first(folder.path(), FileLock::Mode::try_once);
        EXPECT_TRUE(first.held());
        EXPECT_FALSE(FileLock(folder.path(), FileLock::Mode::try_once).held());
    }
    EXPECT_TRUE(FileLock(folder.path(), FileLock::Mode::try_once).held());
}

}  // namespace rw::testing
