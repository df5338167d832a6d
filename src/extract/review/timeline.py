"""The timeline of a workspace's models, and the evaluations that a card lacks against its predecessor's."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from extract.catalogue.timeline import DatedModel, Timeline
from extract.domain.catalogue import Catalogue, Model
from extract.domain.edition import UNKNOWN, Edition
from extract.domain.names import slug
from extract.domain.series import form_key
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


def timeline_ahead(store: Store, catalogue: Catalogue, edition: Edition) -> Timeline:
    """The timeline as it will be once a reviewer has accepted the new models that the edition is about."""
    values = (value.shown for value in store.values.of_edition(edition.sha256))
    own = (value.model for value in values if value.model and not value.model_id and value.restated is False)
    subjects = tuple(dict.fromkeys((*edition.facts.subjects, *own)))
    known = {form_key(name) for model in catalogue.models for name in model.names}
    new = {form_key(name): name for name in subjects if slug(name) and form_key(name) not in known}.values()
    models = (Model(id=f"{edition.facts.developer or UNKNOWN}/{slug(name)}", name=name) for name in new)
    about_them = edition.model_copy(update={"facts": edition.facts.model_copy(update={"subjects": subjects})})
    editions = (about_them if each.sha256 == edition.sha256 else each for each in store.editions.all())
    catalogue = catalogue.model_copy(update={"models": (*models, *catalogue.models)})
    return Timeline(catalogue, editions, store.reports.models_tested(), redirects(store, "model"))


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
