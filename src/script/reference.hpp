#pragma once

#include <optional>
#include <string>

#include "script/sentence.hpp"

namespace rw::script {

/// The words in it that mean nothing without the sentence before, such as "this" or an opening "it".
std::optional<std::string> backward_reference(const Sentence& sentence);

/// Without the words that only link it to the sentence before, such as an opening "but".
Sentence without_links(const Sentence& sentence);

/// With the subject of `previous` in the place of its opening pronoun, when that can mean nothing else.
std::optional<Sentence> with_subject_restored(const Sentence& sentence, const Sentence& previous,
                                              bool previous_opens_source);

/// The nouns that it takes as already met: those after a bare "the", and lone names.
Terms taken_as_known(const Sentence& sentence);

}  // namespace rw::script
