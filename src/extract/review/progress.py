"""How far the review of each edition has come, with its sign-offs."""

from collections.abc import Collection

from extract.domain.catalogue import Catalogue
from extract.domain.notes import SignOff
from extract.domain.progress import Progress
from extract.review.notes import sign_offs
from extract.store.store import Store


def progress_of(store: Store, catalogue: Catalogue) -> list[Progress]:
    """Each edition's counts, and those of its sign-offs that still hold."""
    signed = {note.sha256 for note in store.notes.in_force("sign_off") if isinstance(note, SignOff)}
    editions = store.reports.progress(catalogue.untracked_families)
    for place, each in enumerate(editions):
        if each.edition.sha256 in signed:
            verdicts = {family: note.verdict for family, note in sign_offs(store, each.edition.sha256).items()}
            is_whole = _covers(verdicts, catalogue)
            editions[place] = each.model_copy(update={"sign_offs": verdicts, "signed_off": is_whole})
    return editions


def is_signed_off(store: Store, catalogue: Catalogue, sha256: str) -> bool:
    return _covers(sign_offs(store, sha256), catalogue)


def _covers(families: Collection[str], catalogue: Catalogue) -> bool:
    tracked = {family.id for family in catalogue.families} - catalogue.untracked_families
    return bool(families) and tracked <= set(families)
