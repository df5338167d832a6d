"""Signing off, dismissing a failure, and taking a note back."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import TypeVar

from extract.domain.catalogue import Catalogue
from extract.domain.errors import DecisionError
from extract.domain.notes import Dismissal, Note, Retraction, SignOff, Verdict
from extract.domain.progress import Tally
from extract.store.store import Store

N = TypeVar("N", bound=Note)


def put_on_record(store: Store, note: N) -> N:
    store.record_review([note])
    return note


def sign_offs(store: Store, sha256: str) -> dict[str, SignOff]:
    """By family, the edition's latest sign-off, if it is still true. A new edition starts with none."""
    tallies = store.reports.by_family(sha256)
    latest = _latest_sign_offs(store, sha256)
    return {family: note for family, note in latest.items() if not _objection(note, tallies.get(family, Tally()))}


def lapsed_sign_offs(store: Store, sha256: str) -> dict[str, SignOff]:
    """By family, the edition's latest sign-off, if its values have since changed so that it is false."""
    holding = sign_offs(store, sha256)
    return {family: note for family, note in _latest_sign_offs(store, sha256).items() if family not in holding}


def sign_off(store: Store, catalogue: Catalogue, note: SignOff) -> SignOff | None:
    """Record a sign-off. None if the edition is signed off like that already."""
    return next(iter(sign_off_together(store, catalogue, [note])), None)


def sign_off_together(store: Store, catalogue: Catalogue, notes: Sequence[SignOff]) -> list[SignOff]:
    """Record all the sign-offs or none, and return those that were not on record already."""
    news = []
    for note in notes:
        if not store.editions.get(note.sha256) or note.family not in {family.id for family in catalogue.families}:
            raise DecisionError("There is no such edition or family.")
        if (last := sign_offs(store, note.sha256).get(note.family)) and last.content == note.content:
            continue
        if objection := _objection(note, store.reports.by_family(note.sha256).get(note.family, Tally())):
            raise DecisionError(objection)
        news.append(note)
    store.record_review(news)
    return news


def true_verdict(tally: Tally) -> Verdict | None:
    """The verdict that fits a family's values. None while some of them wait."""
    return None if tally.waiting else Verdict.COMPLETE if tally.accepted else Verdict.NONE_REPORTED


def dismiss(store: Store, address: str, reviewer: str, reason: str | None = None) -> Dismissal | None:
    """Take a failure off the list. None if it has been dismissed already."""
    if address in {failure.address for failure in store.reports.failures()}:
        return put_on_record(store, Dismissal(address=address, reviewer=reviewer, at=datetime.now(UTC), reason=reason))
    if any(isinstance(note, Dismissal) and note.address == address for note in store.notes.in_force("dismissal")):
        return None
    raise DecisionError(f"{address} is not among the failures.", "`cardledger status` lists them.")


def retract(store: Store, hashes: set[str], reviewer: str) -> int:
    """Take notes back, and return how many of them were still in force."""
    held, now = [note.hash for note in store.notes.in_force() if note.hash in hashes], datetime.now(UTC)
    store.record_review([Retraction(note=each, reviewer=reviewer, at=now) for each in held])
    return len(held)


def _latest_sign_offs(store: Store, sha256: str) -> dict[str, SignOff]:
    notes = store.notes.in_force("sign_off")
    return {note.family: note for note in notes if isinstance(note, SignOff) and note.sha256 == sha256}


def _objection(note: SignOff, tally: Tally) -> str | None:
    """Why the verdict is not true of a family with this tally, if it is not."""
    if note.verdict == Verdict.UNREADABLE:
        return None
    if tally.waiting:
        return f"{tally.waiting} of this family's candidates still wait for a decision."
    if tally.accepted and note.verdict == Verdict.NONE_REPORTED:
        return f"The edition does report this family: it has {tally.accepted} of its values."
    if not tally.accepted and note.verdict == Verdict.COMPLETE:
        return 'The edition has no verified value of this family. Sign it off as "none reported".'
    return None
