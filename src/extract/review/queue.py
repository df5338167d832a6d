"""What waits for a reviewer."""

from collections.abc import Iterable

from extract.domain.catalogue import Catalogue
from extract.domain.decision import Status
from extract.domain.screen import Screen
from extract.domain.selection import Selection
from extract.store.store import Store


def queue_of(catalogue: Catalogue, filters: Selection, *, untracked: bool = False) -> Selection:
    """Undecided candidates of tracked families, unless the filters ask for a status, a family or a table by name."""
    by_status = "statuses" in filters.model_fields_set or filters.recheck
    everything = untracked or filters.family or filters.table or by_status
    if filters.statuses == (Status.DISPUTED,):  # a changed value that waits may have inherited its dispute
        filters = filters.model_copy(update={"statuses": tuple(Status), "in_dispute": True, "once": True})
    return filters.model_copy(
        update={
            "statuses": filters.statuses if by_status else (Status.UNVERIFIED,),
            "without_families": frozenset() if everything else catalogue.untracked_families,
        }
    )


def next_screen(store: Store, catalogue: Catalogue, selection: Selection, after: str | None = None) -> Screen | None:
    """The next screen that is due: in the same edition, or else the most urgent other. Skips what is put off."""
    untracked = catalogue.untracked_families
    if after and (sha256 := store.screens.edition_of(after)):
        screens = store.screens.of_edition(sha256, selection, untracked)
        here = next((place for place, screen in enumerate(screens) if screen.id == after), 0)
        if found := _first_due(screens[here + 1 :] + screens[: here + 1], selection):
            return found
    due = selection.model_copy(update={"put_off": bool(selection.put_off)})
    urgent = next(iter(store.screens.editions(due, untracked)), None)
    return _first_due(store.screens.of_edition(urgent, selection, untracked), selection) if urgent else None


def _first_due(screens: Iterable[Screen], selection: Selection) -> Screen | None:
    return next((screen for screen in screens if screen.count > (0 if selection.put_off else screen.put_off)), None)
