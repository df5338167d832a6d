"""What waits for a reviewer."""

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


def first_screen(store: Store, catalogue: Catalogue, selection: Selection) -> Screen | None:
    """The first screen that is due in the most urgent edition."""
    due = selection.model_copy(update={"put_off": bool(selection.put_off)})
    urgent = next(iter(store.screens.editions(due, catalogue.untracked_families)), None)
    screens = store.screens.of_edition(urgent, selection, catalogue.untracked_families) if urgent else []
    return next_screen(screens, selection)


def next_screen(screens: list[Screen], selection: Selection, after: str | None = None) -> Screen | None:
    """The next of an edition's screens that is due, going round. Skips what is put off."""
    start = next((place + 1 for place, screen in enumerate(screens) if screen.id == after), 0)
    ahead = screens[start:] + screens[:start]
    return next((screen for screen in ahead if screen.count > (0 if selection.put_off else screen.put_off)), None)
