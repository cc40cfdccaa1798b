#include "catalogue/vocabulary.hpp"

#include <mutex>

#include "catalogue/table.hpp"
#include "core/paths.hpp"
#include "text/characters.hpp"
#include "text/language.hpp"
#include "text/unicode.hpp"

namespace rw::catalogue {
namespace {

using Origin = Sense::Origin;

bool take_prefix(std::string& term, std::string_view prefix) {
    if (!term.starts_with(prefix)) return false;
    term.erase(0, prefix.size());
    return true;
}

void add_listed(Vocabulary& vocabulary, std::string term, const std::string& picture, bool is_english) {
    Sense sense{.picture = picture == "-" ? "" : picture,
                .use = is_english ? Sense::Use::noun : Sense::Use::any};
    if (take_prefix(term, "~")) sense.origin = Origin::suggested;
    if (take_prefix(term, "*")) sense.use = Sense::Use::any;
    if (is_english && take_prefix(term, "to ")) sense.use = Sense::Use::verb;
    take_prefix(term, "+");
    if (const auto at = term.find('@'); at != std::string::npos) sense.field = term.substr(at + 1);
    vocabulary.senses[term.substr(0, term.find_first_of("@#"))].push_back(std::move(sense));
}

void add_concepts(Vocabulary& vocabulary, bool is_english) {
    for (const auto& row : read_pack_table("concepts.txt", '|')) {
        std::string subject = row.at(0);
        if (take_prefix(subject, "!")) {
            vocabulary.unfit_pictures_by_field[subject].insert_range(split_fields(row.at(1), ','));
            continue;
        }
        const bool is_field = take_prefix(subject, "@");
        for (const std::string& term : split_fields(row.at(is_english ? 1 : 2), ',')) {
            if (is_field) {
                vocabulary.fields_by_clue[term].push_back(subject);
            } else {
                add_listed(vocabulary, term, subject, is_english);
            }
        }
    }
}

void add_unless_known(Vocabulary& vocabulary, const std::string& term, Sense sense) {
    auto& senses = vocabulary.senses[term];
    if (senses.empty() || senses.front().origin == sense.origin) senses.push_back(std::move(sense));
}

/// Outside English nothing checks the sense, and a short word or lone syllable has too many.
bool is_telling(const std::string& term, const std::string& language) {
    if (language == "vi") return term.contains(' ');
    return language == "en" || text::count_characters(term) > 3;
}

Vocabulary read_vocabulary(const std::string& language) {
    Vocabulary vocabulary;
    const std::string label_table = "labels/" + language + ".tsv";
    if (!std::filesystem::exists(resource_dir() / "pack" / label_table) && language != "en")
        return vocabulary;
    if (language == "en" || language == "vi") add_concepts(vocabulary, language == "en");

    const auto labels = read_pack_table(label_table, '\t');
    for (const auto& row : labels) {
        const std::string label = text::to_lower(row.at(1));
        if (is_telling(label, language)) add_unless_known(vocabulary, label, {row.at(0), Origin::label});
    }
    if (language == "en") {
        for (const auto& row : read_pack_table("kinds.tsv", '\t')) {
            add_unless_known(vocabulary, row.at(0),
                             {.picture = row.at(1), .origin = Origin::kind, .gloss = row.at(2)});
        }
    }
    for (const auto& row : labels) {
        for (const std::string& keyword : split_fields(row.at(2), ',')) {
            if (!is_telling(keyword, language)) continue;
            add_unless_known(vocabulary, keyword,
                             {.picture = row[0], .origin = Origin::keyword, .gloss = row[1]});
        }
    }
    return vocabulary;
}

}  // namespace

const Vocabulary& Vocabulary::of(std::string_view language) {
    static std::mutex mutex;
    static std::map<std::string, Vocabulary> vocabularies;
    const std::string base(text::base_language(language));
    const std::scoped_lock lock(mutex);
    if (!vocabularies.contains(base)) vocabularies[base] = read_vocabulary(base);
    return vocabularies[base];
}

}  // namespace rw::catalogue
