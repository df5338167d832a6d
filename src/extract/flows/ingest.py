"""The Prefect flow: fetch, archive, read and stage."""

import logging
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from prefect import flow, task
from prefect.cache_policies import NO_CACHE
from prefect.task_runners import ThreadPoolTaskRunner
from prefect.utilities.annotations import opaque

from extract.domain.catalogue import Catalogue
from extract.domain.edition import Fetched, Overrides
from extract.domain.extraction import Extraction, Facts
from extract.domain.limits import Limits
from extract.domain.report import Outcome, Result, Run
from extract.fetch.addresses import addresses_of
from extract.fetch.client import Client
from extract.fetch.download import Fetcher
from extract.flows.capped import read_capped
from extract.flows.readings import WORKERS, Pending, Readings, Start
from extract.review.filing import is_news
from extract.store.workspace import Workspace

logger = logging.getLogger(__name__)


@task(name="fetch", task_run_name="fetch {addresses[0]}", cache_policy=NO_CACHE, persist_result=False)
def fetch_first(addresses: Sequence[str], fetcher: Fetcher) -> Fetched:
    """One document, from the first of its addresses that answers. If none does, the first one's failure."""
    first = fetcher.fetch(addresses[0], typed=True)
    others = (fetcher.fetch(address, typed=True) for address in addresses[1:])
    return first if first.sha256 else next((other for other in others if other.sha256), first)


@task(name="read", cache_policy=NO_CACHE, persist_result=False)
def read(data: bytes, catalogue: Catalogue, known: Facts, limits: Limits) -> Extraction:
    return read_capped(data, catalogue, known, limits)


@flow(name="ingest", task_runner=ThreadPoolTaskRunner(max_workers=WORKERS), persist_result=False)
def ingest(
    workspace: str = ".", targets: Sequence[str] = (), overrides: Overrides | None = None, limits: Limits | None = None
) -> list[Outcome]:
    """Ingest these files, folders and URLs; or, with none, the documents in `sources/` and all that is archived."""
    started, home, limits = datetime.now(UTC), Workspace(Path(workspace)), limits or Limits()
    listed = [document.addresses for document in home.curated().documents if document.addresses]
    wanted = [(address,) for address in addresses_of(targets)] if targets else listed
    fetches = _fetch_all(home, wanted, overrides or Overrides(), limits)
    hashes = [each.sha256 for each in fetches if each.sha256]
    others = [] if targets else [sha256 for sha256 in _archived(home) if sha256 not in hashes]
    readings = Readings(home, _as_task(limits)).bring_up_to_date(hashes + others)
    outcomes = _outcomes(fetches, readings) + [readings[each] for each in others if readings[each].document]
    _keep_run(home, started, outcomes)
    return outcomes


def _fetch_all(home: Workspace, wanted: Sequence[Sequence[str]], overrides: Overrides, limits: Limits) -> list[Fetched]:
    """Each fetch goes on record as it ends: bytes that a publisher then replaces can never be fetched again."""
    with home.open() as store:
        known = store.editions.fetches()
    fetcher = Fetcher(home.archive, Client(limits))
    futures = [fetch_first.submit(addresses, fetcher) for addresses in wanted]
    fetches = []
    for number, (addresses, future) in enumerate(zip(wanted, futures, strict=True), 1):
        logger.info("Fetching %d of %d: %s", number, len(wanted), addresses[0])
        fetches.append(fetched := future.result().model_copy(update={"overrides": overrides}))
        if is_news(fetched, known):
            with home.open() as store:
                store.record_fetches([fetched])
            known.append(fetched)
    return fetches


def _archived(home: Workspace) -> list[str]:
    with home.open() as store:
        return store.editions.archived()


def _as_task(limits: Limits) -> Start:
    def start(data: bytes, catalogue: Catalogue, known: Facts) -> Pending:
        # Prefect would otherwise search the whole catalogue for futures, once for every task.
        return read.submit(data, opaque(catalogue), known, limits).result  # type: ignore[call-overload,no-any-return]

    return start


def _outcomes(fetches: Sequence[Fetched], readings: dict[str, Outcome]) -> list[Outcome]:
    """One for each address. Bytes that stood at two addresses were new only at the first."""
    outcomes: list[Outcome] = []
    for fetched in fetches:
        if not fetched.sha256:
            message = fetched.message or fetched.outcome
            outcomes.append(Outcome(address=fetched.address, result=Result.FAILED, message=message))
            continue
        outcome = readings[fetched.sha256].model_copy(update={"address": fetched.address})
        twin = next((other for other in outcomes if other.document and other.sha256 == fetched.sha256), None)
        same = {"result": Result.UNCHANGED, "message": f"the same bytes as {twin.address}"} if twin else {}
        outcomes.append(outcome.model_copy(update=same))
    return outcomes


def _keep_run(home: Workspace, started: datetime, outcomes: Sequence[Outcome]) -> None:
    """In our own database, since a temporary Prefect server forgets."""
    seconds = round((datetime.now(UTC) - started).total_seconds(), 1)
    with home.open() as store:
        store.reports.add_run(Run(started=started, seconds=seconds, results=Counter(each.result for each in outcomes)))
