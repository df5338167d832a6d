"""Everything that reading one edition yields."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import StringConstraints

from extract.domain.candidate import Candidate
from extract.domain.geometry import Box
from extract.domain.record import Record
from extract.domain.sketch import Sketch

StatedDate = Annotated[str, StringConstraints(pattern=r"^\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?$")]
"""A year, month or day, only as exact as the document states it: 2025, 2025-10 or 2025-10-15."""


class Facts(Record):
    """What a document is. Empty fields are unknown, and reading fills in those that it can."""

    title: str | None = None
    developer: str | None = None
    """A catalogue id, or a slug of the name for a developer that the catalogue lacks."""
    published: StatedDate | None = None
    subjects: tuple[str, ...] = ()
    """The names of the models that the document is about."""


class CellRole(StrEnum):
    HEADER = "header"
    STUB = "stub"
    SECTION = "section"
    BODY = "body"


class TableCell(Record):
    row: int
    column: int
    rows: int = 1
    columns: int = 1
    text: str
    role: CellRole
    page: int | None
    bbox: Box | None
    excluded: str | None = None
    """Why a number in the table's body is no candidate."""
    bar: Box | None = None
    """In a chart, the bar whose value it gives."""


class Table(Record):
    """A table as it was understood. One that runs over several pages is still one."""

    id: str
    page: int | None
    caption: str
    section: str
    cells: tuple[TableCell, ...]


class NoticeKind(StrEnum):
    NO_VALUES = "no_values"
    UNREADABLE_PAGE = "unreadable_page"
    TABLE_NOT_UNDERSTOOD = "table_not_understood"


class Notice(Record):
    """A place where results may have been missed, so that nothing fails silently."""

    kind: NoticeKind
    message: str
    page: int | None = None
    bbox: Box | None = None


class ReadOptions(Record):
    ocr: bool = True
    second_reading: Literal["none", "tracked", "all"] = "tracked"
    """Which table values pdfplumber reads again."""
    sketch: bool = True
    """Whether to make the sketch by which a workspace tells one document from another."""


class Extraction(Record):
    sha256: str
    format: Literal["pdf", "html", "markdown"]
    pages: int | None
    facts: Facts
    candidates: tuple[Candidate, ...]
    tables: tuple[Table, ...]
    notices: tuple[Notice, ...]
    sketch: Sketch | None = None
