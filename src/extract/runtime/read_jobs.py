"""Reading and staging the archived editions that need it. Free of Prefect, so that `restore` can do without."""

import logging
import os
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from extract.domain.catalogue import Catalogue
from extract.domain.digest import digest
from extract.domain.errors import CardledgerError, DecisionError, UnreadableError, WorkspaceError
from extract.domain.extraction import Extraction, Facts
from extract.domain.progress import Outcome, Result
from extract.editions.differences import comparison_of, edition_before
from extract.editions.identity import Provenance, provenance_of
from extract.editions.stage import refuse, stage
from extract.runtime.reader_version import READER_VERSION
from extract.store.workspace import Workspace

WORKERS = min(8, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)

Pending = Callable[[], Extraction]
"""Waits for a reading that has been started."""
Start = Callable[[str, bytes, Catalogue, Facts], Pending]
"""Starts reading an edition. The first argument is the name shown in Prefect's UI."""
_NOT_READ_BY: dict[str, Any] = {
    "documents": True,
    "developers": {"__all__": {"indexes", "places", "cards", "card_titles", "card_pages"}},
}
"""The parts of the catalogue that the reader ignores, so that changing them has nothing read again."""

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Job:
    provenance: Provenance
    fingerprint: str
    """A hash of all that decides what reading these bytes gives: reader, catalogue and known facts."""

    @property
    def name(self) -> str:
        return PurePosixPath(self.provenance.addresses[-1]).name


class ReadJobs:
    def __init__(self, workspace: Workspace, start: Start, *, carry: bool = True) -> None:
        """`carry`: whether decisions are carried over to the same values in later editions, which is logged."""
        self._workspace, self._start, self._carry = workspace, start, carry
        self._catalogue = workspace.catalogue()

    def bring_up_to_date(self, hashes: Iterable[str]) -> dict[str, Outcome]:
        """Read and stage those of the editions that need it, and return each one's outcome.

        A revised document's other editions are read too, since only one reader's readings can be compared.
        """
        outcomes = self._read(hashes)
        revised = {each.document for each in outcomes.values() if each.result == Result.REVISED}
        with self._workspace.open() as store:
            editions = [each for each in store.editions.all() if each.document in revised and each.counts]
        others = self._read([edition.sha256 for edition in editions if edition.sha256 not in outcomes])
        outcomes |= {sha256: each for sha256, each in others.items() if each.result != Result.UNCHANGED}
        return {sha256: self._with_changes(each) for sha256, each in outcomes.items()}

    def _read(self, hashes: Iterable[str]) -> dict[str, Outcome]:
        """Read in parallel but stage in the order given, so that a run's result does not depend on its timing."""
        jobs, outcomes = self._plan(hashes)
        waiting, running = deque(jobs), deque[Pending]()
        for number, job in enumerate(jobs, 1):
            while waiting and len(running) < 4 * WORKERS:  # enough to keep the cores busy, and memory flat
                running.append(self._begin(waiting.popleft()))
            logger.info("Reading %d of %d: %s", number, len(jobs), job.name)
            outcomes[job.provenance.sha256] = self._finish(job, running.popleft())
        return outcomes

    def _plan(self, hashes: Iterable[str]) -> tuple[list[_Job], dict[str, Outcome]]:
        """The jobs for editions that need reading, and the outcomes of the others."""
        with self._workspace.open() as store:
            fetches, fingerprints = store.editions.fetches(), store.editions.fingerprints()
            documents = {edition.sha256: edition.document for edition in store.editions.all()}
            refusals = store.editions.refusals()
        reader = digest([READER_VERSION, self._catalogue.model_dump(mode="json", exclude=_NOT_READ_BY)])
        jobs, outcomes = [], {}
        for sha256 in dict.fromkeys(hashes):
            provenance = provenance_of(sha256, fetches, self._catalogue)
            job = _Job(provenance, digest([reader, provenance.document, provenance.known.model_dump(mode="json")]))
            if fingerprints.get(sha256) != job.fingerprint:
                jobs.append(job)
            elif sha256 in refusals:
                outcomes[sha256] = _outcome(job, Result.FAILED, message=refusals[sha256].message)
            else:
                outcomes[sha256] = _outcome(job, Result.UNCHANGED, documents[sha256])
        return jobs, outcomes

    def _begin(self, job: _Job) -> Pending:
        try:
            data = self._workspace.archive.read(job.provenance.sha256)
        except WorkspaceError as error:
            return _failing(error)
        return self._start(job.name, data, self._catalogue, job.provenance.known)

    def _finish(self, job: _Job, pending: Pending) -> Outcome:
        try:
            extraction = pending()
        except WorkspaceError as error:  # a fault of this copy of the archive, which is nothing for the shared log
            return _outcome(job, Result.FAILED, message=str(error))
        except CardledgerError as error:
            for_good = isinstance(error, UnreadableError)
            with self._workspace.open() as store:
                refuse(store, job.provenance.sha256, str(error), job.fingerprint if for_good else None)
            return _outcome(job, Result.FAILED, message=str(error))
        with self._workspace.open() as store:
            result, document = stage(
                store, extraction, job.provenance, self._catalogue, job.fingerprint, carry=self._carry
            )
        return _outcome(job, result if extraction.candidates else Result.NO_VALUES, document, _summary(extraction))

    def _with_changes(self, outcome: Outcome) -> Outcome:
        """The outcome, with a revision's message replaced by the tally of what changed."""
        if outcome.result != Result.REVISED or not outcome.sha256:
            return outcome
        with self._workspace.open() as store, suppress(DecisionError):  # it may be the earliest of its editions
            edition = store.editions.get(outcome.sha256)
            assert edition
            comparison = comparison_of(store, edition_before(store, edition), edition)
            return outcome.model_copy(update={"message": comparison.tally})
        return outcome


def _failing(error: CardledgerError) -> Pending:
    def fail() -> Extraction:
        raise error

    return fail


def _outcome(job: _Job, result: Result, document: str | None = None, message: str = "") -> Outcome:
    address, sha256 = job.provenance.addresses[-1], job.provenance.sha256
    return Outcome(address=address, result=result, sha256=sha256, document=document, message=message)


def _summary(extraction: Extraction) -> str:
    candidates, notices = extraction.candidates, extraction.notices
    if not candidates:
        return notices[0].message if notices else "no values found"
    counts = {
        "candidates": len(candidates),
        "flagged": sum(bool(candidate.flags) for candidate in candidates),
        "notices": len(notices),
    }
    return ", ".join(
        f"{count} {noun.removesuffix('s') if count == 1 else noun}" for noun, count in counts.items() if count
    )
