"""The documents that a run is to fetch, and what it got for each."""

from collections.abc import Mapping
from dataclasses import dataclass

from extract.domain.edition import Fetched, Overrides
from extract.domain.progress import Outcome, Result
from extract.fetch.addresses import is_url
from extract.fetch.urls import address_key
from extract.store.workspace import Workspace


@dataclass(frozen=True)
class Wanted:
    """A document to fetch, from the first of its addresses that answers."""

    addresses: tuple[str, ...]
    overrides: Overrides
    discovered: bool = False


@dataclass(frozen=True)
class Got:
    """The fetch of a document's first address that answered, or else its first address's failure."""

    wanted: Wanted
    fetched: Fetched
    instead_of: Fetched | None = None

    def outcome(self, readings: Mapping[str, Outcome]) -> Outcome:
        fetched, missed = self.fetched, self.instead_of
        if fetched.sha256:
            outcome = readings[fetched.sha256]
        else:
            outcome = Outcome(address=fetched.address, result=Result.of(fetched.outcome), message=fetched.message or "")
        said = filter(None, (outcome.message, f"in place of {missed.address} ({missed.message})" if missed else ""))
        told = {"address": fetched.address, "discovered": self.wanted.discovered, "message": "; ".join(said)}
        return outcome.model_copy(update=told)


def watched(workspace: Workspace) -> list[Wanted]:
    """The documents in `sources/`, the discovered ones, and those that the operator once gave by URL."""
    listed = [Wanted(document.addresses, Overrides()) for document in workspace.curated().documents]
    with workspace.open() as store:
        found, dismissed = store.editions.discoveries(), store.notes.dismissed_for_good()
        served = {fetched.address: fetched.sha256 for fetched in store.editions.fetches() if fetched.sha256}
        removed = {edition.sha256 for edition in store.editions.all() if edition.removal}
    others = {address: Wanted((address,), Overrides()) for address in served if is_url(address)}
    others |= {
        each.address: Wanted((each.address,), Overrides(developer=each.developer), discovered=True) for each in found
    }
    unwanted = [*dismissed, *(address for address, sha256 in served.items() if sha256 in removed)]
    passed = set(map(address_key, (*unwanted, *(address for each in listed for address in each.addresses))))
    return listed + [wanted for address, wanted in others.items() if address_key(address) not in passed]
