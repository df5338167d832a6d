"""What each header of a table was understood to say of the values under or beside it."""

from collections.abc import Sequence

from extract.domain.candidate import Candidate
from extract.domain.catalogue import Catalogue
from extract.domain.extraction import CellRole, Table, TableCell
from extract.domain.names import name_key, stems
from extract.domain.value import Value

_PARTS = ("model", "baseline", "evaluation", "metric", "category", "condition")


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
        found = []
        for part in _PARTS if its else ():
            is_source = all(_shares_words(printed, stems(read[part])) for read, _ in its)
            names = list(dict.fromkeys(now[part] or "none" for _, now in its))
            is_set = len(names) == 1 and all(name_key(read[part]) != name_key(now[part]) for read, now in its)
            # A model that a reviewer gave a line shows there, even if the header was not read as naming one.
            if is_source or (part == "model" and is_set and len(its) > 1 and self._is_own(names[0], len(its))):
                is_printed = part not in ("model", "evaluation") and all(read[part] == now[part] for read, now in its)
                found.append(
                    (
                        part,
                        ""
                        if is_printed or (name_key(names[0]) == name_key(cell.text) and not names[1:])
                        else ", ".join(names),
                    )
                )
        return found

    def _is_own(self, model: str, count: int) -> bool:
        return sum(now["model"] == model for _, _, now in self._values) == count < len(self._values)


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
