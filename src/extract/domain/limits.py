"""How much one document may cost."""

from pydantic import PositiveFloat

from extract.domain.record import Record

MEGABYTE = 1_000_000


class Limits(Record):
    megabytes: PositiveFloat = 250
    fetch_seconds: PositiveFloat = 300
    stall_seconds: PositiveFloat = 30
    """For which a server may send nothing."""
    read_seconds: PositiveFloat = 600
    read_megabytes: PositiveFloat = 4000
    """Resident memory of the process that reads."""
