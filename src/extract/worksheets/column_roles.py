"""Which column of a curator's sheet holds what: as told, or else by its name, or else by what is in it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from extract.domain.names import name_key, tokens
from extract.domain.quantity import parse_quantity
from extract.worksheets.candidate_index import CandidateIndex
from extract.worksheets.cells import HEAD, SheetCell, SheetRow, SheetTab, WorksheetError

_USUAL = {
    "model": ("model", "model name", "llm", "ai model", "system"),
    "evaluation": ("evaluation", "eval", "benchmark", "test", "evaluation name", "eval name", "dataset", "task"),
    "value": ("value", "score", "result", "printed", "reported value", "number", "rate", "figure"),
    "category": ("category", "subcategory", "subset", "label", "labels", "split", "domain", "topic"),
    "metric": ("metric", "measure"),
    "condition": ("condition", "conditions", "setting", "settings", "mode", "variant"),
    "unit": ("unit", "units"),
    "document": ("document", "card", "system card", "model card", "report", "source document", "document id", "doc"),
    "page": ("page", "page number", "pdf page", "p", "pg"),
    "note": ("note", "notes", "comment", "comments", "remark", "remarks"),
    "id": ("id", "row id", "record id", "value id", "uid", "uuid", "key"),
    "status": ("status", "state", "review status"),
}
FIELDS = tuple(_USUAL)
NEEDED = FIELDS[:3]
_SAMPLE = 100


@dataclass(frozen=True)
class CuratorSheet:
    """A curator's table, one value a row."""

    header: SheetRow
    lines: list[SheetRow]
    columns: dict[str, int]
    grounds: dict[str, str]
    """For each field, how its column was chosen."""

    def cell(self, line: SheetRow, field: str) -> SheetCell:
        return line.at(self.columns.get(field))

    def title(self, field: str) -> str:
        return self.cell(self.header, field).text


def sheet_in(
    tables: Sequence[SheetTab], known: CandidateIndex, told: Mapping[str, str], needed: Sequence[str] = NEEDED
) -> CuratorSheet:
    """The one tab that holds values, with its columns' roles. `told` names columns by field; empty means none."""
    if unknown := sorted(told.keys() - set(FIELDS)):
        raise WorksheetError(f'"{unknown[0]}" is none of the fields: {", ".join(FIELDS)}.')
    filled = [table for table in tables if table.lines]
    if not filled:
        raise WorksheetError("The sheet is empty.")
    sheets, errors = {}, []
    for table in filled:
        try:
            sheets[table.name] = _sheet(table, known, told, needed)
        except WorksheetError as error:
            errors.append(error)
    if len(sheets) > 1:
        raise WorksheetError(f"Several tabs hold values: {', '.join(sheets)}. Choose one with --tab.")
    if not sheets:
        raise errors[0]
    return next(iter(sheets.values()))


def _sheet(table: SheetTab, known: CandidateIndex, told: Mapping[str, str], needed: Sequence[str]) -> CuratorSheet:
    header = _header(table, told)
    sheet = CuratorSheet(header, table.below(header), {}, {})
    for field, name in told.items():
        if name:
            _take(sheet, field, _called(header, name), "as told")
    for field in (each for each in FIELDS if each not in told):
        _take(sheet, field, _named(sheet, field), "by its name")
    for field, fits in _tests(known).items():
        if field not in told and field not in sheet.columns:
            _take(sheet, field, _holding(sheet, fits), "by its contents")
    if missing := [field for field in needed if field not in sheet.columns]:
        raise WorksheetError(
            f"No column of row {header.number} ({_listed(header)}) seems to hold the {missing[0]}. Name it with "
            f'--column "{missing[0]}=NAME". A sheet needs one value a row, with its model and its evaluation.'
        )
    return sheet


def _header(table: SheetTab, told: Mapping[str, str]) -> SheetRow:
    """The header row: the first with the most familiar names, or else the first about as full as the rest."""
    familiar = {name for names in _USUAL.values() for name in names} | set(map(name_key, told.values())) - {""}
    head = table.lines[:HEAD]
    wide = [line for line in head if sum(map(bool, line.texts)) >= len(NEEDED)] or head
    fullest = max(sum(map(bool, line.texts)) for line in wide)
    best = max(wide, key=lambda line: len(familiar.intersection(map(name_key, line.texts))))
    if len(familiar.intersection(map(name_key, best.texts))) > 1:
        return best
    header = next(line for line in wide if sum(map(bool, line.texts)) > fullest / 2)
    if any(map(parse_quantity, header.texts)):
        raise WorksheetError(f"Row {header.number} holds a value, and no row above names the columns. Add one.")
    return header


def _take(sheet: CuratorSheet, field: str, found: Sequence[int], ground: str) -> None:
    if len(found) > 1 and field in NEEDED:
        names = " and ".join(f'"{sheet.header.at(at).text}"' for at in found)
        raise WorksheetError(
            f'{names} could each hold the {field}. A sheet needs one value a row; choose with --column "{field}=NAME".'
        )
    if found:
        sheet.columns[field], sheet.grounds[field] = found[0], ground


def _called(header: SheetRow, name: str) -> list[int]:
    exact = [at for at, text in enumerate(header.texts) if text == name]
    if found := exact or [at for at, text in enumerate(header.texts) if name_key(text) == name_key(name)]:
        return found
    raise WorksheetError(f'Row {header.number} has no column "{name}". It has: {_listed(header)}.')


def _named(sheet: CuratorSheet, field: str) -> list[int]:
    """The free columns that a usual name marks as the field: "Model" before "System" before "Model (as named)"."""
    free = {at: name_key(sheet.header.at(at).text) for at in _free(sheet)}
    for name in _USUAL[field]:
        if found := [at for at, key in free.items() if key == name]:
            return found
    stems = {at: tokens(sheet.header.at(at).text.partition("(")[0]) for at in free}
    return [at for at, stem in stems.items() if " ".join(stem) in _USUAL[field]]


def _tests(known: CandidateIndex) -> dict[str, Callable[[str], object]]:
    labels = {name_key(label) for row in known.rows for label in row.labels if not parse_quantity(label)}
    return {
        "model": known.is_model,
        "evaluation": known.is_evaluation,
        "value": parse_quantity,
        "document": known.documents,
        "category": lambda text: name_key(text) in labels,
    }


def _holding(sheet: CuratorSheet, fits: Callable[[str], object]) -> list[int]:
    """The columns of which half the cells fit, or more."""
    step = len(sheet.lines) // _SAMPLE + 1
    samples = {at: [text for line in sheet.lines[::step] if (text := line.at(at).text)] for at in _free(sheet)}
    return [at for at, texts in samples.items() if texts and 2 * sum(bool(fits(each)) for each in texts) >= len(texts)]


def _free(sheet: CuratorSheet) -> list[int]:
    return [at for at, text in enumerate(sheet.header.texts) if text and at not in sheet.columns.values()]


def _listed(header: SheetRow) -> str:
    return ", ".join(filter(None, header.texts))
