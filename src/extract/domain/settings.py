"""How a workspace is run: `sources/settings.yaml`."""

from extract.domain.record import Record


class Settings(Record):
    second_reviewer: bool = False
    """A value is verified only once two reviewers have approved it as it stands."""
