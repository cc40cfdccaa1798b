#include <algorithm>

#include "text/english/readings.hpp"
#include "text/word_list.hpp"

namespace rw::text::english {
namespace {

using enum Tag;

void favour(Word& word, std::initializer_list<Tag> tags, double amount) {
    for (Reading& reading : word.readings) {
        if (is_any(reading.tag, tags)) reading.score += amount;
    }
}

/// Pairs of words whose first, or second, has one reading whatever else is around.
void settle_expression(Word& first, Word& second) {
    static const WordTable firsts(
        "such as=IN|about to=JJ|because of=IN|due to=IN|according to=IN|instead of=IN|rather than=IN|out "
        "of=IN|as "
        "well=RB|"
        "so that=SUB|as if=SUB|as though=SUB|no longer=RB|no one=DT|each other=DT|one another=CD|up to=IN|"
        "prior to=IN|next to=IN|as of=IN|as to=IN|more than=JJR|less than=JJR|close to=JJ|thanks to=NNS");
    static const WordTable seconds(
        "such as=IN|due to=IN|according to=IN|prior to=IN|next to=IN|thanks to=IN|so that=SUB|no longer=RBR|"
        "no one=DP|each other=DP|one another=DP|well as=IN|let 's=PRP|it 's=VBZ|that 's=VBZ|there 's=VBZ|"
        "here 's=VBZ|what 's=VBZ|he 's=VBZ|she 's=VBZ|who 's=VBZ|at least=RB|at all=RB|at once=RB|at "
        "first=RB|"
        "at last=RB|known as=IN|a while=NN|similar to=IN|compared to=IN|related to=IN|able to=TO|about "
        "to=TO|the only=JJ|very much=RB|order "
        "to=TO");
    const std::string pair = first.key + ' ' + second.key;
    const auto settle = [](Word& word, std::string_view name) {
        if (name.empty()) return;
        const Tag tag = tag_named(name);
        const auto listed = std::ranges::find(word.readings, tag, &Reading::tag);
        word.readings = {{tag, 0, listed == word.readings.end() ? word.key : listed->lemma}};
    };
    settle(first, firsts[pair]);
    settle(second, seconds[pair]);
}

void weigh_by_next(Word& word, const Word& next) {
    static const WordList objects("me him us them itself themselves himself herself");
    static const WordList subjects("i he she we they");
    static const WordList degree_words("as so too how very");
    const Tag following = next.likeliest();
    if (next.key == "of") {
        favour(word, {NN, NNS, DP}, 1.5);
    } else if (next.key == "by") {
        favour(word, {VBN}, 1.5);
    } else if (next.key == "than") {
        favour(word, {JJR, RBR}, 2);
    } else if (objects.contains(next.key)) {
        favour(word, {NN, NNS, JJ, SUB}, -3);
    } else if (subjects.contains(next.key)) {
        favour(word, {IN, VBN}, -4);
    }
    if (word.key == "once" && is_any(following, {DT, PRP, PRPS})) favour(word, {SUB}, 2);
    if (following == NNP && is_noun(word.likeliest())) favour(word, {NNP}, 2);
    if (following == CD && (word.key == "about" || word.key == "around")) favour(word, {RB}, 2.5);
    if (degree_words.contains(word.key) && (following == JJ || following == RB)) favour(word, {RB}, 1);
}

void weigh_by_previous(Word& word, const Word& previous) {
    static const WordList degree_words("very too so quite extremely more most less how as");
    static const WordList linking_verbs(
        "become becomes became seem seems seemed remain remains remained stay stays stayed get gets got feel "
        "feels felt look looks looked turn turns turned grow grows grew");
    static const WordList before_statements(
        "suspicion concern concerns opinion extent principle impression fact idea belief evidence theory "
        "view notion claim argument sign proof hope conclusion possibility "
        "chance sense "
        "news hypothesis assumption order way");
    static const WordList before_infinitives(
        "want wants wanted need needs needed have has had try tries tried trying begin begins began start "
        "starts started continue continues continued going seem seems appear appears tend tends enough how "
        "likely ability designed used");
    if (degree_words.contains(previous.key) && previous.key != "as") favour(word, {JJ, RB}, 1);
    if (linking_verbs.contains(previous.key)) favour(word, {JJ, JJR, VBN}, 1.5);
    if (before_infinitives.contains(previous.key)) favour(word, {TO}, 1.5);
    if (word.key == "that" && is_noun(previous.likeliest()) && !before_statements.contains(previous.key))
        favour(word, {WDT}, 1.5);
    // A singular noun or an adjective seldom follows "to" without an article.
    if (previous.key == "to") favour(word, {NN, JJ}, -1);
}

/// "as hot as".
bool starts_comparison(std::span<const Word> words) {
    return std::ranges::contains(words.subspan(1, std::min<std::size_t>(words.size() - 1, 5)), "as",
                                 &Word::key);
}

}  // namespace

void weigh_neighbours(std::span<Word> words) {
    for (std::size_t index = 1; index < words.size(); ++index) {
        settle_expression(words[index - 1], words[index]);
        weigh_by_next(words[index - 1], words[index]);
        weigh_by_previous(words[index], words[index - 1]);
        if (words[index].key == "as" && !starts_comparison(words.subspan(index)))
            favour(words[index], {RB}, -4);
    }
}

}  // namespace rw::text::english
