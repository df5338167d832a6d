"""The labels that tell apart several results under one header: its parts, or the words of the caption."""

import re
from dataclasses import replace
from itertools import groupby

from extract.interpret.reading import Header
from extract.interpret.tables.cells import CellResult
from extract.read.text import Text

_DIVIDER = re.compile(r"\s*(?<!\bw)[/|]\s*")
_BRACKETED_PARTS = re.compile(r"\(([^()]*[/|][^()]*)\)")
_PAIR = re.compile(r"([\w@-]+) ?[/|] ?([\w@-]+)")
_SIDES = re.compile(r"((?:[A-Z][\w@-]* )*[\w@-]+) ?\(left\) ?(?:/|and) ?([\w@ -]+?) ?\(right\)")
_SPELT_OUT = re.compile(r"([\w@-]+) and ([\w@-]+)")
_CONDITION = re.compile(r"(?i)with(?:out)? |no |w/")
_PLACEHOLDER = re.compile(r"(?i)(\w)\1*")
_IN_BRACKETS = re.compile(
    r"(?:^|(?<=[.;]))(?P<before>[^.;]*?)(?: (?:is|are)(?: \w+)?)? (?:in|within) (?:the )?(?:parenthes[ei]s|brackets)\b"
    r"(?:,? (?:is|are|represents?|denotes?|indicates?|shows?|gives?|reports?|refers? to) (?P<after>[^.;]*))?",
    re.IGNORECASE,
)


def styled_parts(text: Text) -> list[tuple[str, bool]]:
    """The parts of a header that are set in different type ("Science" over a bold "GPQA"), the foremost as True."""
    lines = [(text.words_in(start, end)[-1], start, end) for start, end in text.line_spans()]
    parts = [(style, list(its)) for style, its in groupby(lines, key=lambda line: (line[0].bold, round(line[0].size)))]
    foremost = max(style for style, _ in parts)
    return [(text.string[its[0][1] : its[-1][2]].strip(), style == foremost) for style, its in parts]


def labels_for(result: CellResult, labels: list[Header], caption: str) -> list[Header] | None:
    """The labels of one of a cell's results: with its own words, or its part of an "A / B" in a header or caption.

    None if it shares its cell, and nothing says which is which.
    """
    if result.named:
        return [*labels, Header(result.words, "row")]
    if result.slots == 1:
        return labels
    for at, label in reversed(list(enumerate(labels))):
        by_line = _line_of(label, result) if result.stacked and label.axis == "row" else None
        if text := by_line or part_of(label.text, result.slot, result.slots):
            return [*labels[:at], replace(label, text=text), *labels[at + 1 :]]
    pair = pair_in(caption) if result.slots == 2 else None
    return [*labels, Header(pair[result.slot], "column")] if pair else None


def _line_of(label: Header, result: CellResult) -> str | None:
    """The header's line for a stacked result; under a name, if each line after it opens with "with" or the like."""
    if len(label.lines) == result.slots:
        return label.lines[result.slot]
    name, *own = label.lines or ("",)
    return f"{name} ({own[result.slot]})" if len(own) == result.slots and all(map(_CONDITION.match, own)) else None


def part_of(header: str, at: int, count: int) -> str | None:
    """A header such as "Score (strict / loose)" with only one of its alternatives; None unless it has so many."""
    bracket = _BRACKETED_PARTS.search(header)
    parts = _DIVIDER.split(bracket[1] if bracket else header)
    if len(parts) != count:
        return None
    return header.replace(bracket[1], parts[at]) if bracket else parts[at]


def pair_in(caption: str) -> tuple[str, str] | None:
    """The two names that a caption gives, as "strict/loose" or as "XX/YY denotes the strict and loose scores"."""
    pair = _SIDES.search(caption) or _PAIR.search(caption)
    if pair and _PLACEHOLDER.fullmatch(pair[1]):
        pair = _SPELT_OUT.search(caption, pair.end())
    return (pair[1], pair[2]) if pair and pair[1] != "w" and pair[0].lower() not in ("and/or", "n/a") else None


def said_of_brackets(texts: list[str]) -> str:
    """What the first text to speak of the numbers in brackets says that they are."""
    return next(
        ((found["after"] or found["before"]).strip() for text in texts if (found := _IN_BRACKETS.search(text))), ""
    )
