"""What a value measures: its labels sorted into metric, category and conditions, and which way is better."""

import re
from typing import NamedTuple

from extract.domain.catalogue import Evaluation, Metric
from extract.domain.names import name_key
from extract.domain.quantity import Direction, Unit
from extract.domain.vocabulary import Vocabulary
from extract.interpret import directions
from extract.interpret.reading import Reading

_SAMPLE_SIZE = re.compile(r"[nN] ?= ?[\d,]+")
_CAPTION_CONDITION = re.compile(r"(?<!and )\b(with(?:out)? (?!and\b|metric\b)[a-z-]+(?: [a-z-]+)?)\.?$")
_PARTS = re.compile(r"[()\[\]]|:\s|,\s|\s(?=with(?:out)?\s|w/)")


class Measure(NamedTuple):
    metric: str | None
    category: str | None
    conditions: tuple[str, ...]
    direction: Direction | None
    odd_unit: bool


def measure_of(
    reading: Reading, labels: tuple[str, ...], evaluation: Evaluation | None, vocabulary: Vocabulary
) -> Measure:
    metrics, categories, conditions = [], [], []
    parts = dict.fromkeys(part.strip(" ↑↓–—-/") for label in labels for part in _PARTS.split(label))
    for part in (part for part in parts if _tells_apart(part, vocabulary)):
        if vocabulary.conditions.make_up(part) or re.match(r"(?i)with(out)?\s|w/|\+", part):
            conditions.append(part)
        elif _is_metric(part, vocabulary) or _metric_in([part], evaluation):
            metrics.append(part)
        else:
            categories.append(part)
    conditions += _CAPTION_CONDITION.findall(reading.around.caption.partition(". ")[0]) if not conditions else ()
    headers = [header.text for header in reading.headers]
    listed = _metric_in(headers, evaluation) or _metric_in(
        [reading.around.sentence or reading.around.caption], evaluation
    )
    options = [listed] if listed else list(evaluation.metrics) if evaluation else []
    usual_units = {metric.unit for metric in evaluation.metrics} if evaluation else set()
    return Measure(
        metric=" / ".join(metrics) or (options[0].name if len(options) == 1 else None),
        category=" / ".join(categories) or None,
        conditions=tuple(conditions),
        direction=reading.direction or _direction(reading, options, headers, vocabulary),
        odd_unit=bool(usual_units)
        and None not in usual_units
        and not any(_agree(reading.unit, unit) for unit in usual_units),
    )


def _tells_apart(part: str, vocabulary: Vocabulary) -> bool:
    """A sample size or "lower is better" would split a series where one card leaves it out."""
    bare = vocabulary.evaluation_headers.removed_from(vocabulary.result_words.removed_from(part))
    return any(map(str.isalnum, bare)) and not (_SAMPLE_SIZE.fullmatch(part) or directions.is_a_direction(part))


def _is_metric(text: str, vocabulary: Vocabulary) -> bool:
    last_word = text.rpartition(" ")[2]
    return vocabulary.metrics.make_up(last_word) or vocabulary.measures.make_up(text)


def _metric_in(texts: list[str], evaluation: Evaluation | None) -> Metric | None:
    """The evaluation's metric with the longest name that the texts hold."""
    said = f" {' | '.join(map(name_key, texts))} "
    metrics = evaluation.metrics if evaluation else ()
    found = [
        (len(name), at)
        for at, m in enumerate(metrics)
        for name in (m.name, *m.aliases)
        if f" {name_key(name)} " in said
    ]
    return metrics[max(found)[1]] if found else None


def _agree(unit: Unit | None, usual: Unit | None) -> bool:
    """A percentage is often printed bare; that it has no sign is no doubt about its reading."""
    return unit is None or unit is usual or {unit, usual} == {Unit.SCORE, Unit.PERCENT}


def _direction(reading: Reading, options: list[Metric], headers: list[str], vocabulary: Vocabulary) -> Direction | None:
    """The catalogue's word for it, else the metric's name, else what the text nearby says."""
    listed = {metric.direction for metric in options}
    named = _by_name(headers, vocabulary)
    if len(listed) == 1 and None not in listed and (len(options) == 1 or not named):
        return listed.pop()
    stated = (directions.in_text(text, headers) for text in reading.around.nearby)
    return (
        named
        or next(filter(None, stated), None)
        or _by_name([reading.around.name, reading.around.corner, reading.around.sentence], vocabulary)
    )


def _by_name(texts: list[str], vocabulary: Vocabulary) -> Direction | None:
    lists = {Direction.HIGHER_BETTER: vocabulary.higher_better, Direction.LOWER_BETTER: vocabulary.lower_better}
    for text in reversed(texts):
        if found := [(len(match[0]), direction) for direction, words in lists.items() for match in words.find(text)]:
            return max(found)[1]
    return None
