"""The flow's tasks that visit publishers' sites: searching their indexes, and fetching documents."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from prefect import State, task
from prefect.cache_policies import NO_CACHE
from prefect.futures import PrefectConcurrentFuture, PrefectFuture
from prefect.states import Failed
from prefect.task_runners import ThreadPoolTaskRunner
from prefect.utilities.annotations import opaque

from extract.catalogue.loader import load_address_forms
from extract.domain.catalogue import Developer
from extract.domain.edition import Discovered, Fetched, FetchEvent, FetchOutcome
from extract.domain.progress import Outcome, Result
from extract.domain.settings import IndexCaps, Limits
from extract.editions.provenance import is_news
from extract.fetch.card_links import allowed_places
from extract.fetch.client import Client
from extract.fetch.discovery import Discovery, discover
from extract.fetch.download import Fetcher, failed_fetch
from extract.fetch.failures import RATE_LIMITED, FetchError, TransientError
from extract.flows.retries import retry_on
from extract.runtime.watch_list import Got, Wanted
from extract.store.workspace import Workspace

THREADS = 8
"""How many fetches run at once. Each host is paced over all of them."""

logger = logging.getLogger(__name__)


@task(name="discover", task_run_name="discover {developer.id}", cache_policy=NO_CACHE, persist_result=False)
def search(
    developer: Developer, known: set[str], fetcher: Fetcher, caps: IndexCaps
) -> list[Discovery] | State[list[Discovery]]:
    """Search a developer's indexes. If one fails, so does the task run, which still holds what the others gave."""
    logger.info("Searching the indexes of %s", developer.name)
    searches = discover(developer, known, fetcher.client, caps, fetcher.forms)
    failures = [f"{each.index}: {each.failure.message}" for each in searches if each.failure]
    return Failed(message="; ".join(failures), data=searches) if failures else searches


@task(
    name="fetch",
    task_run_name="fetch {address}",
    retry_condition_fn=retry_on(TransientError),
    cache_policy=NO_CACHE,
    persist_result=False,
)
def fetch(address: str, fetcher: Fetcher, last: Fetched | None, typed: bool, pdf_only: bool) -> Fetched:
    return fetcher.attempt(address, last, typed=typed, pdf_only=pdf_only)


class FetchTasks:
    """Searches and fetches for one run. Its tasks share each host's pacing, so they always run in this process."""

    def __init__(self, workspace: Workspace, limits: Limits, threads: ThreadPoolTaskRunner[Any]) -> None:
        self._workspace, self._threads, self._catalogue = workspace, threads, workspace.curated()
        with workspace.open() as store:
            self._settings, self._log = store.settings, store.editions.fetches()
            self._editions = {edition.sha256: edition for edition in store.editions.all()}
        self._last = {fetched.address: fetched for fetched in self._log if fetched.sha256}
        client = Client(limits, self._settings.manners, allowed_places(self._catalogue))
        card_pages = [pattern for developer in self._catalogue.developers for pattern in developer.card_pages]
        self._fetcher = Fetcher(
            workspace.archive, client, _same_content, load_address_forms(workspace.sources), card_pages
        )
        manners = self._settings.manners
        self._fetch = fetch.with_options(retries=manners.attempts - 1, retry_delay_seconds=manners.backoffs)

    def search_indexes(self) -> list[Outcome]:
        """Log the new cards on the developers' indexes, and return one outcome for each index."""
        with self._workspace.open() as store:
            known = {*self._last, *(found.address for found in store.editions.discoveries())}
        known |= {address for document in self._catalogue.documents for address in document.addresses}
        developers = [developer for developer in self._catalogue.developers if developer.indexes]
        shared = {"known": opaque(known), "fetcher": opaque(self._fetcher), "caps": self._settings.caps}
        futures = [self._threads.submit(search, {"developer": each, **shared}) for each in developers]
        return [self._record_search(each) for future in futures for each in _searches_of(future)]

    def fetch(self, wanted: Sequence[Wanted]) -> list[Got]:
        """Fetch the documents, logging each as it ends: bytes that a publisher replaces cannot be fetched again."""
        futures = self._submit_all(wanted)
        fetches, unlogged = [], []
        for number, (each, future) in enumerate(zip(wanted, futures, strict=True), 1):
            logger.info("Fetching %d of %d: %s", number, len(wanted), each.addresses[0])
            fetches.append(got := self._first_answer(each, future))
            unlogged += self._news(got.fetched.model_copy(update={"overrides": each.overrides}))
            if number == len(wanted) or not _has_bytes(futures[number]):  # those that are ready share one transaction
                self._record(unlogged)
                unlogged = []
        return fetches

    def close(self) -> None:
        self._fetcher.client.stop()

    def _submit_all(self, wanted: Sequence[Wanted]) -> list[PrefectConcurrentFuture[Fetched]]:
        """Start each document's fetch. Those that a host has put off for longest go first, so that each has a turn."""
        latest = {fetched.address: fetched for fetched in self._log}
        put_off = (each for each in latest.values() if (each.message or "").startswith(RATE_LIMITED))
        by_address, early = {each.addresses[0]: each for each in wanted}, {}
        for address in (each.address for each in sorted(put_off, key=lambda each: each.at)):
            if address in by_address:
                early[address] = self._submit(by_address[address], address)
                early[address].wait()
        return [early.get(each.addresses[0]) or self._submit(each, each.addresses[0]) for each in wanted]

    def _submit(self, wanted: Wanted, address: str, *, pdf_only: bool = False) -> PrefectConcurrentFuture[Fetched]:
        how = {"last": opaque(self._last.get(address)), "typed": not wanted.discovered, "pdf_only": pdf_only}
        return self._threads.submit(self._fetch, {"address": address, "fetcher": opaque(self._fetcher), **how})

    def _first_answer(self, wanted: Wanted, future: PrefectFuture[Fetched]) -> Got:
        """Go on to the other addresses if the first fails. A PDF that may be back tomorrow gives way only to a PDF."""
        first, *others = wanted.addresses
        try:
            return Got(wanted, future.result())
        except FetchError as error:
            missed = failed_fetch(first, error)
        pdf_only = missed.outcome is FetchOutcome.FAILED and self._fetcher.expects_pdf(first, self._last.get(first))
        for address in others:
            with suppress(FetchError):
                return Got(wanted, self._submit(wanted, address, pdf_only=pdf_only).result(), missed)
        return Got(wanted, missed)

    def _record_search(self, discovery: Discovery) -> Outcome:
        now, failure = datetime.now(UTC), discovery.failure
        outcome, message = (failure.outcome, failure.message) if failure else (FetchOutcome.LISTED, None)
        found = [Discovered(at=now, developer=discovery.developer, **dict(each)) for each in discovery.found]
        self._record([*self._news(Fetched(at=now, address=discovery.index, outcome=outcome, message=message)), *found])
        return Outcome(
            address=discovery.index, result=Result.of(outcome), message=message or _search_message(discovery)
        )

    def _news(self, fetched: Fetched) -> list[Fetched]:
        """The fetch, if it tells more than those before it."""
        edition = self._editions.get(fetched.sha256 or "")
        news = [fetched] if is_news(fetched, self._log, edition.document if edition else None) else []
        self._log += news
        return news

    def _record(self, events: Sequence[FetchEvent]) -> None:
        if events:
            with self._workspace.open() as store:
                store.record_fetches(events)


def _same_content(one: bytes, other: bytes) -> bool:
    from extract.read.markup.same_content import same_content  # slow to import, and most runs need none

    return same_content(one, other)


def _has_bytes(future: PrefectConcurrentFuture[Fetched]) -> bool:
    return future.wrapped_future.done() and future.state.is_completed()


def _searches_of(future: PrefectFuture[Any]) -> list[Discovery]:
    searches: list[Discovery] | Exception = future.result(raise_on_failure=False)
    if isinstance(searches, Exception):
        raise searches
    return searches


def _search_message(discovery: Discovery) -> str:
    said = [f"new cards: {len(discovery.found) or 'none'}"]
    said += [f"could not read {problem.address}: {problem.message}" for problem in discovery.problems]
    return "; ".join(said + [f"pages beyond the caps: {discovery.unvisited}"] * bool(discovery.unvisited))
