"""Holding the logs to their hashes, and the database to the logs. Only for a snapshot: nothing here takes the lock."""

from collections import Counter
from collections.abc import Hashable, Iterator
from pathlib import Path

from extract.domain.check_report import Fault
from extract.domain.decision import Decision
from extract.domain.edition import Edition
from extract.domain.record import Record
from extract.domain.selection import Selection
from extract.domain.value import Row
from extract.store.database import Database
from extract.store.event_json import hash_of
from extract.store.log import LOGS, BadLineError, Bookmark, Log, LogLine, name_of
from extract.store.store import Store

_FROM_READINGS = {"change": None, "removed": False}
"""The fields of an export that the logs alone may not give."""
_EDITED = "The line does not match its hash: it was edited. Put the original back."
_GAP = (
    "The line follows one that the log lacks. Put that one back from git or a backup, "
    "or do without it by `cardledger restore --go-back`."
)
# A decided value keeps the id that an earlier reader gave its table.
_LOST_TABLES = """
    SELECT DISTINCT sha256 FROM internal.staged
    WHERE position IS NOT NULL AND status = 'unverified' AND table_id NOT IN (SELECT id FROM internal.tables)
        AND sha256 IN (SELECT sha256 FROM internal.tables)
"""
_GAPS = """
    SELECT sha256 FROM internal.editions
    LEFT JOIN (
        SELECT sha256, count(position) AS staged, count(DISTINCT position) AS different, max(position) + 1 AS expected
        FROM internal.staged GROUP BY sha256
    ) USING (sha256)
    WHERE CAST(record ->> 'has_values' AS BOOLEAN)
        AND (coalesce(staged, 0) = 0 OR staged <> expected OR staged <> different)
"""


def log_faults(root: Path) -> Iterator[Fault]:
    """The lines that are damaged, edited, or follow one that is missing. Hashes are checked from the logged text."""
    for name in LOGS:
        faults, gaps = _survey(Log(root / name))
        for number, message in (faults or dict.fromkeys(gaps.values(), _GAP)).items():
            yield Fault(kind="log", where=f"{name}:{number}", message=message)


def gaps_in(log: Log) -> set[str]:
    """The names of the lines and decisions that others follow, but that the log lacks."""
    return set(_survey(log)[1])


def _survey(log: Log) -> tuple[dict[int, str], dict[str, int]]:
    """By line number, what is wrong with lines; and by name, the first line that follows each missing one."""
    faults, present, wanted = {}, set[str](), dict[str, int]()
    for text, end in log.texts(Bookmark()):
        try:
            has, follows = _names_in(log.parse(text, end.lines))
        except BadLineError as error:
            faults[end.lines] = error.message
        except (ValueError, KeyError, TypeError):
            faults[end.lines] = _EDITED
        else:
            present |= has
            wanted |= {name: end.lines for name in follows if name not in present and name not in wanted}
    return faults, {name: number for name, number in wanted.items() if name not in present}


def _names_in(line: LogLine) -> tuple[set[str], set[str]]:
    """The names that a line gives, and those that it follows. Raises `ValueError` for an event that was edited."""
    has, follows = {line.name, *line.record.get("forgoes", ())}, set(line.follows)
    for event in line.events():
        if "hash" in event and event["hash"] != hash_of(event):
            raise ValueError(event["hash"])
        if event["event"] == "decision":
            has.add(name_of(event["hash"]))
            follows.update(map(name_of, filter(None, (event.get("previous"), *event.get("settles", ())))))
    return has, follows


def disagreements(store: Store, fresh: Store) -> Counter[str]:
    """By subject, how many records differ between a store and one made from the logs alone."""
    counts = Counter[str]()
    contents = [_overall(store), _overall(fresh)]
    for subject, found in contents[0].items():
        counts[subject] += _differing(found, contents[1][subject])
    for edition in fresh.editions.all():  # one at a time, so that memory does not grow with the workspace
        contents = [_of_edition(store, edition), _of_edition(fresh, edition)]
        for subject, found in contents[0].items():
            counts[subject] += _differing(found, contents[1][subject])
    return +counts


def _differing(one: dict[Hashable, object], other: dict[Hashable, object]) -> int:
    return sum(one.get(key) != other.get(key) for key in one.keys() | other.keys())


def _overall(store: Store) -> dict[str, dict[Hashable, object]]:
    """Records are parsed, so that those written by an earlier version compare."""
    editions = store.editions
    lines = store.database.rows("SELECT log, count(*), bit_xor(hash(text)) FROM internal.lines GROUP BY log")
    return {
        "copies of the logs": {row[0]: row for row in lines},
        "fetches": dict(enumerate([*editions.fetches(), *editions.discoveries()])),
        "unreadable files": {refusal.sha256: refusal for refusal in editions.refusals().values()},
        "editions": {edition.sha256: edition for edition in editions.all()},
        "catalogue entries": dict(enumerate(store.amendments())),
        "notes": {note.hash: note for note in store.notes.in_force()},
    }


def _of_edition(store: Store, edition: Edition) -> dict[str, dict[Hashable, object]]:
    """Only a hash of each record is kept, since a large edition's records take a hundred megabytes."""
    records = store.database.column("SELECT record FROM internal.decisions WHERE sha256 = ?", edition.sha256)
    listed = set(store.values.ids(Selection(edition=edition.sha256, once_verified=True, superseded=True)))
    found: dict[str, dict[Hashable, object]] = {
        "decisions": {each.hash: _hashed(each) for each in map(Decision.model_validate_json, records)},
        "decided values": {},
        "verified values": {},
    }
    for value in (each for each in store.values.each_of_edition(edition.sha256) if each.decision):
        found["decided values"][value.id] = _hashed(value.unread())
        if value.id in listed:
            found["verified values"][value.id] = _hashed(Row.of(value, edition).model_copy(update=_FROM_READINGS))
    return found


def _hashed(record: Record) -> int:
    return hash(record.model_dump_json())


def half_staged(database: Database) -> list[str]:
    """The editions that lack some of the candidates or tables that reading them gave."""
    return sorted({*database.column(_GAPS), *database.column(_LOST_TABLES)})
