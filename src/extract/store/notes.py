"""Reviewers' notes: lessons, moves, confirmations, sign-offs, dismissals, filings, orderings and removals."""

from collections.abc import Iterable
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
        """The notes of these events, or of any, that have not been retracted; the oldest first."""
        return [note for _, note in self.placed(*events)]

    def placed(self, *events: str) -> list[tuple[str, Note]]:
        """As `in_force`, with their places in the log."""
        among = f"WHERE event IN ({', '.join('?' * len(events))})" if events else ""
        rows = self.database.rows(f"SELECT place, record FROM internal.notes_in_force {among} ORDER BY place", *events)
        return [(place, _NOTE.validate_json(record)) for place, record in rows]

    def dismissed_for_good(self) -> set[str]:
        return {note.address for note in self.in_force("dismissal") if isinstance(note, Dismissal) and note.for_good}

    def apply(self, notes: Iterable[tuple[str, Note | Retraction]]) -> None:
        self.database.insert(
            "notes",
            (
                (
                    place,
                    note.hash,
                    note.event,
                    note.note if isinstance(note, Retraction) else None,
                    note.model_dump_json(),
                )
                for place, note in notes
            ),
        )
