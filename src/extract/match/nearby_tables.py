"""What a candidate that names no evaluation takes from the tables around it: their family, or their evaluation."""

from collections import Counter, defaultdict

from extract.domain.basis import Basis
from extract.domain.candidate import Candidate, Kind, Origin, stable_id
from extract.domain.names import is_coined
from extract.match.sentence_repeats import is_a_printed_cell, is_proved

_MOST_PROPOSALS = 8


def share_families(candidates: list[Candidate]) -> list[Candidate]:
    """An unmatched value is of the family that most of its table's values are of."""
    counts: defaultdict[str | None, Counter[str | None]] = defaultdict(Counter)
    for candidate in candidates:
        counts[candidate.table][candidate.family] += 1
    usual = {
        table: family
        for table, its in counts.items()
        for family, count in its.items()
        if table and count > its.total() / 2
    }
    return [
        each
        if each.family or not usual.get(each.table or "")
        else each.model_copy(update={"family": usual[each.table or ""]})
        for each in candidates
    ]


def adopt_evaluations(candidates: list[Candidate]) -> list[Candidate]:
    """A sentence's value that only a heading names is of the catalogue's evaluation of the tables around it.

    These are the tables of the smallest section that has any, and they must agree. The value stays flagged.
    """
    by_section: defaultdict[str, dict[str | None, Candidate]] = defaultdict(dict)
    for cell in filter(is_a_printed_cell, candidates):
        for section in _enclosing(cell.section):
            by_section[section][cell.evaluation] = cell
    adopted = []
    for said in candidates:
        named = said.basis.evaluation
        unnamed = said.origin is Origin.PROSE and said.value is not None and not (said.evaluation or said.repeats)
        cells = next((by_section[each] for each in _enclosing(said.section)[:2] if each in by_section), {})
        if unnamed and named and not named.is_proved and len(cells) == 1 and not is_coined(named.words):
            (cell,) = cells.values()
            adopted.append(_about(said, cell) if cell.evaluation else said)
        else:
            adopted.append(said)
    return adopted


def _enclosing(section: str) -> list[str]:
    """The section and those that hold it, innermost first."""
    headings = section.split(" > ")
    return [" > ".join(headings[:depth]) for depth in range(len(headings), 0, -1)]


def spread_test_changes(candidates: list[Candidate]) -> list[Candidate]:
    """A statement that names no evaluation is about those of the tables in its section: one proposal for each."""
    spread = []
    for candidate in candidates:
        if candidate.kind is not Kind.TEST_CHANGE or (candidate.evaluation and is_proved(candidate.basis.evaluation)):
            spread.append(candidate)
            continue
        beside = (
            each for each in candidates if each.table and each.evaluation and each.section.startswith(candidate.section)
        )
        values = list(
            {each.evaluation: each for each in beside if abs((each.page or 0) - (candidate.page or 0)) <= 1}.values()
        )
        spread += (
            [_proposal(candidate, value) for value in values] if 0 < len(values) <= _MOST_PROPOSALS else [candidate]
        )
    return spread


def _proposal(statement: Candidate, value: Candidate) -> Candidate:
    own_id = stable_id(statement.sha256, statement.id, value.evaluation)
    return _about(statement, value).model_copy(update={"id": own_id}).based_on(failed=())


def _about(said: Candidate, value: Candidate) -> Candidate:
    """What is said, with the evaluation of a value nearby as its unproved own."""
    shared = {name: getattr(value, name) for name in ("evaluation", "evaluation_label", "benchmark", "family")}
    new_names = tuple(name for name in said.new_names if name != "evaluation")
    about = said.model_copy(update={**shared, "new_names": new_names})
    return about.based_on(evaluation=Basis.inferred(value.evaluation_label or "", "nearby"))
