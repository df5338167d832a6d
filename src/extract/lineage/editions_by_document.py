"""Which document each edition is of, and in which order: a function of the two logs and of `sources/`."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from extract.domain.catalogue import Document
from extract.domain.edition import Discovered, Edition, Fetched, Filed
from extract.domain.extraction import Facts
from extract.domain.notes import Confirmation, Dismissal, Filing, Ordering, Removal
from extract.lineage.ordering import in_order

Arranging = Discovered | Fetched | Filed | Dismissal | Filing | Ordering | Removal | Confirmation


def arranged(events: Sequence[Arranging], listed: Sequence[Document]) -> list[Edition]:
    """Every edition, from the fetch log's events and the notes in force, all in the order of the logs."""
    shelves = _Shelves()
    for event in events:
        shelves.take(event)
    shelves.take_listed_ids(listed)
    subjects = {document.id: document.subjects for document in listed}
    documents = defaultdict(list)
    for sha256 in shelves.fetches:
        if document := shelves.documents.get(sha256):
            documents[document].append(shelves.edition(sha256, subjects.get(document, ())))
    orderings = defaultdict(list)
    for event in events:
        if isinstance(event, Fetched | Ordering):
            hashes = event.editions if isinstance(event, Ordering) else (event.sha256 or "",)
            for document in set(map(shelves.documents.get, hashes)):
                orderings[document].append(event)
    return [edition for document, editions in documents.items() for edition in in_order(editions, orderings[document])]


class _Shelves:
    """All is by the sha256 of an edition."""

    def __init__(self) -> None:
        self.documents: dict[str, str] = {}
        self.fetches: defaultdict[str, list[Fetched]] = defaultdict(list)
        self._filings: defaultdict[str, list[Filed]] = defaultdict(list)
        self._former_ids: defaultdict[str, set[str]] = defaultdict(set)
        self._removals: dict[str, Removal] = {}
        self._confirmed_by: dict[str, str] = {}
        self._changed_facts: defaultdict[str, dict[str, object]] = defaultdict(dict)
        self._held: set[str] = set()
        self._filed_by_reviewer: set[str] = set()
        self._renamed_by_operator: set[str] = set()
        self._discovered: set[str] = set()
        self._dismissed: set[str] = set()
        self._with_own_subjects: set[str] = set()
        """Like the two before it, a set of addresses."""

    def take(self, event: Arranging) -> None:
        match event:
            case Discovered():
                self._discovered.add(event.address)
            case Dismissal(for_good=True):
                self._dismissed.add(event.address)
            case Fetched(sha256=str(sha256)):
                self.fetches[sha256].append(event)
                if event.overrides.subjects:
                    self._with_own_subjects.add(event.address)
                for name in event.overrides.model_dump(exclude_defaults=True):  # the later word counts
                    self._changed_facts[sha256].pop(name, None)
            case Confirmation():
                self._confirmed_by[event.sha256] = event.reviewer
                self._changed_facts[event.sha256] |= event.changes
            case Filed():
                self._file(event)
            case Filing():
                self._move(event.editions, self.documents.get(event.edition or "", event.document))
                self._filed_by_reviewer.update(event.editions)
                self._held.difference_update(event.editions)
            case Ordering():
                self._held.difference_update(event.editions)
            case Removal():
                for document in filter(None, map(self.documents.get, event.editions)):
                    self._removals |= dict.fromkeys(self._editions_of(document), event)

    def take_listed_ids(self, listed: Sequence[Document]) -> None:
        """A document with an edition from an address that `sources/` lists takes that entry's id, as a whole."""
        ids, owners = {each.id for each in listed}, {url: each.id for each in listed for url in each.addresses}
        for sha256, fetches in self.fetches.items():
            owner = next((owners[each.address] for each in fetches if each.address in owners), None)
            document = self.documents.get(sha256)
            if not owner or not document or document in ids or sha256 in self._held:
                continue
            if sha256 in self._renamed_by_operator or any(each.overrides.document for each in fetches):
                continue
            if sha256 not in self._filed_by_reviewer and self._fits(sha256, owner):
                self._move(self._editions_of(document), owner)

    def edition(self, sha256: str, listed_subjects: tuple[str, ...]) -> Edition:
        filings, address = self._filings[sha256], self.fetches[sha256][0].address
        facts, document = filings[-1].facts, self.documents[sha256]
        is_own = sha256 in self._held or any(each.address in self._with_own_subjects for each in self.fetches[sha256])
        if listed_subjects and not is_own:
            facts = facts.model_copy(update={"subjects": listed_subjects})
        facts = facts.model_copy(update=self._changed_facts[sha256])
        unlike = None if sha256 in self._filed_by_reviewer else self.documents.get(filings[0].unlike or "")
        former = dict.fromkeys(_about(each.facts) for each in filings)
        return Edition(
            sha256=sha256,
            document=document,
            facts=facts,
            has_values=any(each.has_values for each in filings),  # so that no later reader makes another one current
            address=address,
            discovered=address in self._discovered,
            dismissed=address in self._dismissed,
            held=sha256 in self._held,
            unlike=None if unlike == document else unlike,
            removal=self._removals.get(sha256),
            confirmed_by=self._confirmed_by.get(sha256),
            former_ids=tuple(sorted(self._former_ids[sha256] - {document})),
            former_facts=tuple(each for each in former if each != _about(facts)),
        )

    def _file(self, filed: Filed) -> None:
        sha256, known = filed.sha256, self.documents.get(filed.sha256)
        self._filings[sha256].append(filed)
        beside = self.documents.get(filed.beside or "")
        if filed.how == "renamed":
            editions = [sha256, *self._editions_of(known or beside or "")]
            self._move(editions, filed.document)
            self._renamed_by_operator.update(editions)
        elif not known or (filed.how == "said" and sha256 not in self._filed_by_reviewer):
            # With no edition beside it, any that the document has were filed meanwhile in another clone.
            fits = bool(beside) or self._fits(sha256, filed.document)
            is_apart = not fits and filed.how != "said"
            self._move([sha256], f"{filed.document}-{sha256[:6]}" if is_apart else beside or filed.document)
            (self._held.add if filed.held or not (fits or is_apart) else self._held.discard)(sha256)
            if filed.how == "found" and filed.beside in self._removals:
                self._removals[sha256] = self._removals[filed.beside]

    def _fits(self, sha256: str, document: str) -> bool:
        """Whether nothing speaks against the bytes being of this document. Format 1 has no sketches."""
        others = (each for each in self._editions_of(document) if each not in (sha256, *self._held, *self._removals))
        sketches = [self._filings[each][-1].sketch for each in others if self._filings[each][-1].has_values]
        own = self._filings[sha256][-1].sketch
        return not (own and sketches) or any(
            not each or own.resembles(each) or each.resembles(own) for each in sketches
        )

    def _move(self, editions: Iterable[str], document: str) -> None:
        for sha256 in editions:
            if sha256 in self._filings:
                self._former_ids[sha256].add(document)
                self.documents[sha256] = document

    def _editions_of(self, document: str) -> list[str]:
        return [sha256 for sha256, its in self.documents.items() if its == document]


def _about(facts: Facts) -> Facts:
    """The facts on which `restated` depends."""
    return Facts(developer=facts.developer, subjects=facts.subjects)
