"""Which way is better, where the document says so."""

import re
from collections.abc import Sequence

from extract.domain.names import tokens
from extract.domain.quantity import Direction

_UP, _DOWN = r"higher|larger|greater|more|positive", r"lower|smaller|fewer|less|negative"
_GOOD = r"better|safer|best|preferred|preferable|desirable|improve\w*|stronger|more (?:robust|aligned|honest|secure)"
_BAD = r"worse|riskier|regression|more (?:harmful|misaligned|concerning)"
_LINK = r"(?: [\w%-]+){0,4}? (?:is|are|=|being|means?|indicates?|represents?|reflects?|the)(?: \w+){0,2}?"
_STATED = re.compile(
    rf"\b(?:(?P<up>{_UP})|{_DOWN})(?!-)(?:{_LINK} |(?<=er)[ =]+(?=better))(?:{_GOOD}|(?P<bad>{_BAD}))\b", re.IGNORECASE
)
_CLAUSE = re.compile(
    r"[.;](?:\s|$)|,\s(?=and|but|while|whereas|higher|lower)|\s(?:and|but|while|whereas)\s(?=higher|lower|for)"
)


_EXCEPTION = re.compile(r"\bexcept (?:for |on |in )?(?:the )?(.+?)(?:\bwhere\b|[.;](?:\s|$)|$)")


def in_headers(headers: Sequence[str]) -> Direction | None:
    for header in reversed(headers):
        if ("↑" in header) != ("↓" in header):
            return Direction.HIGHER_BETTER if "↑" in header else Direction.LOWER_BETTER
        if len(said := _statements(header)) == 1:
            return said.pop()
    return None


def in_text(text: str, headers: Sequence[str] = ()) -> Direction | None:
    """Where the text gives both directions, the clause that speaks of the value's headers decides."""
    own = {word for header in headers for word in tokens(header) if len(word) > 2}
    if (exception := _EXCEPTION.search(text)) and len(rule := _statements(text[: exception.start()])) == 1:
        excepted = own & set(tokens(exception[1]))
        return (set(Direction) - rule if excepted else rule).pop()
    said = _statements(text)
    if len(said) < 2:
        return said.pop() if said else None
    votes = dict.fromkeys(Direction, 0)
    for clause in _CLAUSE.split(text):
        if len(directions := _statements(clause)) == 1:
            direction = directions.pop()
            votes[direction] = max(votes[direction], len(own & set(tokens(clause))))
    return None if len(set(votes.values())) == 1 else max(votes, key=votes.__getitem__)


def is_a_direction(text: str) -> bool:
    """Whether the text says nothing but a direction."""
    return _STATED.fullmatch(text) is not None


def _statements(text: str) -> set[Direction]:
    """That lower is worse says that higher is better."""
    higher = {bool(found["up"]) != bool(found["bad"]) for found in _STATED.finditer(text)}
    return {Direction.HIGHER_BETTER if each else Direction.LOWER_BETTER for each in higher}
