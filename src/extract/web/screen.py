"""One screen, gathered from the store in one go and rendered after closing it."""

from dataclasses import dataclass

from extract.domain.catalogue import Catalogue
from extract.domain.decision import Status, amended
from extract.domain.edition import Edition
from extract.domain.extraction import Table
from extract.domain.screen import Screen
from extract.domain.value import Value
from extract.review.approval_groups import steps_of
from extract.store.store import Store
from extract.web.context import Visit, found
from extract.web.grid import bars_of, grid_of
from extract.web.source_pane import source_of


@dataclass(frozen=True)
class ScreenView:
    screen: Screen
    route: list[Screen]
    """The edition's screens that have selected values, and this one."""
    edition: Edition
    pages: int | None
    catalogue: Catalogue
    table: Table | None
    values: list[Value]
    waiting: list[Value]
    """Those that the filters select, and that are undecided."""
    earlier: dict[str, Value]
    """By id, the counterparts in the edition before of values that changed, or whose pairing is in doubt."""
    added: list[Value]
    """For a chart, what reviewers have added on its page."""

    def neighbour(self, step: int) -> Screen:
        return self.route[(self.route.index(self.screen) + step) % len(self.route)]


def gather(store: Store, visit: Visit, id_: str) -> ScreenView:
    sha256 = found(store.screens.edition_of(id_), "screen")
    screens = store.screens.of_edition(sha256, visit.selection, visit.curated.untracked_families)
    screen = found(next((each for each in screens if each.id == id_), None), "screen")
    values = store.values.of_screen(sha256, id_)
    wanted = set(store.values.ids(visit.selection.model_copy(update={"edition": sha256, "screen": id_})))
    changed = [value.earlier for value in values if value.earlier and (value.change or value.doubt)]
    added = (each for each in screens if screen.shape == "chart" and (each.shape, each.page) == ("added", screen.page))
    return ScreenView(
        screen=screen,
        route=[each for each in screens if each.count or each is screen],
        edition=found(store.editions.get(sha256), "edition"),
        pages=store.editions.pages(sha256),
        catalogue=amended(visit.curated, store.amendments()),
        table=store.editions.table(id_) if screen.shape == "table" else None,
        values=values,
        waiting=[value for value in values if value.id in wanted and value.status == Status.UNVERIFIED],
        earlier=store.values.by_id(changed) if changed else {},
        added=[value for each in added for value in store.values.of_screen(sha256, each.id)],
    )


def screen_html(visit: Visit, view: ScreenView, current: str | None = None) -> str:
    steps = steps_of(view.waiting, view.values)
    rows, listed = grid_of(view.table, view.values) if view.table else ([], view.values)
    first = (steps.plain or steps.to_confirm or steps.doubtful or view.values)[0]
    return visit.html(
        "screen.html",
        view=view,
        steps=steps,
        rows=rows,
        listed=listed,
        bars=bars_of(view.table, view.values) if view.table else {},
        waiting={value.id for value in view.waiting},
        current=current if current in {value.id for value in view.values} else first.id,
        catalogue=view.catalogue,
        source=source_of(visit.previews, view.edition.sha256, view.pages, view.values),
    )
