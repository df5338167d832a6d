"""How a workspace is run: `sources/settings.yaml`."""

from pydantic import PositiveInt

from extract.domain.limits import Limits
from extract.domain.manners import Caps, Manners
from extract.domain.record import Record


class Settings(Record):
    second_reviewer: bool = False
    """A value is verified only once two reviewers have approved it as it stands."""
    alert_after_runs: PositiveInt = 3
    """The webhook is told of an address each time that it has failed in so many more runs in a row."""
    limits: Limits = Limits()
    manners: Manners = Manners()
    caps: Caps = Caps()
