#include "text/address.hpp"

#include "text/characters.hpp"
#include "text/word_list.hpp"

namespace rw::text {
namespace {

bool is_address(std::string_view text) {
    static const WordList domains(
        "com org net edu gov io ai dev app info co uk vn de fr us ca au jp cn tv me");
    const std::string_view host = text.substr(0, text.find('/'));
    const std::size_t dot = host.rfind('.');
    if (dot == std::string_view::npos || dot == 0) return false;
    return host.starts_with("www.") || host.contains('@') || domains.contains(host.substr(dot + 1));
}

}  // namespace

std::string_view take_address(Cursor& cursor) {
    const char32_t before = cursor.previous();
    const bool is_apart = before == 0 || is_space(before) || is_opener(before) || before == '<';
    if (!is_apart || !is_word_character(cursor.next())) return {};
    constexpr std::size_t max_bytes = 2048;
    Cursor ahead = cursor;
    const bool has_scheme = ahead.take("https://") || ahead.take("http://");
    std::string_view address = ahead.rest().substr(0, max_bytes);
    address = address.substr(0, skip_while(address, 0, is_not_space));
    address = address.substr(0, skip_back_while(address, address.size(), is_not_word_character));
    if (address.empty() || (!has_scheme && !is_address(address))) return {};
    cursor.position = ahead.position + address.size();
    cursor.take("/");
    return address;
}

}  // namespace rw::text
