#include "text/english/clause.hpp"

#include "text/english/affinity.hpp"
#include "text/word_list.hpp"

namespace rw::text::english {

using enum Tag;

ClauseState::Number ClauseState::number_of(const Word& word, Tag tag) {
    static const WordList singular("he she it this that each one another much something nothing everything");
    static const WordList plural("i you we they these those both many few several");
    if (tag == NN || singular.contains(word.key)) return Number::singular;
    if (tag == NNS || plural.contains(word.key)) return Number::plural;
    return tag == NNP && !word.key.ends_with('s') ? Number::singular : Number::either;
}

double ClauseState::agreement(Number subject, const Word& verb, Tag tag) {
    const bool clashes =
        (tag == VBZ && subject == Number::plural) || (tag == VBP && subject == Number::singular);
    // A verb that can be nothing else should not bend the words before it too far.
    return !clashes ? 0 : verb.readings.size() == 1 ? -2.5 : -4;
}

ClauseState::Governor ClauseState::governor_of(const Reading& verb) const {
    static const WordList two_objects(
        "call name give consider award grant offer show tell deem dub term elect appoint title");
    static const WordList causative("let make help see hear watch feel");
    static const WordList reporting(
        "say think believe know show suggest mean find hope argue claim suppose realize realise ensure "
        "estimate "
        "note report assume imagine agree predict prove");
    if (verb.tag == MD) return Governor::modal;
    if (verb.lemma == "be") return Governor::be;
    if (verb.lemma == "have") return Governor::have;
    if (verb.lemma == "do" && is_finite(verb.tag)) return Governor::do_verb;
    const bool is_perfect =
        governor_ == Governor::have || (anchor_ == CC && last_verb_ == VBN && governor_ != Governor::passive);
    if (verb.tag == VBN && !is_perfect && !two_objects.contains(verb.lemma) &&
        !reporting.contains(verb.lemma))
        return Governor::passive;
    if (causative.contains(verb.lemma)) return Governor::causative;
    return reporting.contains(verb.lemma) ? Governor::reporting : Governor::none;
}

bool ClauseState::expects_command() const {
    return !clause_.has_verb
               ? clause_.subject == Number::none && is_any(anchor_, {stop, colon, comma, CC, UH, open})
               : outer_waits_ && outer_subject_ == Number::none && anchor_ == comma;
}

double ClauseState::neighbour_score(Tag tag) const {
    double score = affinity(previous_, tag);
    if (previous_ != anchor_ && !is_adverb(tag)) {
        // An adverb lets a verb's or a determiner's demands through, but ends a noun phrase.
        const bool passes_through = !is_nominal(anchor_) || is_verb(tag);
        score += passes_through ? 0.6 * affinity(anchor_, tag) : 0;
    }
    if (previous_ == CC || previous_ == comma) {
        const bool is_parallel = (is_noun(tag) && is_noun(conjunct_)) || (tag == conjunct_ && tag != comma);
        score += !is_parallel ? 0 : previous_ == comma ? 0.4 : tag == conjunct_ ? 1.3 : 0.6;
    }
    if (is_verb(anchor_) && governor_ == Governor::be)
        score += is_adjective(tag) ? 1 : tag == NN || tag == RP ? -1 : 0;
    if (wants_noun_ && previous_ == JJ &&
        (is_any(tag, {stop, IN, TO, SUB, WDT, DT, close}) || is_finite(tag)))
        score -= 2;
    if (previous_ == VBN && governor_ == Governor::passive && is_any(tag, {DT, PRPS, PRP, NNP})) score -= 2;
    if (is_verb(anchor_) && governor_ == Governor::reporting && tag == SUB) score += 1.5;
    return score;
}

double ClauseState::take_finite_verb(const Word& word, Tag tag) {
    const bool follows_joint = is_any(anchor_, {CC, comma, colon});
    double score = 0;
    if (!clause_.has_verb && clause_.subject != Number::none) {
        score = 0.7 + agreement(clause_.subject, word, tag) - (anchor_ == CC ? 4 : 0);
    } else if (!clause_.has_verb) {
        static const WordList invertible("am is are was were do does did has have had 's");
        is_inverted_ = tag == MD || invertible.contains(word.key);
        score = is_inverted_ ? 0.5 : is_nominal(anchor_) ? -1.5 + agreement(last_noun_, word, tag) : -3;
    } else if (outer_waits_ && anchor_ != CC) {
        const bool has_own_subject = outer_subject_ == Number::none;
        clause_.subject = has_own_subject ? last_noun_ : outer_subject_;
        const bool is_ready = !has_own_subject || (!follows_joint && (may_restart_ || anchor_ == PRP));
        score = (is_ready ? 0.5 : -2) + agreement(clause_.subject, word, tag);
        outer_waits_ = false;
    } else if (follows_joint) {
        score = (tag == last_finite_ ? 1.7 : -1.2) - (anchor_ == CC ? 0 : 1) +
                agreement(clause_.subject, word, tag) / 2;
    } else {
        const bool is_expected = may_restart_ || anchor_ == PRP || governor_ == Governor::reporting;
        const double fit = agreement(last_noun_, word, tag);
        score = (is_clause_promised_                ? 1.8
                 : governor_ == Governor::reporting ? 0
                 : is_expected                      ? -1
                                                    : -3.5) +
                (in_prepositional_phrase_ ? fit / 2 - 0.5 : fit);
        if (may_restart_ && tag == last_finite_) score += 0.8;
        clause_.subject = last_noun_;
    }
    clause_.has_verb = true;
    last_finite_ = tag;
    return score;
}

double ClauseState::take_bare_verb() {
    if (anchor_ == TO || anchor_ == MD) return 0;
    if (expects_command()) {
        outer_waits_ = outer_waits_ && !clause_.has_verb;
        clause_.has_verb = true;
        last_finite_ = VB;
        return anchor_ == stop ? -0.8 : -1.5;
    }
    if (awaits_bare_verb() && (is_verb(anchor_) || is_inverted_))
        return is_verb(anchor_) && previous_ == anchor_ ? 0 : 2.5;
    if (anchor_ == CC || anchor_ == comma || anchor_ == colon)
        return last_verb_ == VB ? 1.6 : last_finite_ == MD ? -1 : -4;
    if (governor_ == Governor::causative && (is_nominal(anchor_) || is_verb(anchor_))) return 0.3;
    return governor_ == Governor::modal ? 0 : -6;
}

double ClauseState::take_participle(Tag tag) {
    const bool follows_auxiliary = is_verb(anchor_) || (is_inverted_ && is_nominal(anchor_));
    if (follows_auxiliary && governor_ == Governor::be) return tag == VBN ? 3.3 : 2;
    if (follows_auxiliary && governor_ == Governor::have && tag == VBN) return 4;
    if (anchor_ == CC) return last_verb_ == tag ? 0.8 : -0.7;
    // A name or a pronoun seldom has a participle hung on it without a comma.
    if (tag == VBN && !clause_.has_verb && !in_prepositional_phrase_ && (anchor_ == NNP || anchor_ == PRP))
        return -2;
    if (tag == VBG && !clause_.has_verb && clause_.subject == Number::none && !in_prepositional_phrase_) {
        clause_.subject = Number::either;
    }
    return 0;
}

double ClauseState::take_nominal(const Word& word, Tag tag) {
    static const WordList subject_pronouns("i he she we they");
    last_noun_ = number_of(word, tag);
    // "the arguments Wien made".
    may_restart_ = may_restart_ || (tag == NNP && previous_ == NNS);
    const bool is_subject = subject_pronouns.contains(word.key) || tag == EX;
    // A new subject after "and" leaves the clause before it without a verb.
    const bool abandons_clause =
        is_subject && word.key != "i" && anchor_ == CC && subject_is_joined_ && !clause_.has_verb;
    if (is_subject) in_prepositional_phrase_ = false;
    if (!clause_.has_verb && !in_prepositional_phrase_) {
        clause_.subject = subject_is_joined_ ? Number::either : last_noun_;
    }
    const bool clashes = wants_singular_ && tag == NNS;
    if (tag != NN && tag != NNP) wants_singular_ = false;
    return abandons_clause ? -3 : !clashes ? 0 : is_noun(previous_) ? -2.5 : -1.5;
}

double ClauseState::take_connective(const Word& word, Tag tag) {
    double score = 0;
    if (is_any(tag, {SUB, WDT, WP, WPS, WRB})) {
        const bool is_question = anchor_ == stop && tag != SUB && word.key != "when";
        if (!clause_.has_verb && !is_question && !outer_waits_) {
            outer_waits_ = true;
            outer_subject_ = clause_.subject;
        }
        const bool is_subject =
            (tag == WDT || tag == WP) && anchor_ != IN && !(is_question && word.key == "what");
        clause_ = {.subject = is_subject ? Number::either : Number::none, .is_subordinate = tag == SUB};
        in_prepositional_phrase_ = may_restart_ = is_clause_promised_ = subject_is_joined_ = false;
        governor_ = Governor::none;
    } else if (tag == stop || word.key == ";") {
        score = missing_verbs() * (tag == stop ? -3.5 : -1.5);
        *this = {};
    } else if (tag == IN) {
        in_prepositional_phrase_ = true;
    } else if (is_any(tag, {CC, comma, colon})) {
        if (tag == comma && clause_.is_subordinate && !clause_.has_verb && is_nominal(anchor_)) {
            score = -2;
            clause_.is_subordinate = false;
        }
        if (anchor_ != comma) conjunct_ = previous_;
        is_clause_promised_ = is_clause_promised_ || (tag == CC && anchor_ == comma && !is_in_list_);
        is_in_list_ = is_in_list_ || (tag == comma && may_restart_);
        may_restart_ = true;
        if (tag == CC && !clause_.has_verb && clause_.subject != Number::none) {
            subject_is_joined_ = true;
            clause_.subject = Number::either;
        }
        if (tag != CC) in_prepositional_phrase_ = !clause_.has_verb && clause_.subject != Number::none;
    }
    return score;
}

double ClauseState::advance(const Word& word, const Reading& reading) {
    static const WordList singular_determiners("a an each every another this that");
    static const WordList loose_counts("few hundred thousand million dozen many");
    const Tag tag = reading.tag;
    if (tag == quote) return 0;
    double score = neighbour_score(tag);
    if (is_verb(tag)) {
        const bool is_modifier = !is_finite(tag) && is_any(anchor_, {DT, PRPS, POS, JJ});
        const bool was_inverted = is_inverted_;
        const bool lacks_verb = was_inverted && awaits_bare_verb();
        score += is_finite(tag) ? take_finite_verb(word, tag) - (lacks_verb ? 3 : 0)
                 : tag == VB    ? take_bare_verb()
                                : take_participle(tag);
        if (!is_modifier) {
            governor_ = governor_of(reading);
            last_verb_ = tag;
            is_inverted_ = is_inverted_ && !was_inverted;
            // The object of "designed to hold water" is no subject.
            in_prepositional_phrase_ = !clause_.has_verb && (clause_.subject != Number::none || tag == VB);
            may_restart_ = is_clause_promised_ = is_in_list_ = wants_singular_ = false;
        }
    } else if (is_nominal(tag)) {
        score += take_nominal(word, tag);
    } else if (tag == DT || tag == PRPS) {
        wants_singular_ = singular_determiners.contains(word.key);
        if (is_nominal(anchor_)) {
            in_prepositional_phrase_ = in_prepositional_phrase_ && clause_.subject != Number::none;
            may_restart_ = true;
        }
    } else if (is_adjective(tag) || is_adverb(tag)) {
        wants_singular_ = wants_singular_ && !loose_counts.contains(word.key);
    } else {
        wants_singular_ = false;
        score += take_connective(word, tag);
    }
    wants_noun_ = is_any(tag, {DT, PRPS, POS}) || (wants_noun_ && tag == JJ);
    previous_ = tag;
    if (!is_adverb(tag)) anchor_ = tag;
    return score;
}

bool ClauseState::awaits_bare_verb() const {
    return governor_ == Governor::modal || governor_ == Governor::do_verb;
}

int ClauseState::missing_verbs() const {
    return int{!clause_.has_verb} + int{outer_waits_} + int{is_inverted_ && awaits_bare_verb()};
}

double ClauseState::closing_score() const {
    return previous_ == stop ? 0 : -0.5 * missing_verbs() + affinity(previous_, stop);
}

}  // namespace rw::text::english
