"""Which of a workspace's documents a cell names, by id, title or address."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import PurePath

from extract.catalogue.similarity import Likeness, likeness
from extract.domain.catalogue import Catalogue
from extract.domain.edition import Edition, Fetched
from extract.fetch.addresses import is_url
from extract.fetch.urls import address_key

_KINDS = ("", "card", "system card", "model card", "pdf")


class DocumentNames:
    def __init__(self, editions: Iterable[Edition], fetches: Iterable[Fetched], catalogue: Catalogue) -> None:
        self._ids: defaultdict[str, set[str]] = defaultdict(set)
        self._addresses: defaultdict[str, set[str]] = defaultdict(set)
        self._titles: defaultdict[str, set[str]] = defaultdict(set)
        documents = {}
        for edition in (each for each in editions if not (each.removal or each.dismissed)):
            documents[edition.sha256] = edition.document
            self._ids[edition.document] |= {edition.document, *edition.former_ids}
            self._titles[edition.document] |= _titles(edition.document, edition.facts.title)
        for fetched in fetches:
            if document := documents.get(fetched.sha256 or ""):
                self._addresses[document] |= _forms(fetched.address)
        for listed in (each for each in catalogue.documents if each.id in self._ids):
            self._titles[listed.id].add(listed.title)
            self._addresses[listed.id].update(map(address_key, listed.addresses))
        self.called = cache(self._called)

    def _called(self, name: str) -> dict[str, Likeness]:
        """By id, the documents that a cell may mean. Only a title can be merely similar."""
        if name in self._ids:
            return {name: Likeness.SURE}
        for keys, names in (
            ({name}, self._ids),
            ({address_key(name), address_key(f"https://{name}")}, self._addresses),
        ):
            if found := [document for document, its in names.items() if keys & its]:
                return dict.fromkeys(found, Likeness.SURE)
        alike = {document: likeness(name, titles) for document, titles in self._titles.items() if not is_url(name)}
        best = max(alike.values(), default=Likeness.NONE)
        return {document: level for document, level in alike.items() if level and level == best}


def _titles(id_: str, title: str | None) -> set[str]:
    return {id_, title or id_, *(f"{id_.partition('/')[2]} {kind}" for kind in _KINDS)}


def _forms(address: str) -> set[str]:
    """The keys of an address. A file is known by any end of its path, too."""
    parts = PurePath(address).parts
    return {address_key(address), *("/".join(parts[at:]) for at in range(1, len(parts)) if not is_url(address))}
