"""A row of a dataset that was imported, as the value that it is about keeps it."""

from enum import StrEnum

from extract.domain.record import Record


class ImportResult(StrEnum):
    AGREES = "agrees"
    DIFFERS = "differs"
    NOT_FOUND = "not found"
    NO_DOCUMENT = "no document"


class ImportedRow(Record):
    key: str
    """A hash of the row's cells, by which it is known when it comes again, in whichever file."""
    file: str
    row: int
    result: ImportResult
    id: str | None = None
    """The row's own, if the file has a column of them. This and the rest are as the file has them."""
    document: str | None = None
    value: str | None = None
    page: str | None = None
    status: str | None = None
    note: str | None = None
