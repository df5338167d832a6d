"""What reviewers say of whole editions: which document they are of, their order, and that one is no card at all."""

from collections.abc import Sequence
from datetime import UTC, datetime

from extract.domain.catalogue import Catalogue
from extract.domain.decision import Status
from extract.domain.edition import Edition
from extract.domain.errors import DecisionError
from extract.domain.notes import Dismissal, Filing, Note, Ordering
from extract.editions.comparison import compare_rearranged
from extract.review.notes import N, put_on_record
from extract.store.store import Store


def editions_of(store: Store, document: str) -> list[Edition]:
    """By its id, or by a part of it that no other document has."""
    ids = sorted({edition.document for edition in store.editions.all() if document in edition.document})
    if not ids:
        raise DecisionError(f"There is no document {document}. `cardledger status` lists them.")
    if document not in ids and len(ids) > 1:
        raise DecisionError(f"More than one document is called {document}, such as {ids[0]} and {ids[1]}.")
    return store.editions.of_document(document if document in ids else ids[0])


def pick(editions: Sequence[Edition], name: str) -> Edition:
    """By its number, or by the start of its sha256."""
    found = [each for each in editions if name == str(each.number) or (len(name) > 3 and each.sha256.startswith(name))]
    if len(found) != 1:
        raise DecisionError(f"{editions[0].document} has no edition {name}: give a number from 1 to {len(editions)}.")
    return found[0]


def file_under(store: Store, catalogue: Catalogue, source: str, target: str, reviewer: str) -> Filing:
    """The editions of `source` are editions of `target`, which is in the workspace or listed in `sources/`."""
    editions, listed = editions_of(store, source), {document.id for document in catalogue.documents}
    document = target if target in listed else editions_of(store, target)[0].document
    if document == editions[0].document:
        raise DecisionError("Name two different documents.")
    if editions[0].document in listed:
        raise DecisionError(f"{editions[0].document} is listed in sources/. File the other document under it.")
    hashes = tuple(edition.sha256 for edition in editions)
    return _arrange(store, Filing(editions=hashes, document=document, reviewer=reviewer, at=datetime.now(UTC)))


def reorder(store: Store, document: str, oldest_first: Sequence[str], reviewer: str) -> Ordering | None:
    """None if they stand in that order already."""
    editions = editions_of(store, document)
    ordered = [pick(editions, name) for name in oldest_first]
    if sorted(ordered, key=lambda edition: edition.number) != editions:
        raise DecisionError(f"Name each of the {len(editions)} editions of {editions[0].document} once.")
    if ordered == editions:
        return None
    hashes = tuple(edition.sha256 for edition in ordered)
    return _arrange(store, Ordering(editions=hashes, reviewer=reviewer, at=datetime.now(UTC)))


def dismiss_for_good(store: Store, address: str, reviewer: str, reason: str | None = None) -> Dismissal | None:
    """A discovered address is never fetched again, and what it gave is set aside. None if that is so already."""
    if address not in {found.address for found in store.editions.discoveries()}:
        raise DecisionError(f"{address} was not discovered. `cardledger status` lists the addresses that were.")
    if address in store.notes.dismissed_for_good():
        return None
    editions = [edition for edition in store.editions.all() if edition.address == address]
    for value in (value for edition in editions for value in store.values.of_edition(edition.sha256)):
        if value.standing.public_id and value.status != Status.REJECTED and not value.standing.original:
            raise DecisionError(f"{address} has verified values, such as {value.id}. Withdraw them first.")
    note = Dismissal(address=address, for_good=True, reviewer=reviewer, at=datetime.now(UTC), reason=reason)
    return _arrange(store, note)


def notes_on(store: Store, edition: Edition) -> list[Note]:
    """Those of the three kinds above that bear on it."""
    return [
        note
        for note in store.notes.in_force("filing", "ordering", "dismissal")
        if (isinstance(note, Filing | Ordering) and edition.sha256 in note.editions)
        or (isinstance(note, Dismissal) and note.for_good and note.address == edition.address)
    ]


def _arrange(store: Store, note: N) -> N:
    put_on_record(store, note)
    compare_rearranged(store)
    return note
