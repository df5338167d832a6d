"""Signing off, dismissing a failure, and taking a note back."""

from datetime import UTC, datetime
from typing import TypeVar

from extract.domain.catalogue import Catalogue
from extract.domain.errors import DecisionError
from extract.domain.notes import Dismissal, Note, Retraction, SignOff, Verdict
from extract.domain.progress import Tally
from extract.editions.comparison import compare_rearranged
from extract.store.store import Store

N = TypeVar("N", bound=Note)


def put_on_record(store: Store, note: N) -> N:
    store.record_review([note])
    return note


def sign_offs(store: Store, sha256: str) -> dict[str, SignOff]:
    """The latest for each family. A new edition starts with none."""
    notes = store.notes.in_force("sign_off")
    return {note.family: note for note in notes if isinstance(note, SignOff) and note.sha256 == sha256}


def sign_off(store: Store, catalogue: Catalogue, note: SignOff) -> SignOff | None:
    """None if the edition is signed off like that already."""
    if not store.editions.get(note.sha256) or note.family not in {family.id for family in catalogue.families}:
        raise DecisionError("There is no such edition or family.")
    if (last := sign_offs(store, note.sha256).get(note.family)) and last.content == note.content:
        return None
    if note.verdict != Verdict.UNREADABLE:
        _check_verdict(store, note)
    return put_on_record(store, note)


def dismiss(store: Store, address: str, reviewer: str, reason: str | None = None) -> Dismissal | None:
    """None if it has been dismissed already."""
    if address in {failure.address for failure in store.reports.failures()}:
        return put_on_record(store, Dismissal(address=address, reviewer=reviewer, at=datetime.now(UTC), reason=reason))
    if any(isinstance(note, Dismissal) and note.address == address for note in store.notes.in_force("dismissal")):
        return None
    raise DecisionError(f"{address} is not among the failures that `cardledger status` lists.")


def retract(store: Store, hashes: set[str], reviewer: str) -> int:
    """Returns how many of the notes were still in force."""
    held, now = [note.hash for note in store.notes.in_force() if note.hash in hashes], datetime.now(UTC)
    store.record_review([Retraction(note=each, reviewer=reviewer, at=now) for each in held])
    compare_rearranged(store)
    return len(held)


def _check_verdict(store: Store, note: SignOff) -> None:
    tally = store.reports.by_family(note.sha256).get(note.family, Tally())
    if tally.waiting:
        raise DecisionError(f"{tally.waiting} of this family's candidates still wait for a decision.")
    if tally.accepted and note.verdict == Verdict.NONE_REPORTED:
        raise DecisionError(f"The edition does report this family: it has {tally.accepted} of its values.")
    if not tally.accepted and note.verdict == Verdict.COMPLETE:
        raise DecisionError('The edition has no verified value of this family. Sign it off as "none reported".')
