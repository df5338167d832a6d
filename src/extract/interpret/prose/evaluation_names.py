"""What each number of a sentence is of: the evaluation that it is on, and the words that tell it from the others."""

import re
from calendar import month_name
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from extract.domain.names import is_coined
from extract.domain.quantity import Quantity
from extract.interpret.prose.sentences import in_brackets
from extract.interpret.scope import Scope

_WORD = r"(?:[A-Z]|[τ𝜏]\W?)[\w’'.@²+–-]*\w"
_MORE = r"(?:[A-Z][\w’'.²+–-]*|v?\d+(?:\.\d+)?(?![\d.]*%))"
_TAIL = r"(?:(?: [a-z-]+){1,2} (?:task|evaluation|benchmark)\b)?"
_PART_OF = r"(?:(?:the|an?|our) (?:[\w-]+ )?(?:subset|version) of )?"
_NAME = rf"{_PART_OF}(?:the )?[“\"]?(?P<name>{_WORD}(?:(?: and| &| of)? {_MORE})*{_TAIL})"
_ITEM = rf"{_WORD}(?:(?: &)? {_MORE})*"
_AND = re.compile(r",? (?:and|or) (?:the )?|, ")
_LIST = re.compile(rf"(?<![\w-]){_ITEM}(?:(?:{_AND.pattern}){_ITEM})+")
_TAG = re.compile(rf"(?<![\w-])(?<!from )(?P<name>{_ITEM}(?: and {_ITEM})?)(?: \((?:[a-z]+ ){{0,3}}|: )$")
_NAMED_AFTER = re.compile(rf"(?: [\w@-]+){{0,3}}? (?:on|in) {_NAME}")
_NAMED_BEFORE = re.compile(rf"\b(?:[Oo]n|[Ii]n) {_NAME}")
_DESCRIBED = re.compile(
    r"(?: [\w@-]+){0,3}? on (?:an?|our|the) (?!same)(?P<name>(?:[a-z][\w-]+ ){2,4}(?:evaluation|benchmark))\b"
)
_NAMED_FIRST = re.compile(r"On (?:the |our )?(?!this|these|those|average|other|task \d)(?P<name>[a-z][\w -]{5,40}),\s")
_NAMED_SCORE = re.compile(rf"\ban? (?P<name>{_ITEM}) (?:score|rating) of ")
_BEFORE_COLON = re.compile(r"[,;] ([a-z][\w-]*(?: [\w-]+){0,3}): $")
_NEW_CLAUSE = re.compile(r";|\b(?:while|whereas) (?=that|on|for)")
_END_OF_CLAUSE = re.compile(r"[,;()—]| (?:and|but|while|compared|which|than)\b")
_NO_NAME = re.compile(r"Table|Fig|Section|Appendix|(?:US|UK|API|AI|English)$")
_DATE = re.compile(rf"(?:{'|'.join(month_name[1:])})\b")
_QUALIFIER = re.compile(
    r" (?:(?:for|on|in|at|of) (?:the |all )?|(?=with))?"
    r"(?P<words>(?:(?<=for )\d+ )?[A-Za-z][\w-]*(?: [\w-]+){0,4}?)(?<!-)(?=[,.;)](?!\d)| and\b|$)"
)
_FUNCTION_WORD = re.compile(
    r"\b(?:the|these|them|its|our|their|an?|on|in|for|to|from|across|where|vs|versus|and|respectively|compared|than|is|was)\b"
)


@dataclass(frozen=True, slots=True)
class About:
    name: str = ""
    """What the sentence calls its evaluation."""
    label: str = ""
    """A category or a condition."""
    clauses: tuple[str, ...] = ()
    """The parts of the sentence that are the number's alone, the most telling first."""


class Naming:
    """A name may stand before a number's bracket, in a list that matches the numbers' own, or after "on"."""

    def __init__(self, sentence: str, quantities: list[Quantity], scope: Scope) -> None:
        self._sentence, self._spans, self._scope = sentence, [each.span for each in quantities], scope

    def abouts(self) -> list[About]:
        abouts = [self._by_clause(at) for at in range(len(self._spans))]
        for given in (self._tagged(), self._listed()):
            # Among made-up names an ordinary one is an evaluation too; alone, it is more often a category.
            are_names = any(map(is_coined, given.values()))
            for at, text in given.items():
                name, label = (text, abouts[at].label) if are_names else (abouts[at].name, text)
                abouts[at] = About(name, label, (text,))
        return _in_parallel(abouts)

    def _by_clause(self, at: int) -> About:
        before, after = self._before(at), self._after(at)
        whole = _NEW_CLAUSE.split(self._sentence[: self._spans[at][0]])[-1]
        nearest_first = (
            _DESCRIBED.match(after),
            _NAMED_AFTER.match(after),
            _NAMED_SCORE.search(whole),
            *reversed(list(_NAMED_BEFORE.finditer(whole))),
            _NAMED_FIRST.match(whole),
            _DESCRIBED.search(whole),
        )
        names = (each["name"].rstrip(".") for each in nearest_first if each)
        name = next((name for name in names if self._is_a_name(name) and not _is_a_field(name, self._sentence)), "")
        part = re.search(rf"{re.escape(name)} \(([a-z][a-z -]+)\)", self._sentence) if name else None
        told = _BEFORE_COLON.search(before) or part
        label = told[1] if told and self._is_a_name(told[1]) else self._qualifier(after, name)
        return About(name, label, (_END_OF_CLAUSE.split(after, maxsplit=1)[0], before))

    def _qualifier(self, after: str, name: str) -> str:
        """As in "11/12 easy" and "92% without tools"; "84% of rollouts" tells it from nothing."""
        found, words = _QUALIFIER.match(after), self._scope.vocabulary
        if not found or self._scope.names.mentions(after) or (name and name in found[0]):
            return ""
        said = found["words"]
        wordy = _FUNCTION_WORD.search(said) and not said.startswith("with")
        return "" if wordy or words.outcomes.make_up(said) or words.test_items.make_up(said) else said

    def _tagged(self) -> dict[int, str]:
        """As in "MMLU (87.8%)" and "(IFEval: 89.8%)". A tag holds to the end of its bracket."""
        tags: dict[int, str] = {}
        for at in range(len(self._spans)):
            before = self._before(at)
            tag = _TAG.search(before)
            if tag and self._is_a_name(tag["name"]) and (at or tag.start()):  # any first word has a capital
                tags[at] = tag["name"]
            elif at - 1 in tags and ")" not in before and in_brackets(self._sentence, self._spans[at][0]):
                tags[at] = tags[at - 1]
        return tags

    def _listed(self) -> dict[int, str]:
        """As in "on A, B and C it scores 1, 2 and 3", unless the numbers are as many models'."""
        runs, named = list(self._runs()), {}
        for found in _LIST.finditer(self._sentence):
            items = [item.rstrip(".").removeprefix("On ") for item in _AND.split(found[0])]
            if not any(map(self._is_a_name, items)):
                runs = [run for run in runs if len(run) != len(items)]
            while items and not self._is_a_name(items[-1]):  # "On A and B, Lumen 2 scores"
                items.pop()
            if all(map(self._is_a_name, items)):
                named[len(items)] = items
        return {at: name for run in runs if len(run) in named for at, name in zip(run, named[len(run)], strict=True)}

    def _runs(self) -> Iterator[range]:
        """Of numbers with only "and" or a comma between them."""
        breaks = [at for at in range(len(self._spans)) if not (at and _AND.fullmatch(self._before(at)))]
        return (range(start, end) for start, end in pairwise([*breaks, len(self._spans)]) if end - start > 1)

    def _is_a_name(self, text: str) -> bool:
        measure = self._scope.vocabulary.measures.make_up(text)
        return not (self._scope.names.mentions(text) or _NO_NAME.match(text) or _DATE.match(text) or measure)

    def _before(self, at: int) -> str:
        return self._sentence[self._spans[at - 1][1] if at else 0 : self._spans[at][0]]

    def _after(self, at: int) -> str:
        return self._sentence[self._spans[at][1] : self._spans[at + 1][0] if at + 1 < len(self._spans) else None]


def _is_a_field(name: str, sentence: str) -> bool:
    """As in "82% in Law", or one of a list of such: a category."""
    one_of_several = len(re.findall(r" in [A-Z]", sentence)) > 1
    return f" in {name}" in sentence and (name.isalpha() or one_of_several) and not is_coined(name)


def _in_parallel(abouts: list[About]) -> list[About]:
    """In "61% on A and 85% on B, against 54% and 83%", the second list is of the first one's evaluations."""
    first, second = abouts[: len(abouts) // 2], abouts[len(abouts) // 2 :]
    distinct = len({about.name for about in first}) == len(second) > 1
    return first * 2 if distinct and all(about.name in ("", first[-1].name) for about in second) else abouts
