"""Which way is better, where the document says so."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from extract.domain.names import stems
from extract.domain.quantity import Direction

_UP, _DOWN = r"higher|larger|greater|more|positive", r"lower|smaller|fewer|less|negative"
_GOOD = r"better|safer|best|preferred|preferable|desirable|improve\w*|stronger|more (?:robust|aligned|honest|secure)"
_BAD = r"worse|riskier|regression|more (?:harmful|misaligned|concerning)"
_LINK = r"(?: [\w%-]+){0,7}? ?(?:is|are|=|being|means?|indicates?|represents?|reflects?|the)(?: \w+){0,2}?"
_STATED = re.compile(
    rf"\b(?:(?P<up>{_UP})|{_DOWN})(?!-)(?:{_LINK} ?|(?<=er)[ =]+(?=better))(?:{_GOOD}|(?P<bad>{_BAD}))"
    rf"|(?:(?<=, )|(?<=and )|(?<=; )|(?<=but ))(?:(?P<up_too>higher)|lower)(?= for )",
    re.IGNORECASE,
)
_CLAUSE = re.compile(
    r"[.;](?:\s|$|(?=[A-Za-z]))|,\s(?=but|while|whereas|higher|lower|and (?:higher|lower|for))"
    r"|\s(?:and|but|while|whereas)\s(?=higher|lower|for)|(?<=better\)),?\s"
)
_EXCEPTION = re.compile(r"\bexcept (?:for |on |in )?(?:the )?(.+?)(?:\bwhere\b|[.;](?:\s|$)|$)")


class Statements:
    """What a caption or a paragraph says of directions: of some of a table's headers, or of the whole table."""

    def __init__(self, text: str, headers: Collection[str]) -> None:
        self._headers = {header: stems(header) for header in headers}
        self._spread = Counter(stem for its in self._headers.values() for stem in its)
        self._scoped: list[tuple[Direction, frozenset[str]]] = []
        general: set[Direction] = set()
        for direction, clause in _clauses(text):
            words = stems(_STATED.sub(lambda found: found[0].partition(" ")[2].rpartition(" ")[0], clause))
            if self._tells_apart(words):
                self._scoped.append((direction, words))
            else:
                general.add(direction)
        self.general = general.pop() if len(general) == 1 else None

    def __bool__(self) -> bool:
        return bool(self._scoped or self.general)

    def _tells_apart(self, words: frozenset[str]) -> bool:
        return len({self._fit(words, its) for its in self._headers.values()}) > 1

    def _fit(self, words: frozenset[str], own: Iterable[str]) -> float:
        """How well a clause fits a header. The fewer headers have a word, the more it counts."""
        return sum(1 / self._spread[stem] for stem in words.intersection(own) if self._spread[stem])

    def about(self, headers: Sequence[str]) -> Direction | None:
        """The direction of the clause that speaks of these headers, and of no other far more."""
        own = stems(" ".join(headers))
        fits = dict.fromkeys(Direction, 0.0)
        for direction, words in self._scoped:
            fit = self._fit(words, own)
            if 2 * fit >= max(self._fit(words, its) for its in self._headers.values()):
                fits[direction] = max(fits[direction], fit)
        return max(fits, key=fits.__getitem__) if len(set(fits.values())) > 1 else None


def in_headers(headers: Sequence[str]) -> Direction | None:
    """The direction that the innermost header gives, by an arrow or in words."""
    for header in reversed(headers):
        if ("↑" in header) != ("↓" in header):
            return Direction.HIGHER_BETTER if "↑" in header else Direction.LOWER_BETTER
        if direction := in_text(header):
            return direction
    return None


@lru_cache(maxsize=4096)
def in_text(text: str) -> Direction | None:
    """The direction that a text gives, if it gives only one."""
    said = {_direction(found) for found in _STATED.finditer(text)}
    return said.pop() if len(said) == 1 else None


@lru_cache(maxsize=4096)
def is_a_direction(text: str) -> bool:
    """Whether the text says nothing but a direction."""
    return _STATED.fullmatch(text) is not None


def _clauses(text: str) -> Iterable[tuple[Direction, str]]:
    """Each statement of a direction with its clause. An exception to a rule is a statement of the other direction."""
    found = list(_STATED.finditer(text))
    if not any(each[0].lower() not in ("higher", "lower") for each in found):
        return
    if (exception := _EXCEPTION.search(text)) and (rule := in_text(text[: exception.start()])):
        yield from ((rule, ""), ((set(Direction) - {rule}).pop(), exception[1]))
        return
    cuts = [(0, 0), *(cut.span() for cut in _CLAUSE.finditer(text)), (len(text), len(text))]
    for each in found:
        start = max(end for _, end in cuts if end <= each.start())
        yield _direction(each), text[start : min(cut for cut, _ in cuts if cut >= each.end())]


def _direction(found: re.Match[str]) -> Direction:
    """That lower is worse says that higher is better."""
    higher = bool(found["up"] or found["up_too"]) != bool(found["bad"])
    return Direction.HIGHER_BETTER if higher else Direction.LOWER_BETTER
