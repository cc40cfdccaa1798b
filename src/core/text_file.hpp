#pragma once

#include <filesystem>
#include <string>

namespace rw {

inline constexpr std::uintmax_t max_text_file_bytes = 32 << 20;

/// A text file in any encoding, as UTF-8 in NFC with "\n" line ends and no byte order mark.
/// Throws BadInput when it is missing, binary or over the size limit.
std::string read_text_file(const std::filesystem::path& file);

}  // namespace rw
