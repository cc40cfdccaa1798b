#include "text/vietnamese_syllable.hpp"

#include <algorithm>

#include "text/unicode.hpp"
#include "text/word_list.hpp"

namespace rw::text {

bool is_vietnamese_syllable(std::string_view word) {
    static const WordList onsets("b c ch d g gh h k kh l m n ng ngh nh p ph q r s t th tr v x");
    static const WordList codas("c ch m n ng nh p t");
    constexpr std::u32string_view marks = U"\u0300\u0301\u0302\u0303\u0306\u0309\u031B\u0323";
    constexpr std::string_view vowels = "aeiouy";
    std::string letters;
    for (const char32_t character : to_code_points(to_nfd(word))) {
        if (marks.contains(character)) continue;
        if (character != U'đ' && (character < 'a' || character > 'z')) return false;
        letters += character == U'đ' ? 'd' : static_cast<char>(character);
    }
    const std::size_t first = letters.find_first_of(vowels);
    if (first == std::string::npos) return false;
    const std::size_t end = std::min(letters.find_first_not_of(vowels, first), letters.size());
    const std::string_view plain = letters;
    return (first == 0 || onsets.contains(plain.substr(0, first))) && end - first <= 4 &&
           (end == plain.size() || codas.contains(plain.substr(end)));
}

}  // namespace rw::text
