"""Whose result each number of a sentence is.

Each construction that ties a number to a party has a weight, and so has each pair of neighbouring numbers. The
assignment with the greatest sum wins. An owner is proved where a construction that states it wins by a margin.
"""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from extract.domain.names import name_key, tokens
from extract.domain.vocabulary import Vocabulary
from extract.interpret.prose.clauses import Parse, Role, starts_a_change
from extract.interpret.prose.parties import Sort
from extract.interpret.prose.terms import EDGE, NOMINAL, Part, Term, text_of
from extract.interpret.prose.topic import Topic, is_a_model, same_model
from extract.interpret.weights import TieWeight

_REACH = 7  # terms between a number and the party that tags it
_OFFERED = 3  # other models

Scores = dict[str, int]


class Link(NamedTuple):
    party: Term
    weight: int
    states: bool = False
    """The construction says in so many words that the number is this party's."""


class Owner(NamedTuple):
    model: str | None
    proved: bool
    words: str
    """What the choice rests on."""
    others: tuple[str, ...] = ()


class Owners:
    def __init__(self, parse: Parse, topic: Topic, words: Vocabulary) -> None:
        self._parse, self._topic, self._words = parse, topic, words
        self._parties = [party for party, sort in parse.sorts.items() if sort is not Sort.AUTHORS]
        self._roles = set(parse.roles.values())
        self._starts = [party.start for party in self._parties]
        self._respectively = words.respectively.search(parse.sentence) is not None
        self._of_conditions = any(_sets_a_condition(term, words) for term in parse.terms)
        self._numbers: list[Term] = []
        self._names: dict[Term, str | None] = {}
        for party in self._parties:
            self._names[party] = self._resolve(party)

    def of_sentence(self, term: Term) -> Owner:
        """The model that the clause of this term speaks of."""
        before, after = self._near(term)
        spoken_of = [party for party in (*before, *after) if self._parse.roles[party] is not Role.STANDARD]
        named = [party for party in spoken_of if is_a_model(party, self._parse)]
        if not named:
            return Owner(self._topic.model, proved=False, words="", others=self._others(self._topic.model, term, {}))
        alone = len({party.model for party in named}) == 1 and self._parse.sorts[named[0]] is Sort.MODEL
        return Owner(named[0].model, alone, named[0].text, self._others(named[0].model, term, {}))

    def of_numbers(self, numbers: list[Term]) -> list[Owner]:
        self._numbers = numbers
        links = [list(self._links(number, earlier)) for earlier, number in zip([EDGE, *numbers], numbers, strict=False)]
        scores: list[Scores] = []
        for number, its in zip(numbers, links, strict=True):
            scores.append(self._scores(number, its, scores[-1] if scores else {}))
        bonds = [self._bond(*each) for each in zip([EDGE, *numbers], numbers, links, strict=False)]
        totals = _best_totals(scores, bonds)
        return [self._owner(*each) for each in zip(numbers, links, totals, strict=True)]

    def baseline(self, number: Term, model: str | None) -> Owner:
        """The model that a change is measured from: the nearest standard of comparison."""
        before, after = self._near(number)
        tagged = [party for party in after[:1] if number.beyond(NOMINAL, _REACH).part is Part.COMPARISON]
        standards = [party for party in (*tagged, *before, *after) if self._parse.roles[party] is Role.STANDARD]
        if nearest := next((party for party in standards if self._names[party] != model), None):
            alone = len(self._parse.lists[nearest]) == 1 and (nearest in tagged or len(set(standards)) == 1)
            return Owner(self._names[nearest], alone and self._parse.sorts[nearest] is Sort.MODEL, nearest.text)
        return Owner(self._topic.standard if self._topic.standard != model else None, proved=False, words="")

    def _resolve(self, party: Term) -> str | None:
        """The name of whom the party stands for."""
        topic, sort = self._topic, self._parse.sorts[party]
        before, _ = self._near(party)
        models = [each for each in before if is_a_model(each, self._parse)]
        subject = next((each.model for each in models if self._parse.roles[each] is Role.SUBJECT), None)
        pair = [each.model or "" for each in models[1::-1]] if len(models) > 1 else topic.pair
        if sort in (Sort.MODEL, Sort.STRANGER, Sort.PEOPLE):
            return party.model or party.text
        if sort in (Sort.FORMER, Sort.LATTER) and pair:
            return pair[sort is Sort.LATTER]
        if sort is Sort.PREDECESSOR:
            return self._apposed(party) or topic.predecessor(subject or topic.model) or topic.standard or party.text
        if sort is Sort.UNNAMED and self._parse.roles[party] is not Role.SUBJECT:
            return self._apposed(party) or party.text
        if sort is Sort.PRONOUN:
            compared = self._parse.roles[party] is Role.STANDARD and party.word == "it"
            nearest = (each.model for each in models if compared == (self._parse.roles[each] is Role.STANDARD))
            return next(nearest, topic.standard) if compared else subject or next(nearest, topic.model)
        return subject if subject and topic.is_own(subject) else topic.own_model

    @staticmethod
    def _apposed(party: Term) -> str | None:
        """The name that explains a description: "its predecessor, Lumen 1", "the old model (Lumen 1)"."""
        following = party.aside[0] if party.aside else party.beyond((Part.COMMA,), 1)
        return following.model if following.after.part is not Part.VERB else None

    def _near(self, term: Term) -> tuple[list[Term], list[Term]]:
        """The parties before the term and after it, nearest first."""
        at = bisect_left(self._starts, term.start)
        return self._parties[max(at - _REACH, 0) : at][::-1], self._parties[at : at + _REACH]

    def _links(self, number: Term, earlier: Term) -> Iterator[Link]:
        yield from self._in_parallel(number)
        if not (number.quantity and number.quantity.signed and number.host):  # "ahead of A (+3%)" is not A's
            yield from self._tag_before(number)
        yield from self._tag_after(number)
        if (last := self._parse.lists[number][-1]) is not number:
            yield from (Link(link.party, TieWeight.SHARED_TAG) for link in self._tag_after(last))
        if number in self._parse.opposed:
            yield from self._by_standard(number)
        elif not self._echoed(number):
            yield from self._by_clause(number, earlier)

    def _in_parallel(self, number: Term) -> Iterator[Link]:
        """A list of parties as long as the number's own list pairs them off, unless a list of names does too."""
        parse = self._parse
        numbers = self._numbers if self._respectively and len(parse.lists[number]) == 1 else parse.lists[number]
        before, after = self._near(numbers[0])
        tagged = numbers[-1].beyond((*NOMINAL, Part.PREPOSITION), _REACH)
        options = [party for party in (tagged, *before, *after) if len(parse.lists.get(party, ())) == len(numbers) > 1]
        if party := next((party for party in options if party in self._names), None):
            named = any(len(items) == len(numbers) for items in parse.name_lists)
            stated = (
                not named
                and numbers is not self._numbers
                and (self._respectively or parse.roles[party] is Role.SUBJECT)
            )
            weight = TieWeight.RESPECTIVELY if stated else TieWeight.PARALLEL
            compared = parse.roles[party] is Role.STANDARD and party is not tagged
            if not compared or number in parse.opposed or number.host or (self._respectively and not named):
                at = bisect_left(numbers, number.start, key=lambda term: term.start)
                yield Link(parse.lists[party][at], weight, stated and not compared)

    def _tag_before(self, number: Term) -> Iterator[Link]:
        """ "A: 85%", "A's score of 85%", "A, at 85%", "A (85%)"."""
        parse = self._parse
        lead = number.back((*NOMINAL, Part.PREPOSITION, Part.COLON), _REACH)
        party = [number, *lead][-1].before
        if party.part is Part.COMMA and [term.word for term in lead[-1:]] == ["at"]:
            party = party.before
        if party in self._names:
            first, plain = lead[-1] if lead else EDGE, not any(term.part is Part.NAME for term in lead)
            compared = parse.roles[party] is Role.STANDARD
            if first.part is Part.POSSESSIVE or (first.part is Part.COLON and not compared):
                yield Link(party, TieWeight.TAG, states=len(parse.lists[party]) == 1 or first.part is Part.POSSESSIVE)
            elif plain and len(lead) <= 3 and (not lead or lead[0].word in ("of", "at")):
                yield Link(party, TieWeight.APPOSITION)
        elif number.host and (party := _party_hosting(number.host)) in self._names:
            others = [term for term in number.host.aside if term.quantity and term is not number]
            paired = any(term in parse.opposed for term in number.host.aside[: _REACH * 2])
            named_within = any(term.model for term in number.host.aside[: _REACH * 2])
            if not ((paired and parse.roles[party] is not Role.SUBJECT) or number in parse.opposed or named_within):
                alone = party is number.host and not lead and number.before is EDGE
                yield Link(party, TieWeight.TAG if alone else TieWeight.APPOSITION, states=alone and not others)

    def _tag_after(self, number: Term) -> Iterator[Link]:
        """ "85% for A", "5% of A's replies", "85% (A)"."""
        parse = self._parse
        if number.aside and (inner := number.aside[-1]) in self._names and len(number.aside) <= 2:
            yield Link(inner, TieWeight.TAG, states=parse.roles[inner] is not Role.STANDARD)
        target = number.beyond((*NOMINAL, Part.PREPOSITION), _REACH)
        if target.word == "against" and target.after.model and not (parse.subject_of(number) or EDGE).model:
            yield Link(target.after, TieWeight.LOOSE_TAG)  # an attack's success is its target's result
        path = number.ahead((*NOMINAL, Part.PREPOSITION, Part.RELATIVE, Part.VERB), _REACH)
        party = [number, *path][-1].after
        joint = party.behind(NOMINAL, 3)
        if party not in self._names or joint not in path or parse.roles[party] is Role.STANDARD:
            return
        if joint.word not in self._words.owner_prepositions and joint.word != "that":
            return
        if parse.sorts[party] is Sort.INSTRUMENT or (joint.word == "of" and not party.model):
            return
        plain = party.before is joint or party.before.part is Part.ARTICLE
        direct = joint.word == "for" or (len(path) <= 2 and joint.word != "of" and number in parse.opposed)
        alone = len(parse.lists[party]) == 1 and joint.word not in ("that", "on", "in")
        yield Link(party, TieWeight.TAG if direct else TieWeight.LOOSE_TAG, states=plain and alone)

    def _by_standard(self, number: Term) -> Iterator[Link]:
        before, after = self._near(number)
        if starts_a_change(number):  # not "rose from 5% to 9%, which matches A"
            after = [party for party in after if self._words.versus.make_up(party.behind(NOMINAL, 3).text)]
        standards = [party for party in (*before, *after) if self._parse.roles[party] is Role.STANDARD]
        listed = [party for party in before[:1] if len(self._parse.lists[party]) > 1]  # "A and B differ (5% vs 9%)"
        yield from (Link(party, TieWeight.STANDARD) for party in (standards or listed)[:1])

    def _by_clause(self, number: Term, earlier: Term) -> Iterator[Link]:
        """The clause's subject; failing one, a party that it names otherwise, or the subject of the clause before."""
        parse = self._parse
        clause, subject = parse.clauses[number], parse.subject_of(number)
        before, after = self._near(number)
        if subject in self._names and subject:
            first = (
                parse.clauses.get(earlier) is not clause or earlier.start < subject.start or earlier in parse.opposed
            )
            vague = parse.sorts[subject] in (Sort.PRONOUN, Sort.UNNAMED, Sort.INSTRUMENT)
            weight = TieWeight.REFERENCE if vague else TieWeight.SUBJECT if first else TieWeight.GAPPED_SUBJECT
            since = [
                party for party in before if party.start > subject.start and parse.sorts[party] is not Sort.PRONOUN
            ]
            yield Link(subject, weight, states=not since and len(parse.lists.get(subject, ())) == 1)
            if not vague:
                return
        for party in before[:1]:
            if (
                parse.roles[party] is Role.OBJECT
                and parse.clauses[party] is clause
                and party.start > earlier.start
                and party.host is number.host
            ):
                joint = party.behind((Part.ARTICLE,), 1).word
                plain = joint in ("for", "of") and party.after.part in (Part.VERB, Part.COMMA) and not subject
                if parse.sorts[party] is not Sort.PEOPLE or joint == "for":
                    yield Link(party, TieWeight.OBJECT, states=plain and len(before) == 1)
        if subject not in self._names:
            subjects = [party for party in (*before, *after) if parse.roles[party] is Role.SUBJECT and not party.host]
            own = [party for party in subjects if parse.clauses[party] is clause]
            yield from (Link(party, TieWeight.REFERENCE) for party in (own or subjects)[:1])

    def _scores(self, number: Term, links: list[Link], earlier: Scores) -> Scores:
        """The weight of the number's best tie to each name that it may belong to."""
        offers = [(self._names[link.party], link.weight) for link in links]
        if (
            number in self._parse.opposed
            and len(self._numbers) > 1
            and not (self._of_conditions or Role.STANDARD in self._roles)
        ):
            offers.append((self._topic.standard, TieWeight.EARLIER_STANDARD))
        offers += [(self._topic.model, TieWeight.TOPIC), *((name, 0) for name in _ranked(earlier)[:_OFFERED])]
        scores: Scores = {}
        for name, weight in sorted(offers, key=lambda offer: -offer[1]):
            if name and not any(same_model(name, other) for other in scores):
                scores[name] = weight
        return scores

    def _bond(self, earlier: Term, number: Term, links: list[Link]) -> int:
        """What it adds to an assignment that the number has the same owner as the one before."""
        opposed = self._parse.opposed
        if any(link.weight >= TieWeight.PARALLEL for link in links):
            return 0
        if (earlier in opposed) != (number in opposed):
            return TieWeight.CONTRAST if number in opposed or number.behind(NOMINAL, 2).word == "to" else 0
        echoed = self._echoed(number)
        if echoed and echoed in (earlier, self._echoed(earlier)):
            return TieWeight.ECHO
        return TieWeight.RUN if self._parse.clauses.get(earlier) is self._parse.clauses[number] else 0

    def _echoed(self, number: Term) -> Term | None:
        """The number that this one restates or breaks down in a bracket: "16/45 problems (36%)"."""
        if not number.host or (self._parse.subject_of(number) or EDGE).host is number.host:
            return None
        hosts = number.host, number.host.behind((*NOMINAL, Part.PREPOSITION), 3)
        return next((term for term in hosts if term.quantity), None)

    def _owner(self, number: Term, links: list[Link], totals: Scores) -> Owner:
        if not totals:
            return Owner(None, proved=False, words="")
        best, *rest = _ranked(totals)
        its = [link for link in links if same_model(self._names[link.party] or "", best)]
        link = max(its, key=lambda link: (link.states, link.weight), default=None)
        leads = not rest or totals[best] - totals[rest[0]] >= TieWeight.MARGIN
        proved = bool(link and link.states and leads and self._is_one_model(link.party))
        words = self._parse.between(*sorted((link.party, number), key=lambda term: term.start)) if link else ""
        return Owner(best, proved, words, () if proved else self._others(best, number, totals))

    def _is_one_model(self, party: Term) -> bool:
        """Whether it names a known model, and not a family or a thing of it: "the Lumen 2 models", "its grader"."""
        nouns = text_of(party.ahead(NOMINAL, 3))
        several = self._words.unnamed_models.search(nouns) and party.after.word != "model"
        qualified = party.behind((Part.WORD,), 1).part is Part.ARTICLE and party.before.part is Part.WORD
        in_full = self._parse.sorts[party] is Sort.MODEL and len(tokens(party.text)) > 1
        return in_full and not (several or qualified or self._words.instruments.search(nouns))

    def _others(self, model: str | None, term: Term, totals: Scores) -> tuple[str, ...]:
        before, after = self._near(term)
        ranked = _ranked(totals)
        options = (*ranked, *(party.model for party in (*before, *after)), self._topic.standard, *self._topic.subjects)
        others = {name_key(name): name for name in options if name and not same_model(name, model or "")}
        return tuple(others.values())[:_OFFERED]


def _sets_a_condition(term: Term, words: Vocabulary) -> bool:
    """Whether it opens a phrase such as "with tools", so that a contrast may be between two runs of one model."""
    if term.part is not Part.PREPOSITION or term.word not in words.settings:
        return False
    return term.before.part is Part.COMPARISON or words.conditions.search(text_of(term.ahead(NOMINAL, 3))) is not None


def _party_hosting(host: Term) -> Term:
    """The party that a bracket belongs to, in "A (85%)" and "A's score (85%)"."""
    return host.behind((Part.WORD, Part.POSSESSIVE), 2) if host.part is Part.WORD else host


def _ranked(scores: Scores) -> list[str]:
    return sorted(scores, key=lambda name: -scores[name])


def _best_totals(scores: list[Scores], bonds: list[int]) -> list[Scores]:
    """For each number and name, the sum of the best whole assignment that gives the number to that name."""

    def sweep(steps: list[Scores], bonds: list[int]) -> list[Scores]:
        """The best sum of all earlier steps, for each name at each step."""
        sums: list[Scores] = []
        reached: Scores = {}
        for step, bond in zip(steps, bonds, strict=True):
            sums.append(
                {n: max((t + bond * same_model(n, last) for last, t in reached.items()), default=0) for n in step}
            )
            reached = {name: sums[-1][name] + step[name] for name in step}
        return sums

    forward, backward = sweep(scores, bonds), sweep(scores[::-1], [0, *bonds[:0:-1]][: len(scores)])[::-1]
    return [
        {name: ahead[name] + own[name] + behind[name] for name in own}
        for ahead, own, behind in zip(forward, scores, backward, strict=True)
    ]
