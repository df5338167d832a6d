"""One screen, gathered from the store in one go and rendered after closing it."""

from dataclasses import dataclass

from extract.domain.catalogue import Catalogue
from extract.domain.decision import Status, amended
from extract.domain.edition import Edition
from extract.domain.extraction import Table
from extract.domain.screen import Screen
from extract.domain.value import Value
from extract.review.decisions.neighbours import family_near
from extract.review.earlier_cards import RestatedValue, explained, restated_values
from extract.review.questions import questions_of
from extract.store.store import Store
from extract.web.context import Visit, found
from extract.web.grid import bars_of, grid_of, head_of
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
    """For a chart, what reviewers have added from it."""
    restated: dict[str, RestatedValue]
    """By id, the values of which another document has a verified value."""
    family: str | None
    """The one that its place suggests for a new evaluation."""

    def neighbour(self, step: int) -> Screen:
        return self.route[(self.route.index(self.screen) + step) % len(self.route)]


def located(store: Store, visit: Visit, id_: str) -> tuple[str, list[Screen]]:
    """The id of the screen that an address means, and all its edition's screens."""
    if not (sha256 := store.screens.edition_of(id_)):
        return located(store, visit, found(store.screens.successor_of(id_), "screen"))
    return id_, store.screens.of_edition(sha256, visit.selection, visit.curated.untracked_families)


def gather(store: Store, visit: Visit, id_: str) -> ScreenView:
    id_, screens = located(store, visit, id_)
    return view_of(store, visit, found(next((each for each in screens if each.id == id_), None), "screen"), screens)


def view_of(store: Store, visit: Visit, screen: Screen, screens: list[Screen]) -> ScreenView:
    id_, sha256 = screen.id, screen.sha256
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
        added=[it for each in added for it in store.values.of_screen(sha256, each.id) if _is_of(values[0], it)],
        restated=restated_values(store, values),
        family=_family_near(screen.section, screens),
    )


def family_for(store: Store, visit: Visit, value: Value) -> str | None:
    """The family that a value's place suggests for a new evaluation."""
    screens = store.screens.of_edition(value.shown.sha256, visit.selection, ())
    return value.shown.family or _family_near(value.shown.section, screens)


def _family_near(section: str, screens: list[Screen]) -> str | None:
    return family_near(section, [(each.section, family) for each in screens for family in each.families])


def _is_of(chart: Value, added: Value) -> bool:
    """Whether a value was added from this chart: within its box, or without pages under its caption."""
    its, own = chart.candidate, added.candidate
    if its.bbox:
        return bool(own.bbox and its.bbox.holds(own.bbox))
    return own.section == its.section and own.context == (its.context or its.printed)


def screen_html(visit: Visit, view: ScreenView, current: str | None = None) -> str:
    questions = questions_of(view.waiting, view.values)
    asked = {value.id for question in questions for value in question.values}
    rows, listed = grid_of(view.table, view.values, view.catalogue) if view.table else ([], view.values)
    first = (questions[0].values if questions else view.waiting or view.values)[0]
    return visit.html(
        "screen.html",
        view=view,
        questions=questions,
        asked=asked,
        plain=[value for value in view.waiting if value.id not in asked],
        restated=explained(view.restated, visit.explanations),
        head=rows[: head_of(rows)],
        body=rows[head_of(rows) :],
        notes=list(dict.fromkeys(slot.note for row in rows for slot in row if slot.note)),
        listed=listed,
        bars=bars_of(view.table, view.values) if view.table else {},
        waiting={value.id for value in view.waiting},
        current=current if current in {value.id for value in view.values} else first.id,
        catalogue=view.catalogue,
        source=source_of(visit.previews, view.edition.sha256, view.pages, view.values),
    )
