"""How politely, and how far, publishers' sites are visited."""

from pydantic import NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from extract.domain.record import Record


class Manners(Record):
    pace_seconds: NonNegativeFloat = 1
    """Between the starts of two requests to one host, unless its robots.txt asks for more."""
    attempts: PositiveInt = 3
    backoff_seconds: NonNegativeFloat = 2
    """Before the second attempt. It doubles for each further one."""
    longest_wait_seconds: NonNegativeFloat = 120
    """A host that asks for more patience than this is left for a later run."""
    redirects: NonNegativeInt = 10


class Caps(Record):
    """For each index."""

    sitemaps: NonNegativeInt = 20
    """Below a sitemap index."""
    announcements: NonNegativeInt = 20
    landing_pages: NonNegativeInt = 60
    page_megabytes: PositiveFloat = 20
