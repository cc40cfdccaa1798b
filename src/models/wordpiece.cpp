#include "models/wordpiece.hpp"

#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <ranges>
#include <utility>

namespace rw::models {
namespace {

constexpr std::size_t max_word_bytes = 100;

bool stands_alone(UChar32 letter) {
    return (letter < 128 && std::ispunct(letter) != 0) || u_ispunct(letter) != 0 ||
           u_hasBinaryProperty(letter, UCHAR_IDEOGRAPHIC) != 0;
}

/// In lower case and without accents; each mark and ideograph is a word of its own.
std::vector<std::string> bare_words(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::UnicodeString letters = icu::Normalizer2::getNFDInstance(status)->normalize(
        icu::UnicodeString::fromUTF8(text).toLower(icu::Locale::getRoot()), status);
    std::vector<std::string> words(1);
    for (int32_t at = 0; at < letters.length(); at = letters.moveIndex32(at, 1)) {
        const UChar32 letter = letters.char32At(at);
        const bool is_space = u_isUWhiteSpace(letter) != 0;
        if (!is_space && (U_GET_GC_MASK(letter) & (U_GC_MN_MASK | U_GC_C_MASK)) != 0) continue;
        if (is_space || stands_alone(letter)) words.emplace_back();
        if (!is_space) icu::UnicodeString(letter).toUTF8String(words.back());
        if (stands_alone(letter)) words.emplace_back();
    }
    std::erase(words, "");
    return words;
}

}  // namespace

WordPiece::WordPiece(std::string_view vocabulary) {
    for (const auto [id, piece] : std::views::split(vocabulary, '\n') | std::views::enumerate) {
        ids_.emplace(std::string_view(piece), id);
    }
}

std::vector<std::int64_t> WordPiece::encode(std::string_view text, std::size_t max_ids) const {
    std::vector ids{ids_.at("[CLS]")};
    for (const std::string& word : bare_words(text.substr(0, max_ids * max_word_bytes))) {
        if (ids.size() < max_ids) append_pieces(word, ids);
    }
    ids.resize(std::min(ids.size(), max_ids - 1));
    ids.push_back(ids_.at("[SEP]"));
    return ids;
}

void WordPiece::append_pieces(const std::string& word, std::vector<std::int64_t>& ids) const {
    const std::size_t before = ids.size();
    std::size_t start = 0;
    for (std::size_t end = word.size() <= max_word_bytes ? word.size() : 0; end > start;) {
        const auto piece = ids_.find((start > 0 ? "##" : "") + word.substr(start, end - start));
        if (piece == ids_.end()) {
            --end;
            continue;
        }
        ids.push_back(piece->second);
        start = std::exchange(end, word.size());
    }
    if (start < word.size()) {
        ids.resize(before);
        ids.push_back(ids_.at("[UNK]"));
    }
}

}  // namespace rw::models
