"""Imported rows that were not found in a document: values with no anchor, which wait for a person."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from extract.domain.candidate import Candidate, Given, Origin, stable_id
from extract.domain.catalogue import Catalogue
from extract.domain.edition import STAND_IN, UNKNOWN, Fetched, FetchOutcome, Overrides
from extract.domain.errors import DecisionError
from extract.domain.extraction import Facts
from extract.domain.flags import Flag
from extract.domain.names import name_key, tokens
from extract.domain.quantity import Unit, parse_quantity
from extract.editions.provenance import provenance_of
from extract.editions.stage import stage
from extract.fetch.archive import Archive
from extract.pipeline import read_edition
from extract.review.decisions.catalogue_entries import Namer
from extract.review.decisions.fixes import edited
from extract.review.decisions.request import Edits
from extract.store.store import Store
from extract.worksheets.agreement import unit_in
from extract.worksheets.altered_numbers import unbracketed
from extract.worksheets.row_results import RowResult

_TITLE = "Imported rows with no document"


def unanchored(item: RowResult, sha256: str, facts: Facts, catalogue: Catalogue, namer: Namer) -> Candidate:
    """The row as a value of this edition, tied to the catalogue only by names that it has exactly."""
    cells, printed = item.cells, unbracketed(item.cells["value"])
    source = ", page ".join(filter(None, (cells["document"] or "a document that is not named", cells["page"])))
    model = name_key(cells["model"])
    if is_subject := bool(model) and not facts.subjects and f" {model} " in f" {name_key(cells['document'])} ":
        facts = facts.model_copy(update={"subjects": (cells["model"],)})
    candidate = Candidate(
        id=stable_id(sha256, "imported", item.imported.key),
        origin=Origin.REVIEWER,
        sha256=sha256,
        page=None,
        bbox=None,
        section="Imported rows",
        context=f"Said to be from {source}" + (f", which has {item.contested.printed}." if item.contested else "."),
        printed=printed,
        value=None,
        unit=None,
        given=Given.WORDS,
        model=cells["model"] or None,
        model_developer=_maker_among(tokens(cells["model"])[:1], catalogue),
        restated=False if is_subject else None,
        evaluation_label=cells["evaluation"] or None,
        labels=tuple(filter(None, (cells["metric"], cells["category"], cells["condition"]))),
        metric=cells["metric"] or None,
        category=cells["category"] or None,
        conditions=tuple(filter(None, [cells["condition"]])),
        flags=(Flag.NO_ANCHOR,),
    )
    if quantity := parse_quantity(printed):
        unit = quantity.unit if quantity.unit != Unit.PERCENT else None
        edits = Edits(value=printed, unit=unit or unit_in(cells["unit"]) or quantity.unit or Unit.SCORE)
        candidate = edited(candidate, edits)
    for what in ("model", "evaluation"):
        with suppress(DecisionError):  # the catalogue lacks it
            candidate = namer.renamed(candidate, facts, Edits.model_validate({what: cells[what] or None}))
    ids = {"model": candidate.model_id, "evaluation": candidate.evaluation}
    return candidate.model_copy(update={"new_names": tuple(what for what, id_ in ids.items() if not id_)})


def publisher_of(item: RowResult, catalogue: Catalogue) -> str:
    """Who seems to have published a document that the workspace lacks: by `sources/`, its name or the model."""
    name = item.cells["document"]
    for listed in catalogue.documents:
        if name in listed.addresses or name_key(name) in map(name_key, (listed.id, listed.title)):
            return listed.developer
    if (prefix := name.partition("/")[0]) in {each.id for each in catalogue.developers}:
        return prefix
    return _maker_among((*tokens(name), *tokens(item.cells["model"])[:1]), catalogue) or UNKNOWN


def _maker_among(words: Iterable[str], catalogue: Catalogue) -> str | None:
    """The developer of the first model family that one of the words names."""
    makers = {tokens(stem)[0]: family.developer for family in catalogue.model_families for stem in family.stems}
    return next(filter(None, map(makers.get, words)), None)


class StandIn(NamedTuple):
    """The edition that holds a developer's rows with no document. It is a note of ours, the same in every clone."""

    developer: str

    @property
    def data(self) -> bytes:
        return f"# {_TITLE}\n\nThis stands in for documents that are not here.\n\n<!-- {self.developer} -->\n".encode()

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    @property
    def facts(self) -> Facts:
        return Facts(title=_TITLE, developer=None if self.developer == UNKNOWN else self.developer)

    def file(self, store: Store, archive: Archive, catalogue: Catalogue) -> None:
        """Archive and stage it, unless that has been done."""
        archive.add([self.data])
        if store.editions.get(self.sha256):
            return
        fetched = Fetched(
            at=datetime.now(UTC),
            address=STAND_IN + self.developer,
            outcome=FetchOutcome.ARCHIVED,
            sha256=self.sha256,
            overrides=Overrides(document=f"{self.developer}/imported-rows", **dict(self.facts)),
        )
        store.record_fetches([fetched])
        reading = read_edition(self.data, catalogue, self.facts)
        stage(store, reading, provenance_of(self.sha256, [fetched], catalogue), catalogue, fingerprint="")
