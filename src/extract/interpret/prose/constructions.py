"""The constructions that tie a number to a party: parallel lists, tags, comparisons and clauses."""

from collections.abc import Iterator
from typing import NamedTuple

from extract.domain.vocabulary import Vocabulary
from extract.interpret.prose.clauses import ClauseRole, Parse, starts_a_change
from extract.interpret.prose.possible_owners import Sort
from extract.interpret.prose.pronouns import Pronouns
from extract.interpret.prose.terms import EDGE, NOMINAL, PREPOSITIONAL, Part, Term, place_in
from extract.interpret.weights import TieWeight

_REACH = 7  # terms between a number and the party that tags it
_VAGUE = (Sort.PRONOUN, Sort.UNNAMED, Sort.INSTRUMENT)


class Tie(NamedTuple):
    party: Term
    weight: int
    states: bool = False
    """The construction says in so many words that the number is this party's."""


class Constructions:
    """Finds the ties of the results of one sentence."""

    def __init__(self, parse: Parse, pronouns: Pronouns, numbers: list[Term], words: Vocabulary) -> None:
        self._parse, self._pronouns, self._numbers, self._words = parse, pronouns, numbers, words
        self._respectively = words.respectively.search(parse.sentence) is not None

    def of(self, number: Term, earlier: Term) -> list[Tie]:
        """Every tie of the number, which follows the result `earlier`."""
        ties = [*self._in_parallel(number), *self._tag_before(number), *self._tag_after(number)]
        if (last := self._parse.lists[number][-1]) is not number:
            ties += [Tie(tie.party, TieWeight.SHARED_TAG) for tie in self._tag_after(last)]
        if number in self._parse.opposed:
            ties += self._by_standard(number)
        elif not self._parse.echoed(number):
            ties += self._by_clause(number, earlier)
        return [tie for tie in ties if tie.party in self._pronouns.names]

    def _in_parallel(self, number: Term) -> Iterator[Tie]:
        """The tie in "A and B score 1% and 2%". It states nothing if a list of evaluations is as long."""
        parse = self._parse
        listed = len(parse.lists[number]) > 1
        numbers = self._numbers if self._respectively and not listed else parse.lists[number]
        tag = numbers[-1].beyond(PREPOSITIONAL, _REACH)
        options = (each for each in (tag, *self._pronouns.around(numbers[0])) if each in parse.roles)
        if party := next((each for each in options if len(parse.lists[each]) == len(numbers) > 1), None):
            rivalled = any(len(names) == len(numbers) for names in parse.name_lists)
            paired = not rivalled and (self._respectively or parse.roles[party] is ClauseRole.SUBJECT)
            compared = parse.roles[party] is ClauseRole.STANDARD and party is not tag
            if not compared or paired or number in parse.opposed or number.host:
                weight = TieWeight.RESPECTIVELY if paired and listed else TieWeight.PARALLEL
                yield Tie(parse.lists[party][place_in(numbers, number)], weight, paired and listed and not compared)

    def _tag_before(self, number: Term) -> Iterator[Tie]:
        """The tie in "A: 85%", "A's score of 85%" and "A, at 85%"."""
        lead = number.back((*PREPOSITIONAL, Part.COLON), _REACH)
        first = [number, *lead][-1]
        party = first.behind((Part.COMMA,), 1) if first.word == "at" else first.before
        if party not in self._pronouns.names:
            yield from self._bracket(number)
        elif first.part is Part.POSSESSIVE:
            yield Tie(party, TieWeight.TAG, states=True)
        elif first.part is Part.COLON and self._parse.roles[party] is not ClauseRole.STANDARD:
            yield Tie(party, TieWeight.TAG, states=len(self._parse.lists[party]) == 1)
        elif not lead or (lead[0].word in ("of", "at") and first in number.back((Part.WORD, Part.PREPOSITION), 3)):
            yield Tie(party, TieWeight.APPOSITION)

    def _bracket(self, number: Term) -> Iterator[Tie]:
        """The tie in "A (85%)" and "A's score (85%)"; none in "ahead of A (+3%)" or "ahead of A (9% vs. 6%)"."""
        parse, host = self._parse, number.host or EDGE
        party = host.behind((Part.WORD, Part.POSSESSIVE), 2) if host.part is Part.WORD else host
        aside = host.aside[: 2 * _REACH]
        paired = parse.roles.get(party) is not ClauseRole.SUBJECT and not parse.opposed.isdisjoint(aside)
        signed = number.quantity and number.quantity.signed
        if not (paired or signed or number in parse.opposed or any(term.model for term in aside)):
            direct = party is host and number.before is EDGE
            alone = not any(term.quantity for term in aside[1:])
            yield Tie(party, TieWeight.TAG if direct else TieWeight.APPOSITION, states=direct and alone)

    def _tag_after(self, number: Term) -> Iterator[Tie]:
        """The tie in "85% for A", "5% of A's replies", "85% (A)" and "attacks succeed in 5% against A"."""
        parse = self._parse
        if 0 < len(number.aside) <= 2:
            yield Tie(
                number.aside[-1], TieWeight.TAG, states=parse.roles.get(number.aside[-1]) is not ClauseRole.STANDARD
            )
        target = number.beyond(PREPOSITIONAL, _REACH)
        if target.word == "against" and target.after.model and not (parse.subject_of(number) or EDGE).model:
            yield Tie(target.after, TieWeight.LOOSE_TAG)
        path = number.ahead((*PREPOSITIONAL, Part.RELATIVE, Part.VERB), _REACH)
        party = [number, *path][-1].after
        joint = party.behind(NOMINAL, 3)
        owns = joint in path and joint.word in self._words.owner_prepositions and (party.model or joint.word != "of")
        if (
            owns
            and parse.roles.get(party, ClauseRole.STANDARD) is not ClauseRole.STANDARD
            and not parse.is_an_instrument(party)
        ):
            direct = joint.word == "for" or (len(path) <= 2 and joint.word != "of" and number in parse.opposed)
            loose = joint.word in ("that", "on", "in") or (joint.word == "from" and joint is number.after)
            alone = party.behind((Part.ARTICLE,), 2) is joint and len(parse.lists[party]) == 1
            yield Tie(party, TieWeight.TAG if direct else TieWeight.LOOSE_TAG, states=alone and not loose)

    def _by_standard(self, number: Term) -> list[Tie]:
        """The tie of the second number in "A beats B (9% vs. 6%)" and "A and B differ (9% vs. 6%)"."""
        standards = self._pronouns.around(number, ClauseRole.STANDARD)
        if starts_a_change(number):  # "rose from 5% to 9%, which matches A" does not say that A had 5%
            versus = (each for each in standards if self._words.versus.make_up(each.behind(NOMINAL, 3).text))
            standards = [*(each for each in standards if each.start < number.start), *versus]
        listed = [party for party in self._pronouns.before(number)[:1] if len(self._parse.lists[party]) > 1]
        return [Tie(party, TieWeight.STANDARD) for party in (standards or listed)[:1]]

    def _by_clause(self, number: Term, earlier: Term) -> Iterator[Tie]:
        """The tie to the clause's subject; failing one, to its object, or to the subject of another clause."""
        parse, clause = self._parse, self._parse.clauses[number]
        subject, before = parse.subject_of(number), self._pronouns.before(number)
        if subject and subject in self._pronouns.names and parse.sorts[subject] not in _VAGUE:
            gapped = parse.clauses.get(earlier) is clause and earlier.start > subject.start
            others = any(each.start > subject.start and parse.sorts[each] is not Sort.PRONOUN for each in before)
            weight = TieWeight.GAPPED_SUBJECT if gapped and earlier not in parse.opposed else TieWeight.SUBJECT
            yield Tie(subject, weight, states=not others and len(parse.lists[subject]) == 1)
            return
        for party in before[:1]:  # "for A, the rate is 5%"
            joint = party.behind((Part.ARTICLE,), 1).word
            free = parse.clauses[party] is clause and party.start > earlier.start and party.host is number.host
            if free and parse.roles[party] is ClauseRole.OBJECT and (party.model or joint == "for"):
                plain = joint in ("for", "of") and party.after.part in (Part.VERB, Part.COMMA)
                yield Tie(party, TieWeight.OBJECT, states=plain and not subject and len(before) == 1)
        subjects = [party for party in self._pronouns.around(number, ClauseRole.SUBJECT) if not party.host]
        own = [subject] if subject in self._pronouns.names else [it for it in subjects if parse.clauses[it] is clause]
        yield from (Tie(party, TieWeight.REFERENCE) for party in (own or subjects)[:1] if party)
