#pragma once

#include "text/english/readings.hpp"

namespace rw::text::english {

/// What a reader keeps in mind partway through a sentence: just enough to tell that "flows" must be the
/// verb in "the water flows", and cannot be in "the water flows are strong".
class ClauseState {
public:
    /// Moves past one word, and returns how well that reading of it fits.
    double advance(const Word& word, const Reading& reading);
    /// How well the sentence could end here. A heading, which has no full stop, may do without a verb.
    double closing_score() const;
    /// Whether a bare verb at this point would be a command.
    bool expects_command() const;

    bool operator==(const ClauseState&) const = default;

private:
    enum class Number : unsigned char { none, singular, plural, either };
    /// What the last verb leads one to expect.
    enum class Governor : unsigned char { none, modal, do_verb, have, be, causative, reporting, passive };

    struct Clause {
        Number subject = Number::none;
        bool has_verb = false;
        bool is_subordinate = false;

        bool operator==(const Clause&) const = default;
    };

    static Number number_of(const Word& word, Tag tag);
    static double agreement(Number subject, const Word& verb, Tag tag);
    Governor governor_of(const Reading& verb) const;

    bool awaits_bare_verb() const;
    int missing_verbs() const;
    double neighbour_score(Tag tag) const;
    double take_finite_verb(const Word& word, Tag tag);
    double take_bare_verb();
    double take_participle(Tag tag);
    double take_nominal(const Word& word, Tag tag);
    double take_connective(const Word& word, Tag tag);

    Clause clause_;
    /// The subject of an outer clause that still waits for its verb.
    Number outer_subject_ = Number::none;
    bool outer_waits_ = false;
    bool in_prepositional_phrase_ = false;
    /// A comma or conjunction since the last verb means that another clause may have begun.
    bool may_restart_ = false;
    /// ", and" has come, and was not the end of a list.
    bool is_clause_promised_ = false;
    bool is_in_list_ = false;
    bool subject_is_joined_ = false;
    /// The phrase began with "a", "each" or the like, and its noun is still to come.
    bool wants_singular_ = false;
    /// A determiner has come, and only adjectives since.
    bool wants_noun_ = false;
    /// An auxiliary came before its subject, as in a question.
    bool is_inverted_ = false;
    Governor governor_ = Governor::none;
    Number last_noun_ = Number::none;
    Tag previous_ = Tag::stop;
    /// The last tag that was not an adverb's.
    Tag anchor_ = Tag::stop;
    /// The tag before the last comma or conjunction.
    Tag conjunct_ = Tag::stop;
    Tag last_verb_ = Tag::stop;
    Tag last_finite_ = Tag::stop;
};

}  // namespace rw::text::english
