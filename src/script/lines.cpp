#include "script/lines.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>

#include "core/parallel.hpp"
#include "script/claims.hpp"
#include "script/ear.hpp"
#include "script/reference.hpp"
#include "text/segment.hpp"
#include "text/unicode.hpp"

namespace rw::script {
namespace {

/// How many lines back a "the" is taken to point.
constexpr std::size_t memory_lines = 12;

/// Three times what is said in a second, to leave the writer a choice.
constexpr double words_needed_a_second = 8;

enum class Fitness { unfit, personal, fit };

/// Initials that the source goes on to use without their long form.
Terms short_names_in(const Brief& brief) {
    static const Pattern initials(R"((?-i)(?<!\()\b\p{Lu}{2,5}\b(?!\)))");
    std::map<std::string_view, int> uses;
    for (const Fact& fact : brief.facts) {
        for (const Pattern::Match& match : initials.find_all(fact.quote)) ++uses[match.groups[0]];
    }
    Terms names;
    for (const auto& [name, count] : uses) {
        if (count >= 2) names.emplace(name);
    }
    return names;
}

bool is_fragment(const Sentence& sentence) {
    if (!sentence.is_english() || sentence.is_question()) return false;
    const bool is_order =
        std::ranges::contains(sentence.tokens | std::views::take(2), "VB", &text::Token::tag);
    return sentence.terms.size() < 2 ||
           (!is_order && (!sentence.main_verb() || sentence.tokens.front().tag == "VBZ"));
}

bool is_well_formed(const Sentence& sentence, const Fact& fact) {
    static const Pattern unspeakable(
        R"([\[\]{}<>|\\^*_=`#@~→←↑†‡§±×∑∫√≈≤≥∈·ℂℝℕℤ]|[:;,—?!]\.$|[?!]:|\.\.|…|[$£€](?! ?\d)(?<!\d.|\d .)|^[^\p{L}\d"“'‘$£€¿¡«]|\w\.(?:com|org|net|io|js|py|md|txt|json|html)\b|\w/\w+/|\w\(|\d-\d+/\d|^[^(]*\)|\([^)]*$|(?<!\S)--?\p{L}| [,.] | \.$| [–-][,.]|(?: \p{L}){3} (?-i:(?<=[b-z] ))|\b((?:\w+ ){3,8})\1)");
    static const Pattern foreign_script(R"((?-i)[[\p{L}\u0250-\u02FF]--[\u0041-\u024F\u1E00-\u1EFFʻ]])");
    static const Pattern labelled(R"((?-i)^(?:[\w'’-]+ ){0,4}[\w'’-]+: (\p{Lu}.*|còn .*))");
    if (unspeakable.found_in(sentence.text) ||
        text::split_sentences(sentence.text, sentence.language).size() != 1) {
        return false;
    }
    if (!text::has_grammar(sentence.language)) return has_stop(fact.quote);
    static const Pattern cut_short(R"(\b(?:and|or|the|an?|than|between|an? (?:\w+ ){1,3}of|và|hoặc|của)\.$)");
    if (foreign_script.found_in(sentence.text) ||
        (cut_short.found_in(sentence.text) && !sentence.text.ends_with("A."))) {
        return false;
    }
    if (const auto label = labelled.find(sentence.text)) {
        if (!sentence.is_english() ||
            !Sentence(std::string(label->groups[1]), sentence.language).is_clause()) {
            return false;
        }
    }
    if (!has_stop(fact.quote)) {
        // In a short bullet, "walking through the stations" can pass for a clause.
        return sentence.is_clause() &&
               sentence.words >= (sentence.is_english() && sentence.tokens.front().tag != "VBG" ? 5 : 7);
    }
    // A fragment that opens a paragraph is a caption or a slogan.
    if (fact.sentence == 0 && is_fragment(sentence) && sentence.words < 12) return false;
    return std::ranges::any_of(sentence.tokens,
                               [](const text::Token& token) {
                                   return token.part == text::Part::verb ||
                                          token.part == text::Part::auxiliary;
                               }) ||
           (fact.sentence > 0 && sentence.words < 12);
}

Fitness fitness_of(const Sentence& sentence, const Fact& fact, const Sentence& quote, double max_words) {
    static const Pattern speech(R"("[^"]*"|“[^”]*”)");
    const Idiom& idiom = sentence.idiom();
    const std::string own_words = speech.replace_all(sentence.text, "");
    const bool is_bare_speech =
        own_words.contains('"') || own_words.contains("“") || own_words.contains("”") ||
        (own_words.size() * 2 < sentence.text.size() && !idiom.attribution.found_in(own_words));
    if (sentence.words > max_words || sentence.words < 2 || is_bare_speech ||
        !is_well_formed(sentence, fact) || idiom.patter.found_in(own_words) ||
        fault_in_claim(sentence, {&quote, 1})) {
        return Fitness::unfit;
    }
    return idiom.first_person.found_in(own_words) ? Fitness::personal : Fitness::fit;
}

/// For each fact, whether it starts inside someone's quoted words.
std::vector<bool> starts_in_speech(const Brief& brief) {
    static const Pattern mark(R"(["“”])");
    std::vector<bool> inside;
    bool is_open = false;
    for (const Fact& fact : brief.facts) {
        is_open = is_open && fact.sentence > 0;
        inside.push_back(is_open);
        is_open = is_open != (mark.find_all(fact.quote).size() % 2 == 1);
    }
    return inside;
}

struct Candidate {
    Line line;
    Fitness fitness;
    bool needs_previous;
    bool is_trimmed;
};

std::vector<Candidate> candidates_of(const Fact& fact, std::string_view language, const Terms& short_names,
                                     double max_words) {
    const Sentence quote(fact.quote, language);
    std::vector<Candidate> candidates;
    for (Piece& piece : edit_for_the_ear(fact.quote, language, short_names)) {
        const Fitness fitness = fitness_of(piece.sentence, fact, quote, max_words);
        const bool is_first = candidates.empty();
        Line line{.in_sequence = std::move(piece.sentence),
                  .alone = std::nullopt,
                  .fact = &fact,
                  .follows_on = !is_first || fact.follows_on,
                  .opens_paragraph = is_first && fact.sentence == 0};
        line.needs_next =
            piece.needs_next || line.in_sequence.idiom().points_ahead.found_in(line.in_sequence.text);
        // Without an idiom, only a paragraph's first sentence is known to lean on nothing.
        const bool may_stand = text::has_grammar(language)
                                   ? !piece.needs_previous && !is_fragment(line.in_sequence)
                                   : line.opens_paragraph;
        if (may_stand && fitness != Fitness::unfit) {
            Sentence unlinked = without_links(line.in_sequence);
            if (!backward_reference(unlinked) && !fault_in_claim(unlinked, {&quote, 1})) {
                line.alone = std::move(unlinked);
            }
        }
        candidates.push_back({std::move(line), fitness, !may_stand, piece.is_trimmed});
    }
    return candidates;
}

void restore_subject(Line& line, const Line& previous, double max_words) {
    auto restored = with_subject_restored(line.in_sequence, previous.sentence(),
                                          previous.opens_paragraph && previous.fact->paragraph == 0);
    if (!restored || restored->words > max_words) return;
    const Fact* lender = previous.subject_fact != nullptr ? previous.subject_fact : previous.fact;
    const std::array quotes{Sentence(line.fact->quote, restored->language),
                            Sentence(lender->quote, restored->language)};
    if (fault_in_claim(*restored, quotes)) return;
    if (Sentence unlinked = without_links(*restored); !backward_reference(unlinked))
        line.alone = std::move(unlinked);
    // A name said three times running grates more than a pronoun.
    if (previous.subject_fact == nullptr || previous.in_sequence.text != previous.sentence().text) {
        line.in_sequence = std::move(*restored);
    }
    if (lender != line.fact) line.subject_fact = lender;
}

/// Ties together neighbours of which one would mislead without the other.
void tie(Line& previous, Line& line, bool is_sayable) {
    const Idiom& idiom = line.in_sequence.idiom();
    const bool shares_paragraph = previous.fact->paragraph == line.fact->paragraph;
    if (idiom.rebuttal.found_in(line.in_sequence.text) ||
        (shares_paragraph && is_sayable && idiom.turn.found_in(line.in_sequence.text))) {
        previous.needs_next = true;
        // A bare "It doesn't." leaves the listener waiting for what is so.
        line.needs_next = line.needs_next || (line.in_sequence.words < 5 && !line.closes_paragraph);
    }
    // What stands under a bare label is a table's cell, which only English grammar tells from a sentence.
    if (!line.in_sequence.is_english() && !has_stop(previous.fact->quote) &&
        !previous.fact->quote.ends_with(':') && previous.in_sequence.words < 6) {
        line.alone.reset();
    }
}

/// Finds what each line takes as known from the lines before it.
void note_assumptions(std::vector<Line>& lines) {
    static const Pattern initials(R"((?-i)^(?![KMGT]B$)\p{Lu}{2,6}\d?s?$)");
    std::map<std::string, std::size_t> last_seen;
    std::map<std::string, const Line*> first_seen;
    Terms coined;
    Terms surnames;
    for (const auto& [index, line] : std::views::enumerate(lines)) {
        const Sentence& sentence = line.sentence();
        for (const std::string& term : taken_as_known(sentence)) {
            const auto seen = last_seen.find(term);
            if (seen != last_seen.end() &&
                (index - seen->second <= memory_lines || surnames.contains(term))) {
                line.assumes.insert(term);
            }
        }
        for (const text::Token& token : sentence.tokens) {
            if (initials.found_in(token.text) && text::word_commonness(token.lemma) < 3.3) {
                line.assumes.insert(token.lemma);
            }
        }
        for (const auto& [first, last] : std::views::pairwise(sentence.tokens)) {
            if (first.part == text::Part::proper_noun && last.part == text::Part::proper_noun) {
                surnames.insert(last.lemma);
            }
        }
        const auto naming = sentence.idiom().naming.find(sentence.text);
        for (const text::Token& token : sentence.tokens) {
            // A thing that its paragraph has only just brought in is spoken of as known, with or without
            // "the".
            const auto first = first_seen.try_emplace(token.lemma, &line).first->second;
            if (is_noun(token) && first != &line && first->fact->paragraph == line.fact->paragraph &&
                (!sentence.is_english() || text::word_commonness(token.lemma) < 3.6)) {
                line.assumes.insert(token.lemma);
            }
        }
        for (const std::string& term : sentence.terms) {
            if (coined.contains(term)) line.assumes.insert(term);
            if (naming && naming->groups[1].contains(term) && !last_seen.contains(term)) coined.insert(term);
            last_seen[term] = index;
        }
    }
}

}  // namespace

std::vector<Line> lines_of(const Brief& brief, double max_words, double seconds) {
    const Terms short_names = short_names_in(brief);
    std::vector<std::vector<Candidate>> by_fact(brief.facts.size());
    parallel_for(by_fact.size(), [&](std::size_t i) {
        by_fact[i] = candidates_of(brief.facts[i], brief.language, short_names, max_words);
    });

    const std::vector<bool> in_speech = starts_in_speech(brief);
    const Idiom& idiom = idiom_of(brief.language);
    const bool is_lecture = 3 * std::ranges::count_if(brief.facts,
                                                      [&](const Fact& fact) {
                                                          return idiom.first_person.found_in(fact.quote) &&
                                                                 idiom.patter.found_in(fact.quote);
                                                      }) >
                            std::ssize(brief.facts) / 3;
    std::vector<Line> lines;
    std::vector<Fitness> fitness;
    bool follows_trimmed = false;
    bool is_framed = false;
    for (Candidate& candidate : by_fact | std::views::join) {
        Line& line = candidate.line;
        line.follows_on = line.follows_on && !lines.empty() && (line.alone || !follows_trimmed);
        const std::size_t at = line.fact - brief.facts.data();
        if (in_speech[at]) candidate.fitness = Fitness::unfit;
        const bool is_sayable = candidate.fitness != Fitness::unfit;
        line.closes_paragraph = &candidate == &by_fact[at].back() &&
                                (at + 1 == brief.facts.size() || brief.facts[at + 1].sentence == 0);
        if (line.follows_on) {
            if (!line.alone && !candidate.needs_previous && is_sayable)
                restore_subject(line, lines.back(), max_words);
            tie(lines.back(), line, is_sayable);
        } else if (idiom.myth_section.found_in(line.fact->section)) {
            line.needs_next = true;
        }
        is_framed = is_framed && !line.opens_paragraph;
        if (is_framed) line.alone.reset();
        is_framed = is_framed || idiom.frame.found_in(line.in_sequence.text);
        follows_trimmed = candidate.is_trimmed;
        fitness.push_back(candidate.fitness);
        lines.push_back(std::move(line));
    }
    note_assumptions(lines);

    // A source that is much in the first person is a story, whose teller has to stay. A lecturer need not.
    const bool is_story = !is_lecture && 2 * std::ranges::count(fitness, Fitness::personal) >
                                             std::ranges::count(fitness, Fitness::fit);
    std::vector<bool> is_usable;
    for (auto [line, how_fit] : std::views::zip(lines, fitness)) {
        line.is_second_rate = is_lecture ? idiom.demonstration.found_in(line.in_sequence.text)
                                         : how_fit == Fitness::personal && !is_story;
        // What may be a demonstration can at most go on from what is not.
        if (is_lecture && line.is_second_rate) line.alone.reset();
        is_usable.push_back(how_fit >= (is_lecture ? Fitness::fit : Fitness::personal));
    }
    std::vector<Line> all = keep_only(lines, std::move(is_usable));
    std::vector<Line> best = keep_only(all, all | std::views::transform(std::not_fn(&Line::is_second_rate)) |
                                                std::ranges::to<std::vector>());
    double words = 0;
    for (const Line& line : best) words += line.in_sequence.words;
    return words >= words_needed_a_second * seconds ? std::move(best) : std::move(all);
}

bool may_repeat(const Line& a, const Line& b) {
    return repeats(a.in_sequence, b.in_sequence) || repeats(a.sentence(), b.sentence()) ||
           repeats(a.in_sequence, b.sentence()) || repeats(a.sentence(), b.in_sequence);
}

std::vector<Line> keep_only(const std::vector<Line>& lines, std::vector<bool> keep) {
    const auto is_joined = [&](std::size_t i) {
        return i < lines.size() && lines[i].follows_on && keep[i] && keep[i - 1];
    };
    for (std::size_t i = lines.size(); i-- > 0;) {
        if (lines[i].needs_next && !is_joined(i + 1)) keep[i] = false;
    }
    std::vector<Line> kept;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (!lines[i].alone && !is_joined(i)) keep[i] = false;
        if (!keep[i]) continue;
        kept.push_back(lines[i]);
        kept.back().follows_on = is_joined(i);
    }
    return kept;
}

}  // namespace rw::script
