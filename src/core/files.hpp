#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace rw {

/// The file's bytes. Throws BadInput when it is missing, unreadable or a folder.
std::string read_file(const std::filesystem::path& file);

/// A file that takes its name only once it is whole and on disk. Uncommitted, it is removed.
class PendingFile {
public:
    explicit PendingFile(std::filesystem::path destination);
    ~PendingFile();
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;

    /// Where to write: a hidden name ending in ".partial", beside the destination.
    const std::filesystem::path& path() const { return temporary_; }
    void commit();

private:
    std::filesystem::path destination_;
    std::filesystem::path temporary_;
};

/// Whether a killed process could have left this file behind as a PendingFile.
bool is_pending(const std::filesystem::path& file);

/// Replaces the file whole or not at all, making its folder when missing.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// Appends one line and flushes it to disk. A torn last line from an earlier crash is closed first.
void append_line(const std::filesystem::path& file, std::string_view line);

/// An exclusive lock between processes, which the system drops when its holder dies.
class FileLock {
public:
    enum class Mode { wait, try_once };

    FileLock(const std::filesystem::path& existing_file_or_folder, Mode mode);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    bool held() const { return held_; }

private:
    int descriptor_;
    bool held_;
};

}  // namespace rw
