#include "text/grammar.hpp"

#include "text/language.hpp"
#include "text/taggers.hpp"
#include "text/tokens.hpp"

namespace rw::text {

bool has_grammar(std::string_view language) {
    return base_language(language) == "en" || base_language(language) == "vi";
}

std::vector<Token> tag_sentence(std::string_view sentence, std::string_view language) {
    std::vector<Token> tokens = split_tokens(sentence, language);
    if (base_language(language) == "en") return tag_english(std::move(tokens));
    if (base_language(language) == "vi") return tag_vietnamese(tokens, sentence);
    for (Token& token : tokens) {
        if (token.part == Part::other && is_function_word(token.text, language)) token.part = Part::particle;
    }
    return tokens;
}

}  // namespace rw::text
