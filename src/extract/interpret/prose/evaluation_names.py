"""Which evaluation each number of a sentence is of, where the sentence names one."""

from bisect import bisect_left
from typing import NamedTuple

from extract.domain.names import is_coined
from extract.domain.vocabulary import Vocabulary
from extract.interpret.prose.clauses import Parse, starts_a_change
from extract.interpret.prose.terms import EDGE, PREPOSITIONAL, Part, Term, place_in, text_of

_REACH = 6  # terms


class Title(NamedTuple):
    """Words that name an evaluation."""

    text: str
    terms: tuple[Term, ...]
    plain: bool
    """They can be nothing else, such as a category or an organisation."""


class NamedEvaluation(NamedTuple):
    title: Title
    stated: bool
    """The sentence ties the title to this very number."""


class Titles:
    """The names of evaluations in one sentence."""

    def __init__(self, parse: Parse, words: Vocabulary) -> None:
        self._parse, self._words = parse, words
        self._at: dict[Term, Title] = {}
        for term in parse.terms:
            if term not in self._at and (title := self._title(term)):
                self._at.update(dict.fromkeys(title.terms, title))
        self.all = list(dict.fromkeys(self._at.values()))

    def __contains__(self, term: Term) -> bool:
        return term in self._at

    def _title(self, term: Term) -> Title | None:
        if term.part is Part.NAME and self._may_be_a_name(term.text):
            return self._proper(term)
        if term.part in (Part.WORD, Part.NAME) and term.behind((Part.ARTICLE,), 2).word in (
            "on",
            "in",
            "for",
            "across",
        ):
            return self._described(term)
        return None

    def _may_be_a_name(self, text: str) -> bool:
        words = self._words
        known = (words.measures, words.conditions, words.other_capitals, words.evaluation_nouns)
        return not (words.cross_references.pattern.match(text) or any(each.make_up(text) for each in known))

    def _proper(self, name: Term) -> Title | None:
        """A coined name, or one in capitals that follows "on" or is called an evaluation: "the Swan Arena test"."""
        terms = [name]
        while terms[-1].after.part is Part.AND and terms[-1].after.after.part is Part.NAME and len(terms) < _REACH:
            if is_coined(terms[-1].text) or is_coined(terms[-1].after.after.text):
                break
            terms += [terms[-1].after, terms[-1].after.after]
        nouns = terms[-1].ahead((Part.WORD, Part.AND), 1 + _REACH // 2 if is_coined(name.text) else _REACH)
        nouns = nouns if name.after.part is not Part.AND or len(terms) > 1 else []
        noun = next((at for at, word in enumerate(nouns) if self._words.evaluation_nouns.make_up(word.text)), None)
        terms += nouns[: noun + 1] if noun else ()
        siblings = self._parse.lists[name]
        coined = is_coined(name.text) or any(is_coined(each.text) for each in siblings[:_REACH])
        joint = siblings[0].behind((Part.ARTICLE,), 1).word
        if joint == "in" and noun is not None and nouns[noun].word.endswith("s"):
            noun, terms = None, terms[:1]  # "in Evasion challenges" gives a category
        called = noun is not None or self._words.evaluation_nouns.search(name.text) is not None
        acts = name.after.part is Part.POSSESSIVE or self._words.reporting_verbs.make_up(name.after.text)
        if acts or joint in ("by", "from") or not (coined or called or joint == "on" or self._is_particular(name)):
            return None
        text = self._parse.between(terms[0], terms[-1]).replace('"', "").replace("”", "")
        return Title(text, tuple(terms), plain=is_coined(name.text) and (called or self._is_placed(name, joint)))

    def _is_placed(self, name: Term, joint: str) -> bool:
        """Whether it stands where an evaluation's name does: after "on", or before a number or its measure."""
        following = name.after
        tags = following.part in (Part.COLON, Part.NUMBER) or any(term.quantity for term in name.aside[:1])
        return tags or joint in ("on", "in", "of") or self._words.measures.search(following.text) is not None

    def _is_particular(self, name: Term) -> bool:
        """Whether an article marks it as a test and no field: "in the Swan Arena", "a Swan score"."""
        placed = name.before.before.word == "in" or self._words.whole_scores.make_up(name.after.text)
        return placed and name.before.part is Part.ARTICLE

    def _described(self, first: Term) -> Title | None:
        """Ordinary words that end in "evaluation" or the like, and say more than "a different evaluation" does."""
        run = [first, *first.ahead((Part.WORD, Part.AND, Part.NAME), _REACH)]
        words = self._words
        ends = [
            at
            for at, term in enumerate(run)
            if term.word in words.evaluation_nouns or words.evaluation_headers.make_up(term.text)
        ]
        terms = run[: ends[0] + 1 + (ends[0] + 1 in ends)] if ends else []
        if any(term.part is Part.NAME for term in terms[1:]) or not says_something(text_of(terms), self._words):
            return None
        return Title(self._parse.between(first, terms[-1]), tuple(terms), plain=False)

    def of_numbers(self, numbers: list[Term]) -> list[NamedEvaluation | None]:
        """A title that is tied to the number itself, else that of its counterpart, else the nearest free one."""
        own = {number: title for number in numbers if (title := self._own(number))}
        taken = set(own.values())
        free = [title for title in self.all if title not in taken and not title.terms[0].host]
        starts = [title.terms[0].start for title in free]
        alone = len({title.text for title in self.all if not title.terms[0].host}) == 1
        named: dict[Term, NamedEvaluation | None] = {}
        for at, number in enumerate(numbers):
            before = free[: bisect_left(starts, number.start)][-1:]
            partner = self._partner(number, numbers[max(at - 1, 0)], numbers[min(at + 1, len(numbers) - 1)])
            echoed = named.get(numbers[at - len(numbers) // 2]) if _mirrors(numbers, at, own) else None
            if number in own:
                named[number] = NamedEvaluation(own[number], stated=self._is_its_alone(own[number], number))
            elif echoed:
                named[number] = NamedEvaluation(echoed.title, stated=False)
            elif partner in own:
                named[number] = NamedEvaluation(own[partner], stated=alone)
            elif before:
                named[number] = NamedEvaluation(before[0], stated=alone and self._holds_for(before[0], number))
            else:
                earlier = named.get(numbers[at - 1])
                title = earlier.title if earlier else next(iter(free), None)
                named[number] = NamedEvaluation(title, stated=False) if title else None
        return list(named.values())

    def _is_its_alone(self, title: Title, number: Term) -> bool:
        """Whether the title is not one of a list that a single number is for: "averages 61% on A and B"."""
        listed = self._parse.lists.get(title.terms[0], ())
        others = [each for each in listed[:_REACH] if each not in title.terms and not each.aside]
        return not others or len(listed) == len(self._parse.lists[number])

    def _holds_for(self, title: Title, number: Term) -> bool:
        """Whether an earlier title reaches the number, as it does not in "Unlike on A" and "weak on A, and scores"."""
        first, last = title.terms[0], title.terms[-1]
        contrasted = first.behind((Part.ARTICLE, Part.PREPOSITION), 2).part is Part.COMPARISON
        return not contrasted and last.beyond((Part.COMMA,), 1).part not in (Part.AND, Part.TURN)

    def _own(self, number: Term) -> Title | None:
        """The title in "on A and B, 1% and 2%", "A (1%)", "A: 1%", "A 1%" and "1% on A"."""
        numbers = self._parse.lists[number]
        lists = [items for items in self._parse.name_lists[:_REACH] if len(items) == len(numbers) > 1]
        if lists and len({self._at[item] for item in lists[0] if item in self._at}) == len(numbers):
            return self._at[lists[0][place_in(numbers, number)]]
        for term in number.ahead(PREPOSITIONAL, _REACH):
            if term in self._at:
                return self._at[term]
        tag = number.host if number.before is EDGE else number.behind((Part.COLON,), 1)
        return self._at.get(tag or EDGE)

    def _partner(self, number: Term, earlier: Term, later: Term) -> Term | None:
        """The number that this one restates, is set against or is listed with."""
        parse = self._parse
        if starts_a_change(number):
            return later
        if number.host and number.host.quantity:
            return number.host
        if number in parse.opposed or number.host:
            return earlier
        return parse.lists[number][-1]


def _mirrors(numbers: list[Term], at: int, own: dict[Term, Title]) -> bool:
    """Whether the number is in the second half of "61% on A and 85% on B, against 54% and 83%"."""
    half = len(numbers) // 2
    return 1 < half <= at and len(numbers) == 2 * half == 2 * len(own) and numbers[at - half] in own


def says_something(text: str, words: Vocabulary) -> bool:
    """Whether the text has a word that could tell one evaluation from another, as "Analysis" has not."""
    return any(map(str.isalpha, words.nameless.removed_from(text)))
