"""The labels of a value in a table: what its headers say, other than whose it is."""

import re
from dataclasses import replace
from itertools import groupby

from extract.interpret.reading import Header
from extract.interpret.tables.cells import CellResult
from extract.read.text import Text

SLASH = re.compile(r"\s*(?<!\bw)/\s*")
_BRACKETED_PARTS = re.compile(r"\(([^()]*/[^()]*)\)")
_PAIR = re.compile(r"([\w@-]+) ?/ ?([\w@-]+)")
_SIDES = re.compile(r"((?:[A-Z][\w@-]* )*[\w@-]+) \(left\) ?(?:/|and) ?([\w@ -]+?) \(right\)")
_SPELT_OUT = re.compile(r"([\w@-]+) and ([\w@-]+)")
_PLACEHOLDER = re.compile(r"(?i)(\w)\1*")


def styled_parts(text: Text) -> list[tuple[str, bool]]:
    """Lines in different type are different headers ("Science" over a bold "GPQA"). True marks the most prominent."""
    lines = [(text.words_in(start, end)[-1], start, end) for start, end in text.line_spans()]
    parts = [(style, list(its)) for style, its in groupby(lines, key=lambda line: (line[0].bold, round(line[0].size)))]
    foremost = max(style for style, _ in parts)
    return [(text.string[its[0][1] : its[-1][2]].strip(), style == foremost) for style, its in parts]


def for_entry(entry: CellResult, labels: list[Header], caption: str) -> list[Header]:
    """Of two results in a cell, each takes its own words, or its part of an "A / B" in a header or the caption."""
    if entry.named:
        return [*labels, Header(entry.words, "row")]
    if entry.slots == 1:
        return labels
    for at, label in reversed(list(enumerate(labels))):
        if text := _part(label, entry):
            return [*labels[:at], replace(label, text=text), *labels[at + 1 :]]
    pair = _pair_in(caption) if entry.slots == 2 else None
    return [*labels, Header(pair[entry.slot], "column")] if pair else labels


def _part(label: Header, entry: CellResult) -> str | None:
    bracket = _BRACKETED_PARTS.search(label.text)
    parts = SLASH.split(bracket[1] if bracket else label.text)
    if len(parts) == entry.slots and not entry.stacked:
        return label.text.replace(bracket[1], parts[entry.slot]) if bracket else parts[entry.slot]
    return (
        label.lines[entry.slot] if entry.stacked and len(label.lines) == entry.slots and label.axis == "row" else None
    )


def _pair_in(caption: str) -> tuple[str, str] | None:
    """From "strict/loose", or from "XX/YY denotes the strict and loose scores"."""
    pair = _SIDES.search(caption) or _PAIR.search(caption)
    if pair and _PLACEHOLDER.fullmatch(pair[1]):
        pair = _SPELT_OUT.search(caption, pair.end())
    return (pair[1], pair[2]) if pair else None
