"""The ledger: all that is published of a workspace, as it stood at one moment."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import TypeVar
from urllib.parse import urlsplit

from extract.catalogue.search import entry_called
from extract.catalogue.timeline import Timeline
from extract.domain.candidate import Kind
from extract.domain.catalogue import Catalogue, Evaluation, Family
from extract.domain.catalogue_index import CatalogueIndex
from extract.domain.decision import Status, amended
from extract.domain.digest import digest
from extract.domain.edition import UNKNOWN, Edition
from extract.domain.notes import Move, SignOff, Verdict
from extract.domain.selection import Selection
from extract.domain.value import Row
from extract.fetch.archive import Archive
from extract.publish.display_text import condition_of, measure_of, series_name
from extract.publish.export import dataset
from extract.publish.json_rows import json_rows
from extract.publish.parts import Parts
from extract.read.previews import Previews
from extract.review.explanations import Explanations
from extract.review.merges import redirects
from extract.review.notes import sign_offs
from extract.review.series import RESULTS
from extract.review.timeline import timeline_of
from extract.store.releases import Step, histories_of, tables_of
from extract.store.workspace import Workspace

K = TypeVar("K")
T = TypeVar("T")


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


@dataclass(frozen=True)
class PublishedLedger:
    catalogue: Catalogue
    rows: list[Row]
    """The current values, those of superseded editions, and the withdrawn ones."""
    json_lines: dict[str, str]
    """By id, each row as JSON."""
    editions: dict[str, Edition]
    addresses: dict[str, str]
    """By edition, the first public address that gave it."""
    test_changes: list[Row]
    sign_offs: dict[tuple[str, str | None], SignOff]
    """By edition and family."""
    histories: dict[str, list[Step]]
    tables: dict[str, str]
    """By id, as JSON: few are needed."""
    series_ids: dict[str, str]
    """Each present or former id, with the one that stands for it."""
    moves: list[Move]
    merged_evaluations: dict[str, str]
    merged_models: dict[str, str]
    timeline: Timeline
    reported: dict[str, set[str]]
    """By document, the evaluations of its results, those that wait for a decision included."""
    archive: Archive
    parts: Parts

    @cached_property
    def values(self) -> list[Row]:
        """The dataset: current editions' values that were not withdrawn."""
        return [row for row in self.rows if not row.superseded and row.status != Status.REJECTED]

    @cached_property
    def by_id(self) -> dict[str, Row]:
        return {row.id: row for row in self.rows}

    @cached_property
    def by_model(self) -> dict[str | None, list[Row]]:
        return grouped(self.values, lambda row: row.model_id)

    @cached_property
    def by_document(self) -> dict[str, list[Row]]:
        return grouped(self.values, lambda row: row.document)

    @cached_property
    def by_evaluation(self) -> dict[str | None, list[Row]]:
        return grouped(self.values, lambda row: row.evaluation)

    @cached_property
    def by_family(self) -> dict[str | None, list[Row]]:
        return grouped(self.values, lambda row: row.family)

    @cached_property
    def spelt(self) -> dict[str, dict[str, str]]:
        """By value, its measure and condition as its evaluation first spells them, so that a series has one name."""
        index, first, of_series = CatalogueIndex.of(self.catalogue), dict[object, str](), {}
        for series, (row, *_) in grouped(self.rows, lambda row: row.series).items():
            key = index.series_key(row, row.developer)
            of_series[series] = {
                "measure": first.setdefault((key.evaluation, key.metric, key.category), measure_of(row)),
                "condition": first.setdefault((key.evaluation, key.conditions, key.baseline), condition_of(row)),
            }
        return {row.id: of_series[row.series] for row in self.rows}

    @cached_property
    def digests(self) -> dict[str, str]:
        """By id, a hash of each row, with its history, its edition's number and whether its public id leads to it."""

        def digest_of(row: Row) -> str:
            is_cited = self.by_public_id.get(row.public_id or "") is row
            around = len(self.histories.get(row.id, ())), self.editions[row.sha256].number, is_cited
            return hashlib.sha256(f"{self.json_lines[row.id]}{around}".encode()).hexdigest()[:24]

        return {row.id: digest_of(row) for row in self.rows}

    def digest(self, rows: Iterable[Row]) -> str:
        digests = self.digests
        return hashlib.sha256("".join([digests[row.id] for row in rows]).encode()).hexdigest()

    def part(self, name: str, rows: Iterable[Row], make: Callable[[], str]) -> str:
        """A text that depends on no values but these: the last release's if they are unchanged, or else made."""
        return self.parts.of(f"{name} {self.outline} {self.digest(rows)}", make)

    @cached_property
    def basis(self) -> str:
        """A hash of the names and addresses, on which every page depends."""
        return digest([self.catalogue.model_dump_json(exclude={"vocabulary"}), self.addresses])

    @cached_property
    def outline(self) -> str:
        """A hash of all but the values themselves."""
        records = (*self.test_changes, *self.editions.values(), *self.sign_offs.values(), *self.moves)
        places = (sorted(filter(None, self.by_model)), sorted(self.by_document), [each.id for each in self.families])
        reported = sorted((id_, sorted(its)) for id_, its in self.reported.items())
        texts = [each.model_dump_json() for each in (*records, *self.timeline.models.values())]
        return digest([self.basis, texts, places, reported])

    def has_model(self, model_id: str | None) -> bool:
        """Whether the model is in the catalogue and has values, and so a page."""
        return model_id in self.by_model and model_id in self.timeline.models

    @cached_property
    def by_series(self) -> dict[str | None, list[Row]]:
        return grouped(self.values, lambda row: row.series)

    @cached_property
    def previews(self) -> Previews:
        return Previews(self.archive)

    @cached_property
    def explanations(self) -> Explanations:
        return Explanations(self.previews)

    @cached_property
    def superseded(self) -> list[Row]:
        return [row for row in self.rows if row.superseded and row.status != Status.REJECTED]

    @cached_property
    def withdrawn(self) -> list[Row]:
        return [row for row in self.rows if row.status == Status.REJECTED]

    @cached_property
    def disputes(self) -> list[Row]:
        return [row for row in self.values if row.dispute]

    @cached_property
    def by_public_id(self) -> dict[str, Row]:
        """For each public id, its value in the latest edition that has it."""
        by_edition = sorted(self.rows, key=lambda row: (not row.superseded, self.editions[row.sha256].number))
        return {row.public_id: row for row in by_edition if row.public_id}

    @cached_property
    def documents(self) -> list[Edition]:
        """The latest edition of each published document, by developer and date.

        A dismissed one stays while it has values. One with no result may be an error page, so it is left out
        unless `sources/` lists it or a reviewer signed it off.
        """
        cited, listed = {row.sha256 for row in self.rows}, {document.id for document in self.catalogue.documents}
        signed = {sha256 for sha256, _ in self.sign_offs}
        shown = (
            each
            for each in sorted(self.editions.values(), key=lambda each: (each.current, each.number))
            if each.sha256 in cited
            or (each.current and (each.has_values or each.document in listed or each.sha256 in signed))
        )
        current = {each.document: each for each in shown}.values()
        return sorted(current, key=lambda each: (each.facts.developer or "", each.facts.published or "", each.document))

    @cached_property
    def families(self) -> list[Family]:
        """The families that are tracked or have values."""
        return [family for family in self.catalogue.families if family.tracked or family.id in self.by_family]

    @cached_property
    def data_date(self) -> date | None:
        """The day of the latest published decision or sign-off."""
        times = [row.decided_at for row in (*self.rows, *self.test_changes) if row.decided_at]
        times += [note.at for note in self.sign_offs.values()]
        return max(times).date() if times else None

    def verdict(self, sha256: str, family: str | None) -> Verdict | None:
        return note.verdict if (note := self.sign_offs.get((sha256, family))) else None

    def evaluation(self, id_: str) -> Evaluation:
        """The catalogue's entry, or a bare one if a curator has deleted it."""
        return self._evaluations.get(id_) or Evaluation(id=id_, name=id_)

    def merged_into(self, evaluation: str) -> str:
        return self.merged_evaluations.get(evaluation, evaluation)

    def evaluation_name(self, row: Row) -> str:
        return self.evaluation(row.evaluation).name if row.evaluation else row.evaluation_label or "Unnamed evaluation"

    def model_name(self, row: Row) -> str:
        return self._names.get(row.model_id) or row.model or "Unnamed model"

    def name_of(self, model_id: str | None) -> str:
        return self._names.get(model_id) or model_id or ""

    def model_called(self, name: str) -> str:
        """The id of the model with this name or id, or of the one into which that was merged."""
        id_ = entry_called(name, self.catalogue.models, "model")
        return self.merged_models.get(id_, id_)

    def model_order(self, row: Row) -> tuple[int, str]:
        return self.timeline.place(row.model_id), self.model_name(row)

    def series_order(self, row: Row) -> int:
        """The place of the value's series, by the names of evaluation and series."""
        return self._series_places[row.series]

    @cached_property
    def _series_places(self) -> dict[str | None, int]:
        def names(row: Row) -> list[str]:
            return [name.casefold() for name in (self.evaluation_name(row), row.evaluation or "", series_name(row))]

        firsts = sorted((rows[0] for rows in self.by_series.values()), key=lambda row: (names(row), row.series))
        return {row.series: place for place, row in enumerate(firsts)}

    def developer_name(self, id_: str | None) -> str:
        return self._names.get(id_) or (id_ if id_ and id_ != UNKNOWN else "Unknown developer")

    def link(self, sha256: str) -> str | None:
        """An edition's public address, if any: never a local path or an address with a password."""
        edition = self.editions[sha256]
        listed = (each.addresses[0] for each in self.catalogue.documents if each.id == edition.document)
        return self.addresses.get(sha256) or next(filter(_is_public, listed), None)

    @cached_property
    def _evaluations(self) -> dict[str, Evaluation]:
        return {evaluation.id: evaluation for evaluation in self.catalogue.evaluations}

    @cached_property
    def _names(self) -> dict[str | None, str]:
        developers: dict[str | None, str] = {each.id: each.name for each in self.catalogue.developers}
        return developers | {model.id: model.name for model in self.catalogue.models}


def read_ledger(workspace: Workspace, *, unverified: bool = False, parts: Parts | None = None) -> PublishedLedger:
    """Read what is to be published in one short transaction, building the rows after the lock is released."""
    curated, parts = workspace.curated(), parts or Parts()
    with workspace.open() as store:
        unbuilt = json_rows(store, dataset(superseded=True, unverified=unverified, rejected=True), parts)
        changes = store.rows(Selection(kind=Kind.TEST_CHANGE, statuses=(Status.VERIFIED,)))
        amendments, editions = store.amendments(), store.editions.all()
        signed = {note.sha256 for note in store.notes.in_force("sign_off") if isinstance(note, SignOff)}
        signed -= {edition.sha256 for edition in editions if edition.removal}
        notes = [note for sha256 in sorted(signed) for note in sign_offs(store, sha256).values()]
        histories, tables, series_ids = histories_of(store), tables_of(store), store.reports.series()
        moves = [note for note in store.notes.in_force("move") if isinstance(note, Move)]
        merged, fetches = redirects(store, "evaluation"), store.editions.fetches()
        catalogue, models = amended(curated, amendments), redirects(store, "model")
        timeline, reported = timeline_of(store, catalogue), store.reports.evaluations_reported(RESULTS)
    lines = list(unbuilt)
    rows = list(map(Row.model_validate_json, lines))
    return PublishedLedger(
        catalogue=catalogue,
        rows=rows,
        json_lines={row.id: line for row, line in zip(rows, lines, strict=True)},
        editions={edition.sha256: edition for edition in editions},
        addresses={each.sha256: each.address for each in fetches[::-1] if each.sha256 and _is_public(each.address)},
        test_changes=list(changes),
        sign_offs={(note.sha256, note.family): note for note in notes},
        histories=histories,
        tables=tables,
        series_ids=series_ids,
        moves=moves,
        merged_evaluations=merged,
        merged_models=models,
        timeline=timeline,
        reported=reported,
        archive=workspace.archive,
        parts=parts,
    )


def _is_public(address: str) -> bool:
    return address.startswith(("https://", "http://")) and "@" not in urlsplit(address).netloc
