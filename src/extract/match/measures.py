"""What a value measures: its labels sorted into metric, category and conditions."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from extract.domain.catalogue import Evaluation, Metric
from extract.domain.names import name_key, stems
from extract.domain.quantity import Unit
from extract.domain.vocabulary import Vocabulary
from extract.interpret import directions
from extract.interpret.reading import Header, Reading, Surroundings

_SAMPLE_SIZE = re.compile(r"[nN] ?= ?[\d,]+")
_QUALIFIER = re.compile(
    r"(?<!and )\b((?:with(?:out)?|before|after) (?!and\b|metric\b)[a-z-]+(?: [a-z-]+){0,2}?)"
    r"(?=\s*(?:[.,;()]|$| (?:on|in|for) ))|\((?!with)([\w-]+(?: [\w-]+)?)\)",
    re.IGNORECASE,
)
_BEFORE_ON = re.compile(r"(?:[\w@-]+ ){0,3}?([\w@-]+)(?= (?:\(%\) )?(?:on|of|for) )")
_MOST_WORDS = 3
_PARTS = re.compile(r"[()\[\]]|:\s|,\s|\s(?=with(?:out)?\s|w/)")


class Measure(NamedTuple):
    metric: str | None
    category: str | None
    conditions: tuple[str, ...]
    listed: tuple[Metric, ...]
    """The catalogue's metrics that it may be."""


def measure_of(reading: Reading, labels: Sequence[Header], evaluation: Evaluation | None, words: Vocabulary) -> Measure:
    """`labels` are the value's headers, without the words that name its evaluation."""
    metrics, categories, conditions = [], [], []
    parts = {part.strip(" ↑↓–—-/"): label for label in labels for part in _PARTS.split(label.text)}
    for part, label in parts.items():
        if not _tells_apart(part, words):
            continue
        if words.conditions.make_up(part) or re.match(r"(?i)with(out)?\s|w/|\+", part):
            conditions.append(part)
        elif _is_metric(part, label, evaluation, words):
            metrics.append(part)
        elif not label.groups_models:
            categories.append(part)
    conditions += _of_whole_table(reading.around, stems(" ".join(header.text for header in reading.headers)), words)
    groups = {label.text for label in labels if label.groups_evaluations}
    own = [header.text for header in reading.headers if header.text not in groups]
    listed = _listed(reading, own, metrics, evaluation, words) if evaluation else ()
    metric = " / ".join(metrics) or (listed[0].name if len(listed) == 1 else _opening_metric(reading.around, words))
    return Measure(metric, " / ".join(categories) or None, tuple(conditions), listed)


def _listed(
    reading: Reading, headers: list[str], printed: list[str], evaluation: Evaluation, words: Vocabulary
) -> tuple[Metric, ...]:
    """The catalogue's metric that the headers or else the text name; or all of them, unless another is `printed`."""
    around = reading.around
    in_text = () if printed else around.clauses or (around.sentence or around.caption,)
    if named := metric_in([*headers, *printed], evaluation) or metric_in(in_text, evaluation):
        return (named,)
    is_another = reading.unit is Unit.OTHER or not all(map(words.metrics.make_up, printed))
    return () if is_another else evaluation.metrics


def _opening_metric(around: Surroundings, words: Vocabulary) -> str | None:
    """The metric that a caption opens with: "Refusal rate on RiddleQA"."""
    opening = _BEFORE_ON.match(around.caption_title) if not around.sentence else None
    is_a_metric = opening and (words.measures.make_up(opening[0]) or words.metrics.make_up(opening[1]))
    return opening[0] if opening and is_a_metric and not words.name_filler.make_up(opening[0]) else None


def _of_whole_table(around: Surroundings, in_headers: frozenset[str], words: Vocabulary) -> Iterator[str]:
    """The conditions that the corner or the caption's first sentence gives, where the headers say nothing of them."""
    for text in (around.corner, "" if around.sentence else around.caption_title):
        for found in _QUALIFIER.finditer(text):
            said = found[1] or found[2]
            ends_it = found[1] and found.end() >= len(text) - 1 and said.islower() and len(said.split()) <= _MOST_WORDS
            named = words.conditions.search(said.partition(" ")[2] if found[1] else said)
            if (named or ends_it) and not stems(said.rpartition(" ")[2]) <= in_headers:
                yield said


def _tells_apart(part: str, words: Vocabulary) -> bool:
    """Whether it belongs in a series. A sample size or "lower is better" would split one, as cards may omit it."""
    bare = words.evaluation_headers.removed_from(words.result_words.removed_from(part))
    return any(map(str.isalnum, bare)) and not (_SAMPLE_SIZE.fullmatch(part) or directions.is_a_direction(part))


def _is_metric(text: str, label: Header, evaluation: Evaluation | None, words: Vocabulary) -> bool:
    """Over a group of evaluations, "Refusal rate" and "ASR" are metrics, but "Honesty" is only the group's name."""
    last_word = text.rpartition(" ")[2]
    if words.metrics.make_up(last_word) or (text.isupper() and words.measures.make_up(text)):
        return True
    named = words.measures.make_up(text) or words.behaviours.make_up(last_word) or metric_in([text], evaluation)
    return bool(named) and not label.groups_evaluations


def metric_in(texts: Iterable[str], evaluation: Evaluation | None) -> Metric | None:
    """The evaluation's metric with the longest name that the texts hold."""
    metrics = evaluation.metrics if evaluation else ()
    said = f" {' | '.join(map(name_key, texts))} " if metrics else ""
    found = [
        (len(name), at)
        for at, each in enumerate(metrics)
        for name in (each.name, *each.aliases)
        if f" {name_key(name)} " in said
    ]
    return metrics[max(found)[1]] if found else None


def has_usual_unit(unit: Unit | None, evaluation: Evaluation | None) -> bool:
    """Whether the catalogue allows the unit. A percentage may be printed bare, or as a difference."""
    usual = {metric.unit for metric in evaluation.metrics} if evaluation else set()
    return (
        not usual
        or (unit is Unit.PERCENTAGE_POINTS and Unit.RATE not in usual)
        or any(None in (unit, each) or unit is each or {unit, each} == {Unit.SCORE, Unit.PERCENT} for each in usual)
    )
