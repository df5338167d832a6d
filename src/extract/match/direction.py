"""Which way is better for a value. Where the evidence disagrees there is no direction, which misleads nobody."""

from collections.abc import Sequence

from extract.domain.quantity import Direction
from extract.domain.vocabulary import Vocabulary
from extract.interpret.reading import Header, Reading
from extract.match.measures import Measure


def direction_of(reading: Reading, headers: Sequence[Header], measure: Measure, words: Vocabulary) -> Direction | None:
    """What is said of this very value; else what its table, the catalogue and its metric's name agree on."""
    if reading.direction:
        return reading.direction
    around, own = reading.around, [header.text for header in headers if not header.groups_evaluations]
    in_catalogue = {metric.direction for metric in measure.listed}
    by_catalogue = in_catalogue.pop() if len(in_catalogue) == 1 else None
    by_header = _by_name([measure.metric or "", *own], words)
    opinions = {reading.table_direction, by_catalogue or by_header} - {None}
    if opinions:
        return opinions.pop() if len(opinions) == 1 else None
    return _by_name([around.name, around.corner, *(around.clauses or [around.sentence])], words)


def _by_name(texts: Sequence[str], words: Vocabulary) -> Direction | None:
    """The direction of the longest name of a metric in the last text that has one; none if that is negated."""
    lists = {Direction.HIGHER_BETTER: words.higher_better, Direction.LOWER_BETTER: words.lower_better}
    for text in reversed(texts):
        if found := [(len(each[0]), each.span(), way) for way, names in lists.items() for each in names.find(text)]:
            _, (start, end), direction = max(found)
            beside = f"{text[:start]} {text[end:].partition('(')[0]}".rpartition("(")[2]
            of_a_harm = direction is Direction.HIGHER_BETTER and words.harms.search(beside)
            return None if of_a_harm or words.negations.search(beside) else direction
    return None
