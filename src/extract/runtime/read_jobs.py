"""Reading and staging the archived editions that need it. Free of Prefect, so that `restore` can do without."""

import logging
import os
from collections import deque
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from extract.domain.catalogue import Catalogue
from extract.domain.digest import digest
from extract.domain.edition import Edition
from extract.domain.errors import CardledgerError, DecisionError, UnreadableError, WorkspaceError
from extract.domain.extraction import Extraction, Facts
from extract.domain.progress import Outcome, Result
from extract.editions.differences import comparison_of, edition_before
from extract.editions.identity import Identifier
from extract.editions.provenance import Provenance, provenance_of
from extract.editions.stage import refuse, stage
from extract.files import CannotWriteError
from extract.runtime.reader_version import READER_VERSION
from extract.store.workspace import Workspace

WORKERS = min(8, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)

Pending = Callable[[], Extraction]
"""Waits for a reading that has been started."""
Start = Callable[[str, bytes, Catalogue, Facts], Pending]
"""Starts reading an edition. The first argument is the name shown in Prefect's UI."""
Staging = Callable[[str, Callable[[], Outcome]], Outcome]
"""Calls the function that stages the edition of this name."""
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
    is_unsettled: bool = False
    """The bytes are new, or the operator has named a document for them."""

    @property
    def name(self) -> str:
        return PurePosixPath(self.provenance.addresses[-1]).name


class ReadJobs:
    def __init__(
        self,
        workspace: Workspace,
        start: Start,
        *,
        staging: Staging = lambda _name, work: work(),
        refile: bool = True,
        carry: bool = True,
    ) -> None:
        """`refile` and `carry`: whether new facts about known editions, and decisions carried over, are logged."""
        self._workspace, self._start, self._refile, self._carry = workspace, start, refile, carry
        self._staging, self._catalogue = staging, workspace.catalogue()
        self._reader = digest([READER_VERSION, self._catalogue.model_dump(mode="json", exclude=_NOT_READ_BY)])
        self._also_read: dict[str, Outcome] = {}

    def bring_up_to_date(self, hashes: Iterable[str], superseded: Collection[str] = ()) -> dict[str, Outcome]:
        """Read and stage those of the editions that need it, and return each one's outcome.

        A revised document's other editions are read too, since only one reader's readings can be compared.
        `superseded` are the editions that were so before the run: one that is now current counts as a revision.
        """
        outcomes = self._read(hashes)
        with self._workspace.open() as store:
            editions = {edition.sha256: edition for edition in store.editions.all()}
        back = {sha256 for sha256 in outcomes.keys() & superseded if editions[sha256].current}
        for sha256 in (each for each in back if not outcomes[each].result.is_failure):
            outcomes[sha256] = outcomes[sha256].model_copy(update={"result": Result.REVISED})
        revised = {each.document for each in outcomes.values() if each.result == Result.REVISED}
        others = (sha256 for sha256, each in editions.items() if each.document in revised and each.counts)
        self._read_also(sha256 for sha256 in others if sha256 not in outcomes)
        outcomes |= {sha256: each for sha256, each in self._also_read.items() if sha256 not in outcomes}
        return {key: self._explained(each, editions.get(key), is_back=key in back) for key, each in outcomes.items()}

    def _read_also(self, hashes: Iterable[str]) -> None:
        self._also_read |= {key: each for key, each in self._read(hashes).items() if each.result != Result.UNCHANGED}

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
            editions = {edition.sha256: edition for edition in store.editions.all()}
            refusals, told = store.editions.refusals(), store.editions.told_documents()
        jobs, outcomes = [], {}
        for sha256 in dict.fromkeys(hashes):
            provenance = provenance_of(sha256, fetches, self._catalogue, editions)
            job = self._job(provenance, is_unsettled=sha256 in told or sha256 not in editions)
            if fingerprints.get(sha256) != job.fingerprint or (sha256 in told and sha256 not in refusals):
                jobs.append(job)
            elif sha256 in refusals:
                outcomes[sha256] = _outcome(job, Result.FAILED, message=refusals[sha256].message)
            else:
                outcomes[sha256] = _outcome(job, Result.UNCHANGED, editions[sha256].document)
        return jobs, outcomes

    def _job(self, provenance: Provenance, *, is_unsettled: bool = False) -> _Job:
        return _Job(provenance, digest([self._reader, provenance.known.model_dump(mode="json")]), is_unsettled)

    def _begin(self, job: _Job) -> Pending:
        try:
            data = self._workspace.archive.read(job.provenance.sha256)
        except WorkspaceError as error:
            return _failing(error)
        return self._start(job.name, data, self._catalogue, job.provenance.known)

    def _finish(self, job: _Job, pending: Pending) -> Outcome:
        try:
            extraction = pending()
            if better := self._with_other_facts(job, extraction):
                job, extraction = better, self._begin(better)()
        except CannotWriteError:
            raise
        except WorkspaceError as error:  # a fault of this copy of the archive, which is nothing for the shared log
            return _outcome(job, Result.FAILED, message=str(error))
        except CardledgerError as error:
            for_good = isinstance(error, UnreadableError)
            with self._workspace.open() as store:
                refuse(store, job.provenance.sha256, str(error), job.fingerprint if for_good else None)
            return _outcome(job, Result.FAILED, message=str(error))
        return self._staging(job.name, lambda: self._stage(job, extraction))

    def _stage(self, job: _Job, extraction: Extraction) -> Outcome:
        with self._workspace.open() as store:
            how = {"refile": self._refile, "carry": self._carry}
            result, document = stage(store, extraction, job.provenance, self._catalogue, job.fingerprint, **how)
        return _outcome(job, result if extraction.candidates else Result.NO_VALUES, document, _summary(extraction))

    def _with_other_facts(self, job: _Job, extraction: Extraction) -> _Job | None:
        """A job to read the bytes again, if they are not of the document whose facts they were read under."""
        if not (self._refile and job.is_unsettled):
            return None
        with self._workspace.open() as store:
            identifier = Identifier(store, extraction, job.provenance, self._catalogue)
            told = store.editions.told_documents()
            hashes = [edition.sha256 for edition in identifier.to_compare() if edition.sha256 not in told]
            provenance = None if hashes else identifier.provenance_as_filed()
        if not provenance:
            self._read_also(hashes)  # so that their sketches are there, and by the same reader
            with self._workspace.open() as store:
                provenance = Identifier(store, extraction, job.provenance, self._catalogue).provenance_as_filed()
        return self._job(provenance) if provenance.known != job.provenance.known else None

    def _explained(self, outcome: Outcome, edition: Edition | None, *, is_back: bool) -> Outcome:
        """The outcome with what is unusual about its filing, and for a revision with the tally of what changed."""
        if not edition or outcome.result.is_failure:
            return outcome
        said = [outcome.message]
        if outcome.result == Result.REVISED and edition.counts:
            with self._workspace.open() as store, suppress(DecisionError):  # it may be the earliest of its editions
                said = [comparison_of(store, edition_before(store, edition), edition).tally]
            said += ["an earlier edition is current again"] * is_back
        if outcome.result != Result.UNCHANGED or edition.removal:
            said.append(edition.caveat or "")
        return outcome.model_copy(update={"message": "; ".join(filter(None, said)), "document": edition.document})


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
