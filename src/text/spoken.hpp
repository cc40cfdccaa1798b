#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rw::text {

struct SpokenWord {
    /// As `split_words` gives it.
    std::string written;
    /// What a narrator says for it: one or more words, then its punctuation. No digits are left.
    std::string spoken;
};

/// One entry for each written word of the sentence.
std::vector<SpokenWord> spoken_words(std::string_view sentence, std::string_view language);

std::string spoken_form(std::string_view sentence, std::string_view language);

}  // namespace rw::text
