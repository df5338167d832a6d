"""Models in time: each one's release date, line and predecessor, and the order that follows from them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from extract.domain.catalogue import Catalogue, Model
from extract.domain.catalogue_index import CatalogueIndex
from extract.domain.edition import Edition
from extract.domain.record import Record
from extract.domain.series import form_key

_PIECE = re.compile(
    r"(?P<size>\b[Aa]?\d+(?:\.\d+)?[BbMmTtEe]\b)|(?P<number>\d+(?:\.\d+)?)"
    r"|(?P<stage>\b(?i:preview|experimental|exp|beta|new|early|launch|deployed|oct|aug)(?![^\W\d]))|[^\W\d_]+"
)
_PREVIEW = re.compile(r"(?i)\b(?:preview|experimental|exp|beta|early)\b")
_AROUND_NAMES = re.compile(r"(?i)[:&,]|\band\b|\b(?:system|model) card\b|\btechnical report\b")
_NEVER = "9999"


class DatedModel(Record):
    id: str
    name: str
    developer: str
    released: str | None
    line: str
    predecessor: str | None
    cards: tuple[str, ...]
    """The workspace's documents that are about it, the earliest first."""


class _Name(NamedTuple):
    line: str
    version: Decimal
    is_snapshot: bool


def _parsed(model: Model) -> _Name:
    """ "Claude Opus 4.1" is version 4.1 of Claude Opus. A second number, or a word like Preview, marks a snapshot."""
    pieces = list(_PIECE.finditer(model.name))
    numbers = [piece[0] for piece in pieces if piece["number"]]
    line = " ".join(piece[0] for piece in pieces if not (piece["number"] or piece["stage"]))
    is_snapshot = len(numbers) > 1 or any(piece["stage"] for piece in pieces)
    return _Name(model.line or line or model.name, Decimal(numbers[0] if numbers else 0), is_snapshot)


class Timeline:
    """`tested` has, by edition, the models that it gives values for. `merged` redirects ids that were merged away."""

    def __init__(
        self,
        catalogue: Catalogue,
        editions: Iterable[Edition],
        tested: Mapping[str, set[str]],
        merged: Mapping[str, str],
    ) -> None:
        self._catalogue, self._tested, self._merged = catalogue, tested, merged
        self._editions = [each for each in editions if each.counts]
        self._entries = {model.id: model for model in catalogue.models if model.id not in merged}
        self._names = {id_: _parsed(model) for id_, model in self._entries.items()}
        self._ids = {form_key(name): merged.get(each.id, each.id) for each in catalogue.models for name in each.names}

    @cached_property
    def models(self) -> dict[str, DatedModel]:
        """By id, the earliest first."""
        return {
            id_: DatedModel(
                id=id_,
                name=self._entries[id_].name,
                developer=self._entries[id_].developer,
                released=self._released.get(id_),
                line=self._names[self._lines[self._line(id_)][-1]].line,  # as the latest of them spells it
                predecessor=self._predecessor(id_),
                cards=tuple(self._cards.get(id_, ())),
            )
            for id_ in self._places
        }

    def place(self, model_id: str | None) -> int:
        """A model's place in time. One that the catalogue lacks comes last."""
        return self._places.get(model_id or "", len(self._places))

    def id_of(self, name: str | None) -> str | None:
        return self._ids.get(form_key(name or ""))

    def forebears(self, model_id: str) -> list[DatedModel]:
        """The model's predecessor, that one's, and so on."""
        found = {model_id: self.models[model_id]}
        while (model_id := found[model_id].predecessor or "") in self.models and model_id not in found:
            found[model_id] = self.models[model_id]
        return list(found.values())[1:]

    def lineage(self, model_id: str | None) -> list[str]:
        """The ids of the model and its forebears. Empty for one that the catalogue lacks."""
        return [model_id, *(each.id for each in self.forebears(model_id))] if model_id in self.models else []

    def is_version_of(self, one: str | None, other: str) -> bool:
        """Whether the one is the other model, or a snapshot of it."""
        if one is None or one not in self._names or other not in self._names:
            return one == other
        return (self._line(one), self._names[one].version) == (self._line(other), self._names[other].version)

    def _line(self, id_: str) -> tuple[str, str]:
        return self._entries[id_].developer, form_key(self._names[id_].line)

    @cached_property
    def _dates(self) -> dict[str, str]:
        """By document, its earliest date: a revised edition is no new release."""
        stated = [(each.published, each.id) for each in self._catalogue.documents]
        stated += [(each.facts.published, each.document) for each in self._editions]
        dated = sorted(((date, id_) for date, id_ in stated if date), key=lambda each: _exact_first(each[0]))
        return {id_: date for date, id_ in reversed(dated)}

    def _named_in(self, names: Iterable[str], developer: str | None) -> Iterator[str]:
        return (id_ for id_ in map(self.id_of, names) if id_ and id_.startswith(f"{developer}/"))

    @cached_property
    def _cards(self) -> dict[str, list[str]]:
        index, cards = CatalogueIndex.of(self._catalogue), defaultdict(set)
        for each in self._editions:
            own = (id_ for id_ in self._tested.get(each.sha256, ()) if index.is_restated(id_, each.facts) is False)
            for id_ in (*self._named_in(each.facts.subjects, each.facts.developer), *own):
                cards[id_].add(each.document)
        return {id_: sorted(its, key=lambda card: (self._dates.get(card, _NEVER), card)) for id_, its in cards.items()}

    @cached_property
    def _released(self) -> dict[str, str]:
        """A snapshot takes no date from a card that only tests it beside its subject."""
        plain = (id_ for id_ in self._cards if id_ in self._names and not self._names[id_].is_snapshot)
        cards = defaultdict(list, {id_: list(self._cards[id_]) for id_ in plain})
        for each in self._editions:
            for id_ in self._named_in(each.facts.subjects, each.facts.developer):
                cards[id_].append(each.document)
        for listed in self._catalogue.documents:
            cards[listed.id].append(listed.id)
            for id_ in self._named_in(listed.subjects or _AROUND_NAMES.split(listed.title), listed.developer):
                cards[id_].append(listed.id)
        dates = {id_: [self._dates[card] for card in its if card in self._dates] for id_, its in cards.items()}
        curated = {id_: model.released for id_, model in self._entries.items() if model.released}
        return {id_: min(its, key=_exact_first) for id_, its in dates.items() if its} | curated

    @cached_property
    def _places(self) -> dict[str, int]:
        """An undated model stands just before the first card that tests it, or the first later version."""
        latest: dict[str, list[str]] = defaultdict(list)
        for each in self._editions:
            for id_ in self._tested.get(each.sha256, ()):
                latest[id_].append(each.facts.published or _NEVER)
        kin = defaultdict(list)
        for id_ in self._entries.keys() & self._released.keys():
            kin[self._stem(id_)].append((self._names[id_].version, self._released[id_]))

        def when(id_: str) -> tuple[str, Decimal, bool, str]:
            name = self._names[id_]
            later = (date for version, date in kin[self._stem(id_)] if version >= name.version)
            date = self._released.get(id_) or min((*later, *latest[id_]), default=_NEVER)
            return date, name.version, id_ in self._released, id_

        return {id_: place for place, id_ in enumerate(sorted(self._entries, key=when))}

    def _stem(self, id_: str) -> tuple[str, str]:
        return self._entries[id_].developer, self._names[id_].line.partition(" ")[0].casefold()

    @cached_property
    def _lines(self) -> dict[tuple[str, str], list[str]]:
        lines = defaultdict(list)
        for id_ in self._places:
            lines[self._line(id_)].append(id_)
        return lines

    def _predecessor(self, id_: str) -> str | None:
        """The first of a line follows the latest earlier model of its developer's that its own card tests."""
        if stated := self._entries[id_].predecessor:
            return None if stated == "none" else self._merged.get(stated, stated)
        line = self._lines[self._line(id_)]
        earlier = [each for each in line[: line.index(id_)] if not self._is_trial(each, id_)]
        if not earlier:
            cards, stem = set(self._cards.get(id_, ())), self._stem(id_)
            beside = (self._tested.get(each.sha256, ()) for each in self._editions if each.document in cards)
            others = (each for its in beside for each in its if each in self._entries and self._stem(each) == stem)
            earlier = [
                each
                for each in others
                if self._names[each].version < self._names[id_].version
                and self.place(each) < self.place(id_)
                and not cards.intersection(self._cards.get(each, ()))
            ]
        return max(earlier, key=self.place, default=None)

    def _is_trial(self, earlier: str, later: str) -> bool:
        """A snapshot is no predecessor if it was never released, or only led up to a version that was."""
        if not self._names[earlier].is_snapshot:
            return False
        plain = (each for each in self._lines[self._line(earlier)] if not self._names[each].is_snapshot)
        led_up = _PREVIEW.search(self._entries[earlier].name) and any(self.is_version_of(earlier, e) for e in plain)
        return bool(led_up) or earlier not in self._released or self.is_version_of(earlier, later)


def _exact_first(date: str) -> str:
    """Sorts 2025-12-11 before 2025-12, which says less of the same time."""
    return date + "~"
