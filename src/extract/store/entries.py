"""The catalogue as the database knows it: an index of `sources/`, and the entries that reviewers have added."""

import json
from collections.abc import Iterable

from pydantic import TypeAdapter

from extract.domain.catalogue_index import CatalogueIndex
from extract.domain.decision import Amendment
from extract.domain.notes import Lesson, Move
from extract.store.database import AMONG, Database
from extract.store.notes import Notes

_AMENDMENT: TypeAdapter[Amendment] = TypeAdapter(Amendment)


class Entries:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._index: CatalogueIndex | None = None
        self._amendments: list[Amendment] | None = None

    def digest(self) -> str | None:
        """Of the YAML files that were last indexed."""
        digest: str | None = self._database.first("SELECT digest FROM internal.catalogue")
        return digest

    def index(self) -> CatalogueIndex | None:
        """The index with the reviewers' entries. None until `sources/` has loaded once."""
        if not self._index and (record := self._database.first("SELECT record FROM internal.catalogue")):
            self._index = CatalogueIndex.model_validate_json(record).with_entries(e.entry for e in self.amendments())
        return self._index

    def keep(self, digest: str, curated: CatalogueIndex) -> None:
        self._index = None
        self._database.run("DELETE FROM internal.catalogue")
        self._database.insert("catalogue", [(digest, curated.model_dump_json())])

    def amendments(self) -> list[Amendment]:
        """The reviewers' entries that a decision or a note in force uses, each as it was last made."""
        if self._amendments is None:
            records = self._database.column("SELECT record FROM internal.amendments WHERE in_use ORDER BY place")
            made = map(_AMENDMENT.validate_json, records)
            self._amendments = list({(each.event, each.entry.id): each for each in made}.values())
        return list(self._amendments)

    def apply(self, amendments: Iterable[tuple[str, Amendment]]) -> None:
        self._index = self._amendments = None
        rows = ((place, each.entry.id, True, each.model_dump_json()) for place, each in amendments)
        self._database.insert("amendments", rows)

    def recount(self, *, lapsed_only: bool) -> set[str]:
        """Mark which of the reviewers' entries are in use, and return the ids for which that changed."""
        rows = self._database.rows("SELECT id, in_use FROM internal.amendments WHERE NOT (? AND in_use)", lapsed_only)
        if not rows:
            return set()
        used = set(self._database.column("SELECT DISTINCT unnest(entries) FROM internal.staged"))
        for note in Notes(self._database).in_force("lesson", "move"):
            if isinstance(note, Lesson):
                used.add(note.entry.id)
            elif isinstance(note, Move):
                used.add(note.target)
        if changed := {id_ for id_, in_use in rows if in_use != (id_ in used)}:
            self._index = self._amendments = None
            sql = f"UPDATE internal.amendments SET in_use = id {AMONG} WHERE id {AMONG}"
            self._database.run(sql, json.dumps(list(changed & used)), json.dumps(list(changed)))
        return changed
