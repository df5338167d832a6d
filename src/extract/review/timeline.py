"""The timeline of a workspace's models, and the evaluations that a card lacks against its predecessor's."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from extract.catalogue.timeline import DatedModel, Timeline
from extract.domain.catalogue import Catalogue
from extract.review.merges import redirects
from extract.store.store import Store


class Omission(NamedTuple):
    """An evaluation that an earlier model's card has, and a model's own card lacks."""

    evaluation: str
    model: DatedModel
    predecessor: DatedModel
    earlier_card: str


def timeline_of(store: Store, catalogue: Catalogue) -> Timeline:
    return Timeline(catalogue, store.editions.all(), store.reports.models_tested(), redirects(store, "model"))


def omissions(
    document: str, timeline: Timeline, earlier: Mapping[str, Collection[str]], has: Collection[str]
) -> list[Omission]:
    """`earlier` gives each card's evaluations. Without the predecessor's card, one up to a year old counts."""
    found: dict[str, Omission] = {}
    for model in reversed(timeline.models.values()):
        if model.cards[:1] == (document,):
            for each in _lacking(model, timeline, earlier, has):
                found.setdefault(each.evaluation, each)
    return sorted(found.values(), key=lambda each: (each.earlier_card, each.evaluation))


def _lacking(
    model: DatedModel, timeline: Timeline, earlier: Mapping[str, Collection[str]], has: Collection[str]
) -> Iterator[Omission]:
    a_year_before = f"{int(model.released[:4]) - 1}{model.released[4:]}" if model.released else "9999"
    for before in timeline.forebears(model.id):
        if before.id != model.predecessor and (before.released or "") < a_year_before:
            return
        if card := next((each for each in before.cards if each in earlier and each not in model.cards), None):
            yield from (Omission(each, model, before, card) for each in earlier[card] if each not in has)
            return
