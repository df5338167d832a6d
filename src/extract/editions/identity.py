"""Which document fetched bytes are an edition of, and what is known of them before they are read."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import PurePosixPath

from extract.domain.catalogue import Catalogue, Document
from extract.domain.edition import UNKNOWN, Edition, Fetched, Overrides
from extract.domain.extraction import Facts
from extract.domain.names import name_key, slug, tokens


@dataclass(frozen=True)
class Provenance:
    """Where some bytes were seen, and what the operator and `sources/` say of them."""

    sha256: str
    addresses: tuple[str, ...]
    document: str | None
    known: Facts
    predecessors: tuple[str, ...]
    """The hashes of what else stood at those addresses, the latest first."""


def provenance_of(sha256: str, fetches: Sequence[Fetched], catalogue: Catalogue) -> Provenance:
    own = [fetch for fetch in fetches if fetch.sha256 == sha256]
    addresses = tuple(dict.fromkeys(fetch.address for fetch in own))
    before = [fetch for fetch in fetches[: fetches.index(own[0])] if fetch.address == addresses[0] and fetch.sha256]
    # What was said of a file holds for the one that replaces it, except for its date.
    inherited = _merged(before).model_copy(update={"published": None})
    said = _listed(addresses, inherited.under(_merged(own)), catalogue)
    return Provenance(
        sha256=sha256,
        addresses=addresses,
        document=said.document,
        known=Facts(**said.model_dump(exclude={"document"})),
        predecessors=tuple(fetch.sha256 for fetch in reversed(before) if fetch.sha256),
    )


def is_news(fetch: Fetched, fetches: Sequence[Fetched]) -> bool:
    """Whether a fetch tells more than the log does already. A run that finds nothing new leaves the log as it is."""
    last = next((other for other in reversed(fetches) if other.address == fetch.address), None)
    if not last or _told(last) != _told(fetch):
        return True
    said = _merged([other for other in fetches if other.sha256 == fetch.sha256])
    return bool(fetch.sha256) and said.under(fetch.overrides) != said


def document_for(provenance: Provenance, facts: Facts, editions: Sequence[Edition], catalogue: Catalogue) -> str:
    """For bytes that are new and of no named document: the one at their address, one of their title, or a new one."""
    filed = {edition.sha256: edition.document for edition in editions}
    others = [(edition.document, edition.facts) for edition in editions]
    others += [(document.id, _facts_of(document)) for document in catalogue.documents]
    choices = (
        *map(filed.get, provenance.predecessors),
        *(document for document, other in others if _same_document(facts, other)),
    )
    return next(filter(None, choices), None) or _new_id(provenance, facts, {document for document, _ in others})


def _told(fetch: Fetched) -> object:
    """With bytes, it makes no difference whether they were archived just now or are unchanged."""
    return (fetch.sha256, fetch.validators) if fetch.sha256 else (fetch.outcome, fetch.message)


def _merged(fetches: Sequence[Fetched]) -> Overrides:
    return reduce(Overrides.under, (fetch.overrides for fetch in fetches), Overrides())


def _listed(addresses: Sequence[str], overrides: Overrides, catalogue: Catalogue) -> Overrides:
    """The overrides, with their gaps filled from the document's entry in `sources/`."""
    for document in catalogue.documents:
        if document.id == overrides.document if overrides.document else set(addresses) & set(document.addresses):
            return Overrides(**dict(_facts_of(document)), document=document.id).under(overrides)
    return overrides


def _facts_of(document: Document) -> Facts:
    return Facts(developer=document.developer, **document.model_dump(include={"title", "published", "subjects"}))


def _same_document(one: Facts, other: Facts) -> bool:
    """Two cards that are both called "Model Card" are told apart by the models that they are about."""
    if not (one.title and other.title and one.developer and one.developer == other.developer):
        return False
    ours, theirs = (set(map(name_key, facts.subjects)) for facts in (one, other))
    return sorted(tokens(one.title)) == sorted(tokens(other.title)) and bool(ours & theirs or not (ours and theirs))


def _new_id(provenance: Provenance, facts: Facts, taken: set[str]) -> str:
    name = slug(facts.title or "") or slug(PurePosixPath(provenance.addresses[0]).stem) or "document"
    document = f"{facts.developer or UNKNOWN}/{name[:60].rstrip('-')}"
    return f"{document}-{provenance.sha256[:6]}" if document in taken else document
