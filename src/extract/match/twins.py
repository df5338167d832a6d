"""No two numbers of an edition may share model and series. Twins are told apart by their captions, or flagged."""

from collections import defaultdict
from collections.abc import Iterator

from extract.domain.basis import Check
from extract.domain.candidate import Candidate, Origin
from extract.domain.names import name_key, stems
from extract.domain.vocabulary import Vocabulary
from extract.interpret.outline import unnumbered
from extract.interpret.reading import Surroundings

_MOST_WORDS = 12


def told_apart(candidates: list[Candidate], around: dict[str, Surroundings], words: Vocabulary) -> list[Candidate]:
    """Tables that hold twins take what their captions or headings differ in as a condition. `around` is by table.

    Tables are settled among themselves first, so that their series do not depend on whether charts are read.
    """
    for charts in (False, True):
        rivals: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for one, twins in _with_twins(candidates, charts=charts):
            rivals[one.table or ""] |= {other.table or "": None for other in twins if other.table != one.table}
        telling = {
            table: _telling(around[table], [around[each] for each in its], words)
            for table, its in rivals.items()
            if its
        }
        candidates = [_under(each, telling.get(each.table or "")) for each in candidates]
        failed = {one.id: _check_failed(one, twins) for one, twins in _with_twins(candidates, charts=charts)}
        candidates = [each.failing(failed[each.id]) if each.id in failed else each for each in candidates]
    return candidates


def _under(candidate: Candidate, condition: str | None) -> Candidate:
    return candidate.model_copy(update={"conditions": (*candidate.conditions, condition)}) if condition else candidate


def _with_twins(candidates: list[Candidate], *, charts: bool) -> Iterator[tuple[Candidate, list[Candidate]]]:
    """Each number of a table with its twins in tables; or each number of a chart with its twins anywhere."""
    rivals = [each for each in candidates if charts or each.origin is not Origin.FIGURE]
    if not charts or any(each.origin is Origin.FIGURE and each.table for each in rivals):
        yield from (
            (one, twins) for twins in _twins(rivals) for one in twins if (one.origin is Origin.FIGURE) == charts
        )


def _twins(candidates: list[Candidate]) -> Iterator[list[Candidate]]:
    """Each set of tables' numbers with one model and series, but not one number that two tables both give."""
    by_series: defaultdict[object, list[Candidate]] = defaultdict(list)
    for each in candidates:
        if each.table and each.value is not None and each.origin is not Origin.PROSE and not each.repeats:
            names = (
                each.model_id or each.model,
                each.evaluation or each.evaluation_label,
                each.metric,
                each.category,
                each.baseline,
            )
            conditions = frozenset(map(name_key, each.conditions))
            by_series[*(name_key(name or "") for name in names), conditions, each.unit].append(each)
    for its in by_series.values():
        if len({each.value for each in its}) > 1 or len({each.table for each in its}) < len(its):
            yield its


def _check_failed(candidate: Candidate, twins: list[Candidate]) -> Check:
    others = [each for each in twins if each is not candidate and each.table == candidate.table]
    if any((each.row, each.column) == (candidate.row, candidate.column) for each in others):
        return Check.CELL_USED
    return Check.OWN_HEADER if any(each.labels == candidate.labels for each in others) else Check.DISTINCT


def _telling(own: Surroundings, others: list[Surroundings], words: Vocabulary) -> str | None:
    """The words of its caption, or else of its headings, that none of the other tables has."""
    for at, text in enumerate(_titles(own)):
        theirs = stems(" ".join(_titles(other)[at] for other in others))
        pieces = text.split()
        new = [n for n, piece in enumerate(pieces) if not (stems(piece) <= theirs or words.name_filler.make_up(piece))]
        if new and new[-1] - new[0] < _MOST_WORDS:
            return " ".join(pieces[new[0] : new[-1] + 1]).strip(" .,:;")
    return None


def _titles(around: Surroundings) -> tuple[str, str]:
    return around.caption_title, " ".join(map(unnumbered, around.headings))
