#include "core/text_file.hpp"

#include <unicode/unistr.h>

#include "core/error.hpp"
#include "tests/support/support.hpp"

namespace rw::testing {
namespace {

std::string saved_as(std::string_view text, const char* encoding) {
    std::string bytes(text.size() * 4, '\0');
    bytes.resize(
        icu::UnicodeString::fromUTF8(text).extract(0, INT32_MAX, bytes.data(), bytes.size(), encoding));
    return bytes;
}

std::string read_back(std::string_view bytes) {
    const ScratchFolder folder;
    return read_text_file(folder.write("notes.txt", bytes));
}

TEST(TextFile, ReadsWhatEditorsSave) {
    const std::string text =
        "The café’s ice floats, and it costs £2.\nThat is why lakes freeze from the top.\n";
    const std::string windows =
        "The café’s ice floats, and it costs £2.\r\nThat is why lakes freeze from the top.\r\n";
    for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
        EXPECT_EQ(read_back(saved_as("\uFEFF" + windows, encoding)), text) << encoding;
    }
    EXPECT_EQ(read_back(saved_as(windows, "windows-1252")), text);
    EXPECT_EQ(read_back(text), text);
    EXPECT_EQ(read_back("One line.\rAnother line.\r"), "One line.\nAnother line.\n");
}

TEST(TextFile, ComposesVietnameseMarks) {
    EXPECT_EQ(read_back("Người ở Hue\u0302\u0301 na\u0323\u0306ng lòng"), "Người ở Huế nặng lòng");
}

TEST(TextFile, RefusesBinaryAndHugeFiles) {
    const std::string picture("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0\x08\x06\0\0\0", 29);
    EXPECT_TRUE(contains(message_of<BadInput>([&] { read_back(picture); }), "binary"));
    const ScratchFolder folder;
    std::filesystem::resize_file(folder.write("huge.txt", ""), max_text_file_bytes + 1);
    EXPECT_TRUE(contains(message_of<BadInput>([&] { read_text_file(folder / "huge.txt"); }), "up to 32 MB"));
}

}  // namespace
}  // namespace rw::testing
