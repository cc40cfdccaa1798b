#include "script/ear.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>

#include "text/unicode.hpp"

namespace rw::script {
namespace {

using text::Part;

constexpr double min_piece_words = 4;

bool qualifies(std::string_view aside, const Idiom& idiom) {
    return idiom.negation.found_in(aside) || idiom.limit.found_in(aside) || idiom.attribution.found_in(aside);
}

/// An aside that has to be heard is set off by commas instead.
std::string without_brackets(std::string_view quote, const Idiom& idiom, const Terms& short_names) {
    static const Pattern bracketed(
        R"((?:^| )(?:\(((?:[^()]|\([^()]*\))*)\)|\[((?:[^\[\] ]+ ){2}[^\[\]]*)\])(?![\p{L}\d]))");
    static const Pattern lone_hedge(R"(^\w+(?: \w+)?$)");
    std::string result;
    std::size_t done = 0;
    for (const Pattern::Match& match : bracketed.find_all(quote)) {
        const std::string_view aside = match.groups[1].empty() ? match.groups[2] : match.groups[1];
        result += quote.substr(done, match.begin - done);
        if (!idiom.alias.empty() && short_names.contains(std::string(aside))) {
            result += std::format(", {} {},", idiom.alias, aside);
        } else if ((qualifies(aside, idiom) && (!text::starts_with_upper(aside) || has_stop(aside))) ||
                   (idiom.hedge.found_in(aside) && lone_hedge.found_in(aside))) {
            result += std::format(", {},", aside);
        }
        done = match.end;
    }
    static const Pattern stray_comma(R"(^, |,(?=[,.;:!?]))");
    return stray_comma.replace_all(result.append(quote.substr(done)), "");
}

std::string without_dashed_aside(const std::string& sentence, const Idiom& idiom) {
    static const Pattern dashed(R"(^([^—]+)—([^—;]+)—([^—]+)$)");
    const auto match = dashed.find(sentence);
    if (!match || qualifies(match->groups[2], idiom)) return sentence;
    static const Pattern needs_comma(R"(^(?:and|but|so|which|for|the|a|an|it|they|we|you)\b)");
    return std::format("{}{} {}", match->groups[1], needs_comma.found_in(match->groups[3]) ? "," : "",
                       match->groups[3]);
}

/// Whether it is a clause, and each subordinate clause in it has got its verb.
bool is_finished(const Sentence& sentence) {
    const auto verbs = std::ranges::count_if(sentence.tokens, &text::Token::is_finite_verb);
    // In "soil, plant breeding and tools", an item of a list can pass for a verb.
    const auto subject = std::span(sentence.tokens).first(sentence.main_verb().value_or(0));
    if (std::ranges::count(subject, ",", &text::Token::text) == 1 && subject.back().text == ",") return false;
    return sentence.is_clause() &&
           (!sentence.is_english() || verbs > std::ranges::count_if(sentence.tokens, opens_subclause));
}

/// "Neon, a rare gas, glows red" without what stands between subject and verb.
std::optional<Sentence> without_apposition(const Sentence& sentence) {
    const auto verb = sentence.main_verb();
    if (!sentence.is_english() || !verb || *verb < 4 || sentence.tokens[*verb - 1].text != ",") {
        return std::nullopt;
    }
    const auto before = std::span(sentence.tokens).first(*verb - 1);
    if (std::ranges::count(before, ",", &text::Token::text) != 1) return std::nullopt;
    const std::size_t comma = std::ranges::find(before, ",", &text::Token::text) - before.begin();
    const bool starts_with_subject = before.front().part == Part::determiner ||
                                     before.front().part == Part::adjective || is_noun(before.front());
    const std::string_view aside = sentence.text_of(comma + 1, *verb - 1);
    if (!starts_with_subject || qualifies(aside, sentence.idiom()) ||
        sentence.idiom().hedge.found_in(aside)) {
        return std::nullopt;
    }
    return Sentence(
        std::format("{} {}", sentence.text_of(0, comma), sentence.text_of(*verb, sentence.tokens.size())),
        sentence.language);
}

std::optional<Sentence> without_afterthought(const Sentence& sentence) {
    const auto match = sentence.idiom().afterthought.find(sentence.text);
    if (!match || qualifies(match->groups[0], sentence.idiom())) return std::nullopt;
    Sentence rest(sentence.text.substr(0, match->begin) + sentence.text.substr(match->end),
                  sentence.language);
    const bool closes_list = match->groups[0].starts_with(", as well as") && rest.text.contains(',');
    const bool is_whole = !closes_list && (!rest.is_english() || is_finished(rest)) &&
                          rest.words >= 2 * min_piece_words &&
                          rest.tokens[rest.tokens.size() - 2].part != Part::auxiliary;
    return is_whole ? std::optional(std::move(rest)) : std::nullopt;
}

/// Whether a subject comes at once, so that the words cannot be the last item of a list.
bool starts_with_clause(const Sentence& sentence) {
    const auto verb = sentence.main_verb();
    if (!verb || !sentence.is_clause()) return false;
    const auto before = std::span(sentence.tokens).first(*verb);
    const Part first = before.front().part;
    if (first == Part::subordinator || first == Part::preposition || before.front().tag == "WRB") {
        return std::ranges::contains(before, ",", &text::Token::text);
    }
    const bool is_subject = first != Part::verb && first != Part::auxiliary && first != Part::particle &&
                            !before.front().tag.starts_with('W');
    // In "and forages over a range", a verb can pass for a plural noun.
    const bool may_be_verb = before.size() > 1 && before[0].tag == "NNS" && !is_noun(before[1]);
    const auto opening = std::ranges::find_if(
        sentence.tokens, [](const text::Token& token) { return token.part != Part::adverb; });
    return is_subject && opening->part != Part::verb && !may_be_verb && before.size() <= 9 &&
           !std::ranges::contains(before, ",", &text::Token::text);
}

/// Whether an "and" after the clause might close a list.
bool may_run_into_list(const Sentence& clause) {
    return clause.text.find(',', clause.tokens[*clause.main_verb()].end) != std::string::npos;
}

/// The first of two statements, when the second cannot be made a sentence of its own.
std::optional<Sentence> first_statement(const Sentence& sentence) {
    static const Pattern second(R"(; |, (?:and|so that|for|just as) )");
    const Idiom& idiom = sentence.idiom();
    for (const Pattern::Match& match : second.find_all(sentence.text) | std::views::reverse) {
        Sentence first(as_sentence(sentence.text.substr(0, match.begin)), sentence.language);
        const Sentence rest(sentence.text.substr(match.end), sentence.language);
        if (first.words < 2 * min_piece_words || !is_finished(first) || rest.tokens.empty()) continue;
        const bool is_statement =
            (rest.tokens.front().is_finite_verb || starts_with_clause(rest)) && !may_run_into_list(first);
        const bool is_bound = idiom.condition.found_in(first.text) || idiom.negation.found_in(first.text) ||
                              idiom.limit.found_in(rest.text) || idiom.contrast.found_in(rest.text) ||
                              idiom.attribution.found_in(sentence.text);
        if (is_statement && !is_bound) return first;
    }
    return std::nullopt;
}

std::optional<std::pair<Piece, Piece>> split_at(const Piece& whole, const Pattern::Match& joint) {
    const Sentence& sentence = whole.sentence;
    const Idiom& idiom = sentence.idiom();
    const std::string_view mark = joint.groups[1];
    const std::string_view conjunction = joint.groups[2];
    const Sentence left(as_sentence(sentence.text.substr(0, joint.begin)), sentence.language);
    const Sentence right(as_sentence(sentence.text.substr(joint.end)), sentence.language);
    if (std::min(left.words, right.words) < min_piece_words || !is_finished(left) ||
        !starts_with_clause(right)) {
        return std::nullopt;
    }
    // After a dash or colon, "a war often called the worst" can pass for a clause.
    const bool is_announced = mark == ":" || mark == "—";
    if (is_announced && right.tokens[*right.main_verb()].tag == "VBD" && right.tokens.front().tag != "PRP") {
        return std::nullopt;
    }
    const bool is_reported = idiom.attribution.found_in(left.text);
    const bool is_in_scope = idiom.scope.found_in(left.text);
    const bool turns = idiom.contrast.found_in(conjunction);
    const bool may_be_list = !turns && may_run_into_list(left);
    if (is_reported && mark != ";") return std::nullopt;
    if (mark == "," && (is_in_scope || may_be_list || idiom.attribution.found_in(right.text))) {
        return std::nullopt;
    }

    // In "a man burns an ounce of fat; a horse burns ten", the second leaves out what the first said.
    const bool is_parallel = left.tokens[*left.main_verb()].lemma != "be" &&
                             right.terms.contains(left.tokens[*left.main_verb()].lemma);
    const bool keeps_conjunction =
        !conjunction.empty() && conjunction != "and" && conjunction != "for" && conjunction != "và";
    const std::size_t start = conjunction.data() - sentence.text.data();
    return std::pair(
        Piece{.sentence = left, .needs_previous = whole.needs_previous, .needs_next = turns || mark == ":"},
        Piece{.sentence = keeps_conjunction
                              ? Sentence(as_sentence(sentence.text.substr(start)), sentence.language)
                              : right,
              .needs_previous = is_reported || is_parallel ||
                                (is_in_scope && (is_announced || !conjunction.empty())) || mark == ":",
              .needs_next = whole.needs_next});
}

/// Parts at a semicolon, or else at the joint nearest the middle of a sentence that is long.
std::optional<std::pair<Piece, Piece>> split(const Piece& whole) {
    const Sentence& sentence = whole.sentence;
    std::vector<Pattern::Match> joints = sentence.idiom().joint.find_all(sentence.text);
    std::ranges::stable_sort(joints, {}, [&](const Pattern::Match& joint) {
        return std::pair(joint.groups[1] != ";",
                         std::abs(std::ssize(sentence.text) / 2 - static_cast<long>(joint.begin)));
    });
    for (const Pattern::Match& joint : joints) {
        if (joint.groups[1] != ";" && (sentence.words <= easy_words || sentence.is_question())) break;
        if (auto pieces = split_at(whole, joint)) return pieces;
    }
    return std::nullopt;
}

/// Captions and voices both take a comma or colon better than a dash between two words.
std::string without_dashes(std::string_view sentence) {
    static const Pattern announcing(
        R"(^([^—:]+)—(?!(?:and|but|or|which|who|so|not|as|for|that is|just|like|even|và|nhưng)\b)([^—:]+)$)");
    static const Pattern dash("—");
    return dash.replace_all(announcing.replace_all(sentence, "$1: $2"), ", ");
}

void add_pieces(Piece piece, std::vector<Piece>& pieces) {
    if (auto parts = split(piece)) {
        add_pieces(std::move(parts->first), pieces);
        add_pieces(std::move(parts->second), pieces);
        return;
    }
    static const Pattern other_name(
        R"(^[^,]+, (?:(?:also|often|sometimes|commonly|formerly|officially) )?(?:known as|called|derived from|from the|abbreviated|spelled) )");
    if (piece.sentence.words > easy_words + 2 || other_name.found_in(piece.sentence.text)) {
        if (auto shorter = without_apposition(piece.sentence)) piece.sentence = std::move(*shorter);
    }
    while (piece.sentence.words > easy_words + 3) {
        auto shorter = without_afterthought(piece.sentence);
        if (!shorter && piece.sentence.is_english()) shorter = first_statement(piece.sentence);
        if (!shorter) break;
        piece.sentence = std::move(*shorter);
        piece.is_trimmed = true;
    }
    pieces.push_back(std::move(piece));
}

}  // namespace

std::string as_sentence(std::string_view words) {
    static const Pattern own_case(R"((?-i)^\p{Ll}+\p{Lu})");
    std::string sentence = text::collapse_spaces(words);
    while (sentence.ends_with(',') || sentence.ends_with(';')) sentence.pop_back();
    if (!has_stop(sentence)) sentence += '.';
    return own_case.found_in(sentence) ? sentence : text::capitalised(sentence);
}

std::vector<Piece> edit_for_the_ear(std::string_view quote, std::string_view language,
                                    const Terms& short_names) {
    static const Pattern speech(R"((?:(?<!\S)["]|“)(?:[^"“” ]+ ){3})");
    static const Pattern dash(R"(:? ?— ?|(?<!\d) [–-] | [–-] (?!\d))");
    const Idiom& idiom = idiom_of(language);
    // Someone's own words are not edited, and neither is a language whose negations are unknown.
    std::string edited = without_brackets(quote, idiom, short_names);
    if (speech.found_in(edited) || !text::has_grammar(language)) {
        return {{Sentence(as_sentence(quote), language)}};
    }

    edited = dash.replace_all(edited, "—");
    if (Sentence(edited, language).words > easy_words) edited = without_dashed_aside(edited, idiom);
    for (const Rewrite& rewrite : idiom.plain_words) edited = rewrite.from.replace_all(edited, rewrite.to);

    std::vector<Piece> pieces;
    add_pieces({Sentence(as_sentence(edited), language)}, pieces);
    for (Piece& piece : pieces) {
        if (piece.sentence.text.contains("—")) {
            piece.sentence = Sentence(without_dashes(piece.sentence.text), language);
        }
    }
    return pieces;
}

}  // namespace rw::script
