"""What each header of a table was understood to say of the values under or beside it."""

from collections.abc import Sequence

from extract.domain.candidate import Candidate
from extract.domain.catalogue import Catalogue
from extract.domain.extraction import CellRole, Table, TableCell
from extract.domain.names import name_key, stems
from extract.domain.value import Value

_PARTS = ("model", "baseline", "evaluation", "metric", "category", "condition")
_Accounts = tuple[dict[str, str], dict[str, str]]
"""A value's parts as they were read, and as they stand."""


class Meanings:
    def __init__(self, table: Table, values: Sequence[Value], catalogue: Catalogue) -> None:
        names = {entry.id: entry.name for entry in catalogue.models} | {e.id: e.name for e in catalogue.evaluations}
        self._headers = [cell for cell in table.cells if cell.role == CellRole.HEADER and cell.text]
        self._values = [
            (read, _parts(read, {}), _parts(value.shown, names))
            for value in values
            if (read := value.reading) and read.row is not None
        ]
        self._meanings = {(cell.row, cell.column): self._meaning(cell) for cell in table.cells}

    def of(self, cell: TableCell) -> list[tuple[str, str]]:
        """The parts that a header gives its values, each with its name as it stands, unless that is as printed."""
        return self._meanings[cell.row, cell.column]

    def above(self, cell: TableCell) -> str:
        """The headers over a cell of the body, each with any other name under which it is understood."""
        over = (
            each for each in self._headers if each.row < cell.row and _spans(each.column, each.columns, cell.column)
        )
        texts = (" → ".join([each.text, *(name for _, name in self.of(each) if name)]) for each in over)
        return " · ".join(texts) if cell.role == CellRole.BODY else ""

    def _meaning(self, cell: TableCell) -> list[tuple[str, str]]:
        if cell.role not in (CellRole.HEADER, CellRole.STUB) or not (printed := stems(cell.text)):
            return []
        its = [(read, now) for place, read, now in self._values if _heads(cell, place)]
        parts = [part for part in _PARTS if its and self._gives(printed, part, its)]
        if (
            cell.role == CellRole.STUB
            and parts
            and 3 * sum(len(stems(its[0][0][part])) for part in parts) < len(printed)
        ):
            return []  # a description that happens to hold the name
        return [(part, _name(part, cell.text, its)) for part in parts]

    def _gives(self, printed: frozenset[str], part: str, its: Sequence[_Accounts]) -> bool:
        """A model that a reviewer gave a whole line shows on its header, even if that was not read as naming one."""
        if all(_shares_words(printed, stems(read[part])) for read, _ in its):
            return True
        model = its[0][1]["model"]
        is_set = all(now["model"] == model and name_key(read["model"]) != name_key(model) for read, now in its)
        return part == "model" and is_set and self._is_own(model, len(its))

    def _is_own(self, model: str, count: int) -> bool:
        return 1 < count == sum(now["model"] == model for _, _, now in self._values) < len(self._values)


def _name(part: str, printed: str, its: Sequence[_Accounts]) -> str:
    """What the values now have for this part. Empty if the header says just that, or its words went there unchanged."""
    names = ", ".join(dict.fromkeys(now[part] or "none" for _, now in its))
    is_unchanged = part in ("metric", "category", "condition") and all(read[part] == now[part] for read, now in its)
    return "" if is_unchanged or name_key(names) == name_key(printed) else names


def _parts(candidate: Candidate, names: dict[str, str]) -> dict[str, str]:
    model = names.get(candidate.model_id or "", candidate.model)
    evaluation = names.get(candidate.evaluation or "", candidate.evaluation_label)
    parts = (
        model,
        candidate.baseline,
        evaluation,
        candidate.metric,
        candidate.category,
        ", ".join(candidate.conditions),
    )
    return {name: part or "" for name, part in zip(_PARTS, parts, strict=True)}


def _heads(cell: TableCell, reading: Candidate) -> bool:
    if cell.role == CellRole.HEADER:
        return _spans(cell.column, cell.columns, reading.column)
    return _spans(cell.row, cell.rows, reading.row)


def _spans(start: int, length: int, place: int | None) -> bool:
    return place is not None and start <= place < start + length


def _shares_words(printed: frozenset[str], part: frozenset[str]) -> bool:
    return bool(part) and (part <= printed or printed <= part)
