#include "text/tokens.hpp"

#include <algorithm>

#include "text/address.hpp"
#include "text/characters.hpp"
#include "text/language.hpp"
#include "text/segment.hpp"
#include "text/unicode.hpp"
#include "text/word_list.hpp"

namespace rw::text {
namespace {

bool is_inner_mark(char32_t before, char32_t mark, std::string_view rest) {
    const char32_t after = character_at(rest, 0);
    const bool is_rate = (after == 's' || after == 'h') && !is_letter(character_at(rest, 1));
    if (!is_word_character(after)) return false;
    if (mark == ',' || mark == ':' || mark == U'–') return is_digit(before) && is_digit(after);
    if (mark == '/') return is_digit(before) || is_digit(after) || is_rate;
    return is_apostrophe(mark) || std::u32string_view(U"-‐‑.&_@°").contains(mark);
}

bool starts_word(std::string_view text, std::size_t position) {
    const char32_t first = take_character(text, position);
    const char32_t second = character_at(text, position);
    return is_word_character(first) || (is_currency_sign(first) && is_digit(second)) ||
           (first == U'°' && is_letter(second));
}

std::size_t end_of_word(std::string_view text, std::size_t position) {
    take_character(text, position);
    while (true) {
        position = skip_while(text, position, is_word_character);
        const char32_t before = last_character(text.substr(0, position));
        std::size_t next = position;
        const char32_t mark = take_character(text, next);
        const bool is_sign = is_digit(before) && (mark == '%' || mark == U'°' || is_currency_sign(mark));
        if (!is_sign && !is_inner_mark(before, mark, text.substr(next))) return position;
        position = next;
    }
}

/// Where the "n't" or "'s" of a contraction starts; the word's size when it has none.
std::size_t clitic_start(std::string_view word) {
    static const WordList clitics("s re ve ll d m");
    if (to_lower(word) == "cannot") return 3;
    const std::size_t letters = skip_back_while(word, word.size(), is_word_character);
    std::size_t apostrophe = letters;
    if (!is_apostrophe(take_character_before(word, apostrophe))) return word.size();
    const std::string ending = to_lower(word.substr(letters));
    if (ending == "t" && apostrophe > 1 && to_lower(word.substr(apostrophe - 1, 1)) == "n")
        return apostrophe - 1;
    return clitics.contains(ending) ? apostrophe : word.size();
}

Token make_token(std::string_view sentence, std::size_t begin, std::size_t end, std::size_t word) {
    Token token{
        .text = std::string(sentence.substr(begin, end - begin)), .begin = begin, .end = end, .word = word};
    const bool is_word = any_character(token.text, is_word_character);
    token.part = !is_word ? Part::punctuation : has_letter(token.text) ? Part::other : Part::number;
    token.lemma = is_word ? match_key(token.text) : token.text;
    if (is_word && is_apostrophe(character_at(token.text, 0))) token.lemma.insert(0, "'");
    if (is_word && token.text.ends_with('.')) token.lemma += '.';
    return token;
}

}  // namespace

std::vector<Token> split_tokens(std::string_view sentence, std::string_view language) {
    const bool is_english = base_language(language) == "en";
    const std::vector<std::string_view> words = split_words(sentence, language);
    std::vector<const char*> sentence_ends;
    for (const std::string_view part : split_sentences(sentence, language))
        sentence_ends.push_back(part.end());

    std::vector<Token> tokens;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string_view text(sentence.begin(), words[index].end());
        for (std::size_t begin = words[index].begin() - sentence.begin(); begin < text.size();) {
            std::size_t end = begin;
            if (Cursor address{text, language, begin}; !take_address(address).empty()) {
                end = address.position;
            } else if (starts_word(text, begin)) {
                end = end_of_word(text, begin);
                const std::string_view word = text.substr(begin, end - begin);
                const std::string_view rest = text.substr(end);
                const bool is_inner_stop =
                    rest.starts_with(".,") ||
                    (rest == "." && !std::ranges::binary_search(sentence_ends, text.end()));
                const bool is_dotted = word.size() > 2 && word[word.size() - 2] == '.' && !has_digit(word);
                const std::size_t clitic = begin + (is_english ? clitic_start(word) : word.size());
                if (clitic < end) {
                    tokens.push_back(make_token(sentence, begin, clitic, index));
                    begin = clitic;
                } else if (is_inner_stop || (is_dotted && rest.starts_with('.'))) {
                    ++end;
                }
            } else {
                const char32_t mark = take_character(text, end);
                while ((mark == '.' || mark == '-') && character_at(text, end) == mark) ++end;
            }
            tokens.push_back(make_token(sentence, begin, end, index));
            begin = skip_while(text, end, is_space);
        }
    }
    return tokens;
}

bool is_title_case(std::span<const Token> tokens) {
    static const WordList left_small("a an the and or but of in on at to for by with from as into vs");
    const auto is_small = [](const Token& token) {
        return is_lower(character_at(token.text, 0)) && !left_small.contains(token.text);
    };
    return std::ranges::none_of(tokens, is_small) &&
           std::ranges::count_if(tokens, starts_with_upper, &Token::text) >= 3;
}

}  // namespace rw::text
