"""Whose result each number of a sentence is.

Each tie of a number to a party has a weight, and so has each pair of neighbouring numbers that share an owner. The
assignment with the greatest sum wins. An owner is proved where a tie that states it wins by a margin.
"""

from itertools import pairwise
from typing import NamedTuple

from extract.domain.names import name_key, tokens
from extract.domain.vocabulary import Vocabulary
from extract.interpret.prose.clauses import ClauseRole, Parse
from extract.interpret.prose.constructions import Constructions, Tie
from extract.interpret.prose.possible_owners import Sort
from extract.interpret.prose.pronouns import Pronouns
from extract.interpret.prose.terms import EDGE, NOMINAL, Part, Term, text_of
from extract.interpret.prose.topic import Topic, same_model
from extract.interpret.weights import TieWeight

_OFFERED = 3  # other models
_REACH = 7  # terms between a change and its baseline

Scores = dict[str, int]


class Owner(NamedTuple):
    model: str | None
    proved: bool = False
    words: str = ""
    """The part of the sentence that the choice rests on."""
    others: tuple[str, ...] = ()


class Owners:
    def __init__(self, parse: Parse, topic: Topic, words: Vocabulary) -> None:
        self._parse, self._topic, self._words = parse, topic, words
        self._pronouns = Pronouns(parse, topic, words)

    def of_numbers(self, numbers: list[Term]) -> list[Owner]:
        pairs = list(pairwise([EDGE, *numbers]))
        finder = Constructions(self._parse, self._pronouns, numbers, self._words)
        ties = [finder.of(number, earlier) for earlier, number in pairs]
        standard = self._topic.standard if len(numbers) > 1 and not self._has_its_own_contrast() else None
        scores: list[Scores] = [{}]
        for number, its in zip(numbers, ties, strict=True):
            scores.append(self._scores(its, standard if number in self._parse.opposed else None, scores[-1]))
        bonds = [self._bond(*pair, its) for pair, its in zip(pairs, ties, strict=True)]
        return [self._owner(*each) for each in zip(numbers, ties, _best_totals(scores[1:], bonds), strict=True)]

    def of_clause(self, term: Term) -> Owner:
        """The model that the clause of this term speaks of."""
        named = [
            each
            for each in self._pronouns.around(term, ClauseRole.SUBJECT, ClauseRole.OBJECT)
            if self._parse.is_a_model(each)
        ]
        model, words = (named[0].model, named[0].text) if named else (self._topic.model, "")
        alone = len({each.model for each in named}) == 1 and self._parse.sorts[named[0]] is Sort.MODEL
        return Owner(model, alone, words, self._others(model, term, {}))

    def baseline(self, number: Term, model: str | None) -> Owner:
        """The model that a change is measured from: the one in "5% fewer than A", or else the nearest standard."""
        parse, names = self._parse, self._pronouns.names
        tag = self._pronouns.after(number)[:1] if number.beyond(NOMINAL, _REACH).part is Part.COMPARISON else []
        standards = self._pronouns.around(number, ClauseRole.STANDARD)
        if nearest := next((each for each in tag + standards if each in standards and names[each] != model), None):
            alone = len(parse.lists[nearest]) == 1 and (nearest in tag or len(standards) == 1)
            return Owner(names[nearest], alone and parse.sorts[nearest] is Sort.MODEL, nearest.text)
        return Owner(self._topic.standard if self._topic.standard != model else None)

    def _has_its_own_contrast(self) -> bool:
        """Whether the sentence names a standard, or a condition ("with tools") that two runs may differ in."""
        settings = (term for term in self._parse.terms if term.word in self._words.settings)
        return ClauseRole.STANDARD in self._parse.roles.values() or any(
            term.before.part is Part.COMPARISON or self._words.conditions.search(text_of(term.ahead(NOMINAL, 3)))
            for term in settings
        )

    def _scores(self, ties: list[Tie], standard: str | None, earlier: Scores) -> Scores:
        """The weight of a number's best tie to each name that it may belong to."""
        offers = [(self._pronouns.names[tie.party], tie.weight) for tie in ties]
        offers += [(standard, TieWeight.EARLIER_STANDARD), (self._topic.model, TieWeight.TOPIC)]
        offers += [(name, 0) for name in _ranked(earlier)[:_OFFERED]]
        scores: Scores = {}
        for name, weight in sorted(offers, key=lambda offer: -offer[1]):
            if name and not any(same_model(name, other) for other in scores):
                scores[name] = weight
        return scores

    def _bond(self, earlier: Term, number: Term, ties: list[Tie]) -> int:
        """What it adds to an assignment that the number has the same owner as the one before."""
        parse, echoed = self._parse, self._parse.echoed(number)
        if any(tie.weight >= TieWeight.PARALLEL for tie in ties):
            return 0
        if (earlier in parse.opposed) != (number in parse.opposed):
            return TieWeight.CONTRAST if number in parse.opposed or number.behind(NOMINAL, 2).word == "to" else 0
        if echoed and echoed in (earlier, parse.echoed(earlier)):
            return TieWeight.ECHO
        return TieWeight.RUN if parse.clauses.get(earlier) is parse.clauses[number] else 0

    def _owner(self, number: Term, ties: list[Tie], totals: Scores) -> Owner:
        if not totals:
            return Owner(None)
        best, *rest = _ranked(totals)
        its = [tie for tie in ties if same_model(self._pronouns.names[tie.party] or "", best)]
        tie = max(its, key=lambda tie: (tie.states, tie.weight), default=None)
        leads = not rest or totals[best] - totals[rest[0]] >= TieWeight.MARGIN
        proved = bool(tie and tie.states and leads and self._is_one_model(tie.party))
        words = self._parse.between(*sorted((tie.party, number), key=lambda term: term.start)) if tie else ""
        return Owner(best, proved, words, self._others(best, number, totals))

    def _is_one_model(self, party: Term) -> bool:
        """Whether it is a known model as it stands, unlike "the A models", "a fine-tuned A" and "A's grader"."""
        words, nouns = self._words, text_of(party.ahead(NOMINAL, 3))
        several = words.unnamed_models.search(nouns) and party.after.word != "model"
        adjective = party.before.part is Part.WORD and not words.openers.make_up(party.before.text)
        qualified = adjective and party.before.before.part in (Part.ARTICLE, Part.EDGE)
        in_full = self._parse.sorts[party] is Sort.MODEL and len(tokens(party.text)) > 1
        return in_full and not (several or qualified or words.instruments.search(nouns))

    def _others(self, model: str | None, term: Term, totals: Scores) -> tuple[str, ...]:
        """The models that the term may be of instead, the likeliest first."""
        named = (party.model for party in self._pronouns.around(term))
        options = (*_ranked(totals), *named, self._topic.standard, *self._topic.subjects)
        others = {name_key(name): name for name in options if name and not same_model(name, model or "")}
        return tuple(others.values())[:_OFFERED]


def _ranked(scores: Scores) -> list[str]:
    return sorted(scores, key=lambda name: -scores[name])


def _best_totals(scores: list[Scores], bonds: list[int]) -> list[Scores]:
    """For each number and name, the sum of the best whole assignment that gives the number to that name."""
    before, after = _best_before(scores, bonds), _best_before(scores[::-1], [0, *bonds[:0:-1]])[::-1]
    return [
        {name: earlier[name] + own[name] + later[name] for name in own}
        for earlier, own, later in zip(before, scores, after, strict=True)
    ]


def _best_before(scores: list[Scores], bonds: list[int]) -> list[Scores]:
    """For each number and name, the best sum of the numbers before it and of its bond to the last of them."""
    sums: list[Scores] = []
    reached: Scores = {}
    for own, bond in zip(scores, bonds, strict=True):
        ways = {name: [total + bond * same_model(name, last) for last, total in reached.items()] for name in own}
        sums.append({name: max(totals, default=0) for name, totals in ways.items()})
        reached = {name: sums[-1][name] + own[name] for name in own}
    return sums
