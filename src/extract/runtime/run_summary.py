"""What a run found: for the list of runs, Prefect's UI and the webhook."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from extract.domain.progress import Outcome, Result, Run
from extract.domain.record import Record
from extract.domain.selection import Selection
from extract.review.queue import queue_of
from extract.store.store import Store
from extract.store.workspace import Workspace


class ToReview(Record):
    """A document that needs a reviewer. The counts are of tracked families."""

    document: str
    address: str
    result: Result
    waiting: int
    rechecks: int
    message: str


class Failing(Record):
    address: str
    result: Result
    runs: int
    message: str


@dataclass(frozen=True)
class Summary:
    run: Run
    outcomes: Sequence[Outcome]
    to_review: list[ToReview]
    failing: list[Failing]
    """The failing addresses that are due for an alert."""

    def markdown(self) -> str:
        counts = ", ".join(f"{count} {result}" for result, count in self.run.results.items()) or "Nothing to do"
        waiting = sum(each.waiting for each in self.to_review)
        lines = [f"{counts}. Values of these documents that wait for review: {waiting}.", ""]
        if rows := [_row(each) for each in self.outcomes if each.result != Result.UNCHANGED]:
            lines += ["| Result | Document | Address | |", "|---|---|---|---|", *rows]
        return "\n".join(lines)


def has_failed(outcomes: Sequence[Outcome]) -> bool:
    """Whether something failed and no document went through. Searching an index is not that."""
    results = [each.result for each in outcomes if each.result != Result.SEARCHED]
    return bool(results) and all(result.is_failure for result in results)


def record_run(workspace: Workspace, started: datetime, outcomes: Sequence[Outcome]) -> Summary:
    """Summarise a run and record it in the database, since a temporary Prefect server keeps no history."""
    seconds, queue = round((datetime.now(UTC) - started).total_seconds(), 1), queue_of(workspace.curated(), Selection())
    with workspace.open() as store:
        streaks = _streaks(store, outcomes)
        run = Run(started=started, seconds=seconds, results=Counter(each.result for each in outcomes), failing=streaks)
        store.reports.add_run(run)
        to_review = [news for each in outcomes if (news := _to_review(store, queue, each))]
        due = {address for address, runs in streaks.items() if runs % store.settings.alert_after_runs == 0}
    failing = [
        Failing(address=each.address, result=each.result, runs=streaks[each.address], message=each.message)
        for each in outcomes
        if each.address in due
    ]
    return Summary(run, outcomes, to_review, failing)


def _streaks(store: Store, outcomes: Sequence[Outcome]) -> dict[str, int]:
    """How many runs in a row each undismissed address has failed. A run that skips an address leaves its count."""
    before = next((run.failing for run in store.reports.runs(1)), {})
    failed = {each.address for each in outcomes if each.result.is_failure}
    open_ = (failure.address for failure in store.reports.failures())
    return {address: runs for address in open_ if (runs := before.get(address, 0) + (address in failed))}


def _to_review(store: Store, queue: Selection, outcome: Outcome) -> ToReview | None:
    """What an outcome leaves to review, if anything. A revision always counts: it may only have removed a value."""
    if not outcome.document or outcome.result not in (Result.NEW, Result.REVISED, Result.READ_AGAIN):
        return None
    waiting = store.values.count(queue.model_copy(update={"edition": outcome.sha256, "repeats": False}))
    rechecks = store.values.count(Selection(edition=outcome.sha256, recheck=True))
    if not {Result.NEW: waiting, Result.REVISED: True, Result.READ_AGAIN: rechecks}[outcome.result]:
        return None
    said = outcome.model_dump(include={"document", "address", "result", "message"})
    return ToReview(**said, waiting=waiting, rechecks=rechecks)


def _row(outcome: Outcome) -> str:
    result = f"{outcome.result}, discovered" if outcome.discovered else outcome.result
    return "| " + " | ".join(map(_escaped, (result, outcome.document or "", outcome.address, outcome.message))) + " |"


def _escaped(text: str) -> str:
    """Escape outside text, so that it cannot become a Markdown link, picture or cell."""
    return re.sub(r"([\\`*_\[\]<>|!])", r"\\\1", " ".join(text.split()))
