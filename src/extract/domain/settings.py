"""How a workspace is run: `sources/settings.yaml`."""

from pydantic import NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from extract.domain.record import Record

MEGABYTE = 1_000_000


class Limits(Record):
    megabytes: PositiveFloat = 250
    fetch_seconds: PositiveFloat = 300
    stall_seconds: PositiveFloat = 30
    """For which a server may send nothing."""
    read_seconds: PositiveFloat = 600
    """Of CPU time, so that a busy machine fails no document."""
    read_megabytes: PositiveFloat = 4000
    """Resident memory of the process that reads."""


class CrawlPolicy(Record):
    pace_seconds: NonNegativeFloat = 1
    """Between the starts of two requests to one host, unless its robots.txt asks for more."""
    attempts: PositiveInt = 3
    backoff_seconds: NonNegativeFloat = 2
    """Before the second attempt. It doubles for each further one."""
    longest_wait_seconds: NonNegativeFloat = 120
    """A host that asks for more patience than this is left for a later run."""
    longest_delay_seconds: NonNegativeFloat = 900
    """A host whose Crawl-delay is longer than this gets one request a run."""
    redirects: NonNegativeInt = 10

    @property
    def backoffs(self) -> list[float]:
        """The seconds before the second attempt, the third and so on. The last holds for any further ones."""
        return [min(self.backoff_seconds * 2**doubled, self.longest_wait_seconds) for doubled in range(10)]


class IndexCaps(Record):
    """For each index."""

    sitemaps: NonNegativeInt = 20
    """Below a sitemap index."""
    announcements: NonNegativeInt = 20
    landing_pages: NonNegativeInt = 60
    page_megabytes: PositiveFloat = 20


class Settings(Record):
    second_reviewer: bool = False
    """A value is verified only once two reviewers have approved it as it stands."""
    alert_after_runs: PositiveInt = 3
    """The webhook is told of an address each time that it has failed in so many more runs in a row."""
    limits: Limits = Limits()
    manners: CrawlPolicy = CrawlPolicy()
    caps: IndexCaps = IndexCaps()
