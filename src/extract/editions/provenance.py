"""Where fetched bytes were seen, and what is known of them before they are read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce

from extract.domain.catalogue import Catalogue, Document
from extract.domain.edition import Edition, Fetched, Overrides
from extract.domain.extraction import Facts


@dataclass(frozen=True)
class Provenance:
    sha256: str
    addresses: tuple[str, ...]
    document: str | None
    """The one that the operator named for these very bytes."""
    known: Facts
    predecessors: tuple[Fetched, ...]
    """What else stood at its first address before it, the latest first."""


def provenance_of(
    sha256: str,
    fetches: Sequence[Fetched],
    catalogue: Catalogue,
    editions: Mapping[str, Edition] | None = None,
    document: str | None = None,
) -> Provenance:
    """What the operator and `sources/` say of the bytes, taking them for an edition of `document`.

    That is by default the one that they are filed under, or for new bytes the likeliest. What was said of another
    document, or of one that they do not resemble, does not hold for them.
    """
    editions = editions or {}
    own = [fetch for fetch in fetches if fetch.sha256 == sha256]
    addresses, said = tuple(dict.fromkeys(fetch.address for fetch in own)), _merged(own)
    before = [fetch for fetch in fetches[: fetches.index(own[0])] if fetch.address == addresses[0] and fetch.sha256]
    filed = {each.sha256: editions[each.sha256].document for each in before if each.sha256 and each.sha256 in editions}
    at_address = listed_at(addresses, catalogue)
    if document is None and (edition := editions.get(sha256)):
        document = "" if edition.held and not said.document else edition.document
    elif document is None:
        document = said.document or next(reversed(filed.values()), at_address.id if at_address else None)
    # What was said of a file holds for the edition that replaces it, except for its date.
    inherited = _merged([each for each in before if filed.get(each.sha256 or "", document) == document])
    overrides = inherited.model_copy(update={"published": None}).under(said)
    listed = next((each for each in catalogue.documents if each.id == document), None)
    if listed and (overrides.document or listed == at_address):
        overrides = Overrides(**dict(facts_of(listed))).under(overrides)
    known = Facts(**overrides.model_dump(exclude={"document"}))
    return Provenance(sha256, addresses, said.document, known, tuple(reversed(before)))


def is_news(fetch: Fetched, fetches: Sequence[Fetched], filed_under: str | None = None) -> bool:
    """Whether a fetch tells more than the log does already. A run that finds nothing new leaves the log as it is."""
    last = next((other for other in reversed(fetches) if other.address == fetch.address), None)
    if not last or _told(last) != _told(fetch) or (filed_under and fetch.overrides.document not in (None, filed_under)):
        return True
    said = _merged([other for other in fetches if other.sha256 == fetch.sha256])
    return bool(fetch.sha256) and said.under(fetch.overrides) != said


def listed_at(addresses: Sequence[str], catalogue: Catalogue) -> Document | None:
    return next((each for each in catalogue.documents if set(addresses) & set(each.addresses)), None)


def facts_of(document: Document) -> Facts:
    return Facts(developer=document.developer, **document.model_dump(include={"title", "published", "subjects"}))


def _told(fetch: Fetched) -> object:
    """What a fetch says of its address. Whether the bytes were archived just now or before is no part of it."""
    return (fetch.sha256, fetch.validators) if fetch.sha256 else (fetch.outcome, fetch.message)


def _merged(fetches: Sequence[Fetched]) -> Overrides:
    return reduce(Overrides.under, (fetch.overrides for fetch in fetches), Overrides())
