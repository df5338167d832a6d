"""Where a reviewer goes next: a card's facts and names, then its screens, then its sign-off, then the next card."""

from extract.domain.screen import Screen
from extract.review.progress import is_signed_off
from extract.review.queue import first_screen, next_screen
from extract.store.store import Store
from extract.web.context import Visit


def way_in(store: Store, visit: Visit, screen: Screen | None) -> str:
    """The address at which to start on an edition whose first screen is this. With none, the queue's."""
    if not screen:
        return visit.link("/")
    edition = store.editions.get(screen.sha256)
    is_new = edition and edition.has_values and not edition.confirmed_by and not visit.filters.cut_cards
    return visit.link(f"/editions/{screen.sha256}/facts" if is_new else f"/screens/{screen.id}")


def next_card(store: Store, visit: Visit) -> str:
    return way_in(store, visit, first_screen(store, visit.curated, visit.selection))


def next_stop(
    store: Store, visit: Visit, sha256: str, after: str | None = None, screens: list[Screen] | None = None
) -> Screen | str:
    """The edition's next screen that is due, or else the address of what follows. Part of a card has no sign-off."""
    screens = screens or store.screens.of_edition(sha256, visit.selection, visit.curated.untracked_families)
    if screen := next_screen(screens, visit.selection, after):
        return screen
    if visit.filters.cut_cards or is_signed_off(store, visit.curated, sha256):
        return next_card(store, visit)
    return visit.link(f"/editions/{sha256}/sign-off")


def address_of(visit: Visit, stop: Screen | str) -> str:
    return stop if isinstance(stop, str) else visit.link(f"/screens/{stop.id}")
