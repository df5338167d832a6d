"""A value as an answer cites it: enough to read it, and to find its ink."""

from extract.domain.candidate import Exact, Given
from extract.domain.decision import Status
from extract.domain.geometry import Box
from extract.domain.quantity import Bound, Direction, Unit
from extract.domain.record import Record
from extract.domain.value import Row
from extract.publish.ledger import PublishedLedger


class Measured(Record):
    """What a series measures."""

    series: str
    evaluation: str | None
    evaluation_name: str
    family: str | None
    metric: str | None
    category: str | None
    conditions: tuple[str, ...]
    baseline: str | None
    unit: Unit | None
    direction: Direction | None


class CitedValue(Measured):
    id: str
    public_id: str | None
    status: Status
    model_id: str | None
    restated: bool | None
    printed: str
    value: Exact | None
    bound: Bound | None
    given: Given
    document: str
    published: str | None
    sha256: str
    page: int | None
    bbox: Box | None
    section: str
    link: str
    """The document's public address, or else its archived file; with the page."""


def measured(row: Row, ledger: PublishedLedger) -> dict[str, object]:
    """The fields of `Measured`."""
    return _fields(Measured, row) | {"evaluation_name": ledger.evaluation_name(row)}


def cited(row: Row, ledger: PublishedLedger) -> CitedValue:
    address = ledger.link(row.sha256) or ledger.archive.path(row.sha256).as_uri()
    link = f"{address.partition('#')[0]}#page={row.page}" if row.page else address
    return CitedValue.model_validate(_fields(CitedValue, row) | measured(row, ledger) | {"link": link})


def _fields(kind: type[Record], row: Row) -> dict[str, object]:
    fields = vars(row)
    return {name: fields[name] for name in kind.model_fields if name in fields}
