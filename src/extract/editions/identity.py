"""Which document bytes that have been read are an edition of. Addresses and titles are hints, and content decides."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

from extract.domain.catalogue import Catalogue
from extract.domain.edition import UNKNOWN, Edition, Filed
from extract.domain.extraction import Extraction, Facts
from extract.domain.names import name_key, slug, tokens
from extract.editions.provenance import Provenance, facts_of, listed_at, provenance_of
from extract.store.store import Store


class Identifier:
    """Files one reading. A wrong split costs one `file-under` and a wrong merge hides values, so in doubt it splits."""

    def __init__(self, store: Store, extraction: Extraction, provenance: Provenance, catalogue: Catalogue) -> None:
        self._store, self._extraction, self._provenance, self._catalogue = store, extraction, provenance, catalogue
        self._editions = {edition.sha256: edition for edition in store.editions.all()}
        self._own = self._editions.get(extraction.sha256)
        self._told = store.editions.told_documents().get(extraction.sha256) if self._own else provenance.document

    def to_compare(self) -> list[Edition]:
        """The editions whose sketches decide where the bytes belong."""
        documents = [self._own.document] if self._own else self._hints()
        return [edition for each in dict.fromkeys([*documents, self._told or ""]) for edition in self._others(each)]

    def filing(self) -> Filed:
        if self._told:
            return self._as_told(self._told)
        if not self._own:
            return self._found()
        if self._extraction.candidates and not self._own.has_values:  # only now can it supersede another
            return self._into(self._own.document)
        return self._filed(self._own.document, how="kept")

    def provenance_as_filed(self) -> Provenance:
        """What is known of the bytes once they are filed, which is less than before if a hint proved wrong."""
        filed, editions = self.filing(), dict(self._editions)
        document = "" if filed.held and not self._provenance.document else filed.document
        if filed.how == "renamed":
            former = editions[filed.beside or filed.sha256].document
            editions |= {each.sha256: each.model_copy(update={"document": document}) for each in self._others(former)}
        return provenance_of(filed.sha256, self._store.editions.fetches(), self._catalogue, editions, document)

    def is_news(self, filed: Filed) -> bool:
        """Whether the filing says more than the log does."""
        last, told = self._filings.get(filed.sha256), ("facts", "has_values", "sketch")
        return not last or bool(self._told) or any(getattr(last, name) != getattr(filed, name) for name in told)

    @cached_property
    def _filings(self) -> dict[str, Filed]:
        return self._store.editions.filings([self._extraction.sha256, *(each.sha256 for each in self.to_compare())])

    def _found(self) -> Filed:
        """The filing of new bytes for which the operator named no document."""
        hinted = {document: self._others(document) for document in self._hints()}
        for document, editions in hinted.items():
            if like := self._like(editions):
                return self._filed(document, how="found", beside=like.sha256)
        for document, editions in hinted.items():
            kept = [each for each in editions if not each.removal]
            if not any(each.counts for each in kept) and (kept or not editions or document in self._listed_ids()):
                return self._filed(document, how="found", beside=kept[0].sha256 if kept else None)
            if kept and not self._extraction.candidates and document in self._by_address():  # as an error page
                return self._filed(document, how="found", beside=kept[0].sha256, held=True)
        rivals = (each.sha256 for editions in hinted.values() for each in editions if each.counts)
        return self._filed(self._new_id(), how="found", unlike=next(rivals, None))

    def _as_told(self, document: str) -> Filed:
        """Another id for an edition is another id for its document, unless the two were joined by mistake."""
        if self._own and self._own.document == document:
            return self._filed(document, how="kept")
        filed = self._into(document)
        kin = None if filed.held else self._kin()
        if kin or (self._own and not (filed.beside or self._others(self._own.document))):
            return self._filed(document, how="renamed", beside=kin and kin.sha256)
        return filed

    def _into(self, document: str) -> Filed:
        others = [each for each in self._others(document) if not each.removal]
        like, rivals = self._like(others), [each for each in others if each.counts]
        beside = like or next(iter(rivals or others), None)
        return self._filed(document, beside=beside and beside.sha256, held=bool(rivals) and not like)

    def _kin(self) -> Edition | None:
        """An edition that the bytes resemble, and to which more than a title ties them."""
        if not self._own:
            before = (fetch.sha256 or "" for fetch in self._provenance.predecessors if fetch.overrides.document)
            return self._like(
                [each for each in filter(None, map(self._editions.get, before)) if each.document != self._told]
            )
        others, values = self._others(self._own.document), self._store.values
        named = {
            each.sha256 for each in self._store.editions.fetches() if each.overrides.document == self._own.document
        }
        public_ids = {value.standing.public_id for value in values.of_edition(self._own.sha256)} - {None}
        return self._like(
            [
                each
                for each in others
                if each.address in self._provenance.addresses
                or named & {each.sha256, self._own.sha256}
                or any(value.standing.public_id in public_ids for value in values.of_edition(each.sha256))
            ]
        )

    def _hints(self) -> list[str]:
        """The documents that its addresses and its title point to, the likeliest first."""
        facts = self._extraction.facts
        titled = [edition.document for edition in self._editions.values() if _same_title(facts, edition.facts)]
        listed = [
            each.id
            for each in self._catalogue.documents
            if _same_title(facts, facts_of(each)) and not _about_others(facts, facts_of(each))
        ]
        own = listed_at(self._provenance.addresses, self._catalogue)
        others = self._listed_ids() - {own.id} if own else set()  # the curator has said that it is none of those
        return [each for each in dict.fromkeys((*self._by_address(), *titled, *listed)) if each not in others]

    def _by_address(self) -> list[str]:
        listed = listed_at(self._provenance.addresses, self._catalogue)
        documents = [listed.id] if listed else []
        for fetch in self._provenance.predecessors:  # one that could not be read has only the operator's word
            edition = self._editions.get(fetch.sha256 or "")
            documents += filter(None, [edition.document if edition else fetch.overrides.document])
        return documents

    def _others(self, document: str) -> list[Edition]:
        return [each for each in self._editions.values() if each.document == document and each is not self._own]

    def _like(self, editions: Sequence[Edition]) -> Edition | None:
        """The latest of the editions that the bytes resemble."""
        return next((each for each in reversed(editions) if not each.held and self._resembles(each)), None)

    def _resembles(self, edition: Edition) -> bool:
        facts, own = self._extraction.facts, self._extraction.sketch
        filed = self._filings.get(edition.sha256)
        if not (own and filed and filed.sketch):  # an edition of format 1, whose file this copy lacks
            return _same_title(facts, edition.facts) and not _about_others(facts, edition.facts)
        if not self._told and edition.document not in self._by_address() and _about_others(facts, edition.facts):
            return False
        is_older = bool(facts.published) and str(facts.published) < (edition.facts.published or "")
        return own.resembles(filed.sketch) or (is_older and filed.sketch.resembles(own))

    def _listed_ids(self) -> set[str]:
        return {document.id for document in self._catalogue.documents}

    def _new_id(self) -> str:
        facts, provenance = self._extraction.facts, self._provenance
        name = slug(facts.title or "") or slug(PurePosixPath(provenance.addresses[0]).stem) or "document"
        document = f"{facts.developer or UNKNOWN}/{name[:60].rstrip('-')}"
        taken = {id_ for each in self._editions.values() for id_ in (each.document, *each.former_ids)}
        return f"{document}-{provenance.sha256[:6]}" if document in taken | self._listed_ids() else document

    def _filed(self, document: str, **how: Any) -> Filed:
        read, facts = self._extraction, self._extraction.facts
        if self._own and self._others(self._own.document) and not self._provenance.known.published:
            # Dates order the editions, so a newer reader's would change which of them is current.
            facts = facts.model_copy(update={"published": self._own.facts.published})
        content = {"facts": facts, "has_values": bool(read.candidates), "sketch": read.sketch}
        return Filed(at=datetime.now(UTC), sha256=read.sha256, document=document, **content, **how)


def _same_title(one: Facts, other: Facts) -> bool:
    """Whether both have the same developer, and a title of the same words in any order."""
    is_titled = one.title and other.title and one.developer == other.developer
    return bool(is_titled) and sorted(tokens(one.title or "")) == sorted(tokens(other.title or ""))


def _about_others(one: Facts, other: Facts) -> bool:
    ours, theirs = (set(map(name_key, facts.subjects)) for facts in (one, other))
    return bool(ours and theirs) and ours.isdisjoint(theirs)
