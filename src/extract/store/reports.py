"""Progress, failures and runs."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC

from extract.domain.decision import Status
from extract.domain.edition import STAND_IN
from extract.domain.progress import Failure, Progress, Run, Tally
from extract.domain.selection import Selection
from extract.store.database import Database
from extract.store.editions import Editions
from extract.store.selection_sql import EXISTS, OPEN_REPEAT, STAGED, condition

_TALLY = f"""
    SELECT sha256, heading, count(*), count_if(heading = 'unverified' AND len(flags) > 0), count_if(recheck),
        count(repeats) FILTER (heading = 'unverified')
    FROM (
        SELECT *, CASE
            WHEN status = 'unverified' AND list_contains(?::VARCHAR[], family) THEN 'untracked'
            WHEN status <> 'unverified' AND kind <> 'result' THEN 'tasks done'
            ELSE status
        END AS heading
        FROM internal.staged
        WHERE status <> 'unverified' AND NOT passed_on OR status = 'unverified' AND is_offered
            AND (repeats IS NULL OR {OPEN_REPEAT})
    ) GROUP BY ALL
"""
_BY_FAMILY = f"""
    SELECT family,
        count(*) FILTER (status IN ('unverified', 'disputed') AND public_id IS NULL),
        count(*) FILTER (status <> 'rejected' AND public_id IS NOT NULL)
    FROM internal.staged WHERE sha256 = ? AND repeats IS NULL AND {EXISTS} GROUP BY family
"""

_REPORTED = f"kind = 'result' AND status <> 'rejected' AND {EXISTS}"


@dataclass(frozen=True)
class Reports:
    database: Database

    def progress(self, untracked_families: Collection[str]) -> list[Progress]:
        tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for sha256, heading, count, flagged, rechecks, repeats in self.database.rows(_TALLY, list(untracked_families)):
            tallies[sha256].update({heading: count, "flagged": flagged, "rechecks": rechecks, "repeats": repeats})
        editions = Editions(self.database)
        notices = editions.notices()
        return [
            Progress(
                edition=edition,
                read=edition.sha256 in notices,
                counts={status: tallies[edition.sha256][status] for status in Status},
                untracked=tallies[edition.sha256]["untracked"],
                repeats=tallies[edition.sha256]["repeats"],
                flagged=tallies[edition.sha256]["flagged"],
                rechecks=tallies[edition.sha256]["rechecks"] if edition.sha256 in notices else 0,
                notices=() if edition.address.startswith(STAND_IN) else notices.get(edition.sha256, ()),
                tasks_done=tallies[edition.sha256]["tasks done"],
            )
            for edition in editions.all()
        ]

    def by_family(self, sha256: str) -> dict[str | None, Tally]:
        return {row[0]: Tally(waiting=row[1], accepted=row[2]) for row in self.database.rows(_BY_FAMILY, sha256)}

    def models_tested(self) -> dict[str, set[str]]:
        """By edition, the models of its results, verified or not."""
        sql = f"SELECT sha256, list(DISTINCT model_id) FROM internal.staged WHERE model_id NOTNULL AND {_REPORTED}"
        return {sha256: set(ids) for sha256, ids in self.database.rows(f"{sql} GROUP BY ALL")}

    def evaluations_reported(self, selection: Selection) -> dict[str, set[str]]:
        """By document, the evaluations of the selected values."""
        where, parameters = condition(selection)
        sql = f"SELECT document, list(DISTINCT evaluation_id) FROM {STAGED} WHERE evaluation_id NOTNULL AND {where}"
        return {document: set(ids) for document, ids in self.database.rows(f"{sql} GROUP BY ALL", *parameters)}

    def series(self) -> dict[str, str]:
        """Each series id that values have or had, with the one that stands for it now."""
        sql = "SELECT DISTINCT record ->> 'series', record ->> '$.former_series[*]' FROM internal.staged ORDER BY ALL"
        rows = [(now, former or ()) for now, former in self.database.rows(sql) if now]
        return {id_: now for now, former in rows for id_ in former} | {now: now for now, _ in rows}

    def categories(self) -> list[str]:
        return self.database.column("SELECT DISTINCT category FROM internal.staged WHERE category NOTNULL ORDER BY 1")

    def failures(self) -> list[Failure]:
        rows = self.database.rows("SELECT address, failed_at, outcome, message FROM failures ORDER BY address")
        return [
            Failure(address=address, at=at.replace(tzinfo=UTC), outcome=outcome, message=message)
            for address, at, outcome, message in rows
        ]

    def runs(self, limit: int) -> list[Run]:
        """The last runs, the latest first."""
        records = self.database.column("SELECT record FROM internal.runs ORDER BY sequence DESC LIMIT ?", limit)
        return [Run.model_validate_json(record) for record in records]

    def add_run(self, run: Run) -> None:
        self.database.run("INSERT INTO internal.runs SELECT count(*) + 1, ? FROM internal.runs", run.model_dump_json())
