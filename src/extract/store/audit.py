"""Holding the logs to their hashes, and the database to the logs. Only for a snapshot: nothing here takes the lock."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from extract.domain.check_report import Fault
from extract.domain.decision import Decision
from extract.domain.digest import digest
from extract.domain.errors import WorkspaceError
from extract.domain.selection import Selection
from extract.store.database import Database
from extract.store.log import LOG_FORMAT
from extract.store.snapshot import LOGS
from extract.store.store import Store

_FROM_READINGS = {"change", "removed"}
"""The fields of an export that the logs alone do not give."""
_LOST_TABLES = """
    SELECT DISTINCT sha256 FROM internal.staged
    WHERE position IS NOT NULL AND table_id NOT IN (SELECT id FROM internal.tables)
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
    """Every line is checked, from its text: a later version's records may have more fields than were hashed."""
    for name in LOGS:
        if not (root / name).exists():
            continue
        last: dict[str, str] = {}
        with (root / name).open("rb") as file:
            for number, line in enumerate(file, 1):
                if message := _fault_of(line, last):
                    yield Fault(kind="log", where=f"{name}:{number}", message=message)


def _fault_of(line: bytes, last: dict[str, str]) -> str | None:
    """`last` has the hash of each value's last decision, and is brought up to date."""
    try:
        record = json.loads(line)
    except ValueError:  # an unfinished last line was never acknowledged, and opening sets it aside
        return "The line is damaged. Put the original back." if line.endswith(b"\n") else None
    try:
        if record["format"] > LOG_FORMAT:
            raise WorkspaceError("A log was written by a newer cardledger. Upgrade to check this workspace.")
        decisions = [event for event in record["events"] if event["event"] == "decision"]
        followed = [_follows(decision, last) for decision in decisions]
        if record["hash"] != digest(record["events"]) or not all(map(_is_sealed, decisions)):
            return "The line does not match its hash: it was edited. Put the original back."
    except (KeyError, TypeError):
        return "The line is damaged. Put the original back."
    if not all(followed):
        return "A decision follows one that is not before it: a line was removed, moved or rewritten."
    return None


def _is_sealed(decision: dict[str, Any]) -> bool:
    return bool(decision["hash"] == digest({name: field for name, field in decision.items() if name != "hash"}))


def _follows(decision: dict[str, Any], last: dict[str, str]) -> bool:
    id_ = decision["standing"]["value"]["id"]
    before, last[id_] = last.get(id_), decision["hash"]
    return bool(decision["previous"] == before)


def projection(store: Store) -> dict[str, dict[object, str]]:
    """All that the logs determine, by subject and key, as digests. Records are parsed, so that formats compare."""
    editions, database = store.editions, store.values.database
    decisions = database.column("SELECT record FROM internal.decisions ORDER BY sequence")
    decided = database.column("SELECT record -> 'decision' FROM internal.staged WHERE (record ->> 'decision') NOTNULL")
    lists: dict[str, Any] = {
        "fetches": enumerate([*editions.fetches(), *editions.discoveries(), *editions.refusals().values()]),
        "editions": ((edition.sha256, edition) for edition in editions.all()),
        "decisions": enumerate(map(Decision.model_validate_json, decisions)),
        "catalogue entries": enumerate(store.amendments()),
        "notes": enumerate(store.notes.in_force()),
        "decided values": ((decision.id, decision) for decision in map(Decision.model_validate_json, decided)),
        "verified values": enumerate(store.rows(Selection(once_verified=True, superseded=True, repeats=False))),
    }
    return {
        subject: {key: digest(record.model_dump(mode="json", exclude=_FROM_READINGS)) for key, record in records}
        for subject, records in lists.items()
    }


def half_staged(database: Database) -> list[str]:
    """The editions that lack some of the candidates or tables that reading them gave."""
    return sorted({*database.column(_GAPS), *database.column(_LOST_TABLES)})
