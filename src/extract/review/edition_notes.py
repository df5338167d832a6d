"""What reviewers say of whole editions: which document they are of, their order, and that one is no card at all."""

from collections.abc import Sequence
from datetime import UTC, datetime

from pydantic import TypeAdapter, ValidationError

from extract.domain.catalogue import Catalogue, ScopedId
from extract.domain.decision import Status
from extract.domain.edition import Edition
from extract.domain.errors import DecisionError
from extract.domain.notes import Dismissal, Filing, Note, Ordering, Removal
from extract.review.notes import put_on_record, retract
from extract.store.store import Store


def editions_of(store: Store, document: str) -> list[Edition]:
    """A document's editions. It is named by its id, or by a part of it that no other document has."""
    ids = sorted({edition.document for edition in store.editions.all() if document in edition.document})
    if not ids:
        raise DecisionError(f"There is no document {document}.", "`cardledger status` lists them.")
    if document not in ids and len(ids) > 1:
        raise DecisionError(f"More than one document is called {document}, such as {ids[0]} and {ids[1]}.")
    return store.editions.of_document(document if document in ids else ids[0])


def current_edition(store: Store, document: str) -> Edition:
    """A document's current edition, or if it has been removed its last."""
    editions = editions_of(store, document)
    return next((each for each in editions if each.current), editions[-1])


def pick(editions: Sequence[Edition], name: str) -> Edition:
    """The edition that is named by its number, or by the start of its sha256."""
    found = [each for each in editions if name == str(each.number) or (len(name) > 3 and each.sha256.startswith(name))]
    if len(found) != 1:
        raise DecisionError(f"{editions[0].document} has no edition {name}: give a number from 1 to {len(editions)}.")
    return found[0]


def file_under(
    store: Store, catalogue: Catalogue, source: str, target: str, reviewer: str, only: str | None = None
) -> Filing:
    """File the editions of `source` under `target`, which is in the workspace or listed in `sources/`.

    With `only`, just that edition moves, and `target` may be a new id. Filing a document under itself agrees to
    the editions that were held back for not resembling it.
    """
    editions, listed = editions_of(store, source), {document.id for document in catalogue.documents}
    is_new = bool(only) and _is_id(target) and not store.editions.of_document(target)
    known = store.editions.of_document(target) if is_new or target in listed else editions_of(store, target)
    document, moved = known[0].document if known else target, [pick(editions, only)] if only else editions
    if removed := next((each for each in (*moved, *known[-1:]) if each.removal), None):
        raise DecisionError(f"{removed.document} was removed.", "`cardledger remove --undo` brings it back.")
    if document == editions[0].document:
        if not (moved := [each for each in moved if each.held and each.has_values]):
            raise DecisionError("Name two different documents.")
    elif editions[0].document in listed and not only:
        raise DecisionError(f"{editions[0].document} is listed in sources/. File the other document under it.")
    hashes, anchor = tuple(edition.sha256 for edition in moved), known[0].sha256 if known else None
    note = Filing(editions=hashes, document=document, edition=anchor, reviewer=reviewer, at=datetime.now(UTC))
    return put_on_record(store, note)


def remove(store: Store, document: str, reviewer: str, reason: str | None = None) -> Removal | None:
    """Take a document out of the queue and the dataset. None if it has been removed already."""
    editions = editions_of(store, document)
    if all(edition.removal for edition in editions):
        return None
    hashes, now = tuple(edition.sha256 for edition in editions), datetime.now(UTC)
    note = Removal(editions=hashes, document=editions[0].document, reviewer=reviewer, at=now, reason=reason)
    return put_on_record(store, note)


def bring_back(store: Store, document: str, reviewer: str) -> bool:
    """Undo a document's removal. False if it was not removed."""
    hashes = {edition.sha256 for edition in editions_of(store, document)}
    notes = (note for note in store.notes.in_force("removal") if isinstance(note, Removal))
    return bool(retract(store, {note.hash for note in notes if hashes.intersection(note.editions)}, reviewer))


def reorder(store: Store, document: str, oldest_first: Sequence[str], reviewer: str) -> Ordering | None:
    """Put a document's editions in this order. None if they stand so already, and none is held back."""
    editions = editions_of(store, document)
    ordered = [pick(editions, name) for name in oldest_first]
    if sorted(ordered, key=lambda edition: edition.number) != editions:
        raise DecisionError(f"Name each of the {len(editions)} editions of {editions[0].document} once.")
    if ordered == editions and not any(each.held and each.has_values for each in editions):
        return None
    hashes = tuple(edition.sha256 for edition in ordered)
    return put_on_record(store, Ordering(editions=hashes, reviewer=reviewer, at=datetime.now(UTC)))


def dismiss_for_good(store: Store, address: str, reviewer: str, reason: str | None = None) -> Dismissal | None:
    """Stop fetching a discovered address, and set its editions aside. None if that is so already."""
    if address not in {found.address for found in store.editions.discoveries()}:
        raise DecisionError(f"{address} was not discovered.", "`cardledger status` lists the addresses that were.")
    if address in store.notes.dismissed_for_good():
        return None
    editions = [edition for edition in store.editions.all() if edition.address == address]
    for value in (value for edition in editions for value in store.values.of_edition(edition.sha256)):
        if value.standing.public_id and value.status != Status.REJECTED and not value.standing.original:
            raise DecisionError(f"{address} has verified values, such as {value.id}. Withdraw them first.")
    note = Dismissal(address=address, for_good=True, reviewer=reviewer, at=datetime.now(UTC), reason=reason)
    return put_on_record(store, note)


def notes_on(store: Store, edition: Edition) -> list[Note]:
    """The filings, orderings, removals and dismissals in force that bear on an edition."""
    return [
        note
        for note in store.notes.in_force("filing", "ordering", "removal", "dismissal")
        if (isinstance(note, Filing | Ordering | Removal) and edition.sha256 in note.editions)
        or (isinstance(note, Dismissal) and note.for_good and note.address == edition.address)
    ]


def _is_id(text: str) -> bool:
    try:
        return bool(TypeAdapter(ScopedId).validate_python(text))
    except ValidationError:
        return False
