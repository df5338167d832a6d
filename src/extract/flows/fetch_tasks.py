"""The flow's tasks that visit publishers' sites: searching their indexes, and fetching documents."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from prefect import task
from prefect.cache_policies import NO_CACHE
from prefect.task_runners import ThreadPoolTaskRunner
from prefect.utilities.annotations import opaque

from extract.domain.catalogue import Developer
from extract.domain.edition import Discovered, Fetched, FetchEvent, FetchOutcome, Overrides
from extract.domain.progress import Outcome, Result
from extract.domain.settings import IndexCaps, Limits
from extract.editions.provenance import is_news
from extract.fetch.addresses import is_url
from extract.fetch.card_links import allowed_places
from extract.fetch.client import Client
from extract.fetch.discovery import Discovery, discover
from extract.fetch.download import Fetcher
from extract.fetch.urls import address_key
from extract.read.markup.same_content import same_content
from extract.store.workspace import Workspace

THREADS = 8
"""How many fetches run at once. Each host is paced over all of them."""

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Wanted:
    """A document to fetch, from the first of its addresses that answers."""

    addresses: tuple[str, ...]
    overrides: Overrides
    discovered: bool = False


@task(name="discover", task_run_name="discover {developer.id}", cache_policy=NO_CACHE, persist_result=False)
def search(developer: Developer, known: set[str], client: Client, caps: IndexCaps) -> list[Discovery]:
    logger.info("Searching the indexes of %s", developer.name)
    return discover(developer, known, client, caps)


@task(name="fetch", task_run_name="fetch {wanted.addresses[0]}", cache_policy=NO_CACHE, persist_result=False)
def fetch_first(wanted: Wanted, fetcher: Fetcher, last: Mapping[str, Fetched]) -> Fetched:
    """The fetch of the first address that answers, or else the first address's failure."""
    tries = (fetcher.fetch(address, last.get(address), typed=not wanted.discovered) for address in wanted.addresses)
    first = next(tries)
    return first if first.sha256 else next((other for other in tries if other.sha256), first)


class FetchTasks:
    """Searches and fetches for one run. Its tasks share each host's pacing, so they always run in this process."""

    def __init__(self, workspace: Workspace, limits: Limits, threads: ThreadPoolTaskRunner[Any]) -> None:
        self._workspace, self._threads, self._catalogue = workspace, threads, workspace.curated()
        with workspace.open() as store:
            self._settings, self._log = store.settings, store.editions.fetches()
            self._editions = {edition.sha256: edition for edition in store.editions.all()}
        self._last = {fetched.address: fetched for fetched in self._log if fetched.sha256}
        client = Client(limits, self._settings.manners, allowed_places(self._catalogue))
        self._fetcher = Fetcher(workspace.archive, client, same_content)

    def search_indexes(self) -> list[Outcome]:
        """Log the new cards on the developers' indexes, and return one outcome for each index."""
        with self._workspace.open() as store:
            known = {*self._listed(), *self._last, *(found.address for found in store.editions.discoveries())}
        developers = [developer for developer in self._catalogue.developers if developer.indexes]
        shared = {"known": opaque(known), "client": self._fetcher.client, "caps": self._settings.caps}
        futures = [self._threads.submit(search, {"developer": each, **shared}) for each in developers]
        return [self._record_search(discovery) for future in futures for discovery in future.result()]

    def watched(self) -> list[Wanted]:
        """The documents in `sources/`, the discovered ones, and those that the operator once gave by URL."""
        with self._workspace.open() as store:
            found, dismissed = store.editions.discoveries(), store.notes.dismissed_for_good()
        others = {address: Wanted((address,), Overrides()) for address in self._last if is_url(address)}
        others |= {
            each.address: Wanted((each.address,), Overrides(developer=each.developer), discovered=True)
            for each in found
        }
        served = ((address, self._editions.get(last.sha256 or "")) for address, last in self._last.items())
        removed = (address for address, edition in served if edition and edition.removal)
        passed = set(map(address_key, (*self._listed(), *dismissed, *removed)))
        listed = [Wanted(document.addresses, Overrides()) for document in self._catalogue.documents]
        return listed + [wanted for address, wanted in others.items() if address_key(address) not in passed]

    def fetch(self, wanted: Sequence[Wanted]) -> list[Fetched]:
        """Fetch the documents, logging each as it ends: bytes that a publisher replaces cannot be fetched again."""
        shared = {"fetcher": opaque(self._fetcher), "last": opaque(self._last)}
        futures = [self._threads.submit(fetch_first, {"wanted": each, **shared}) for each in wanted]
        fetches = []
        for number, (each, future) in enumerate(zip(wanted, futures, strict=True), 1):
            logger.info("Fetching %d of %d: %s", number, len(wanted), each.addresses[0])
            fetches.append(fetched := future.result().model_copy(update={"overrides": each.overrides}))
            self._record(fetched)
        return fetches

    def _record_search(self, discovery: Discovery) -> Outcome:
        now, failure = datetime.now(UTC), discovery.failure
        outcome, message = (failure.outcome, failure.message) if failure else (FetchOutcome.LISTED, None)
        found = [Discovered(at=now, developer=discovery.developer, **dict(each)) for each in discovery.found]
        self._record(Fetched(at=now, address=discovery.index, outcome=outcome, message=message), found)
        return Outcome(
            address=discovery.index, result=Result.of(outcome), message=message or _search_message(discovery)
        )

    def _record(self, fetched: Fetched, found: Iterable[Discovered] = ()) -> None:
        edition = self._editions.get(fetched.sha256 or "")
        news = [fetched] if is_news(fetched, self._log, edition.document if edition else None) else []
        events: list[FetchEvent] = [*news, *found]
        if events:
            with self._workspace.open() as store:
                store.record_fetches(events)
            self._log += news

    def _listed(self) -> list[str]:
        return [address for document in self._catalogue.documents for address in document.addresses]


def _search_message(discovery: Discovery) -> str:
    said = [f"new cards: {len(discovery.found) or 'none'}"]
    said += [f"could not read {problem.address}: {problem.message}" for problem in discovery.problems]
    return "; ".join(said + [f"pages beyond the caps: {discovery.unvisited}"] * bool(discovery.unvisited))
