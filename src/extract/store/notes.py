"""Reviewers' notes: lessons, moves, sign-offs, dismissals, filings and orderings."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, TypeAdapter

from extract.domain.notes import Dismissal, Note, Retraction
from extract.store.database import Database

_NOTE: TypeAdapter[Note] = TypeAdapter(Annotated[Note, Field(discriminator="event")])


@dataclass(frozen=True)
class Notes:
    database: Database

    def in_force(self, *events: str) -> list[Note]:
        """Those of these events, or of any, that have not been retracted; the oldest first."""
        among = f"AND event IN ({', '.join('?' * len(events))})" if events else ""
        sql = f"SELECT record FROM internal.notes WHERE in_force {among} ORDER BY sequence"
        return [_NOTE.validate_json(record) for record in self.database.column(sql, *events)]

    def dismissed_for_good(self) -> set[str]:
        return {note.address for note in self.in_force("dismissal") if isinstance(note, Dismissal) and note.for_good}

    def apply(self, note: Note | Retraction) -> None:
        if isinstance(note, Retraction):
            self.database.run("UPDATE internal.notes SET in_force = false WHERE hash = ?", note.note)
        else:
            self.database.extend("notes", [(note.hash, note.event, True, note.model_dump_json())])
