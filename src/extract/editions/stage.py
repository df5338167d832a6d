"""Putting one read edition before the reviewers, whole or not at all."""

from datetime import UTC, datetime

from extract.domain.catalogue import Catalogue
from extract.domain.edition import Filed, Unreadable
from extract.domain.extraction import Extraction
from extract.domain.progress import Result
from extract.editions.comparison import compare_editions
from extract.editions.identity import Provenance, document_for
from extract.editions.reread import reconcile
from extract.store.store import Store


def stage(
    store: Store,
    extraction: Extraction,
    provenance: Provenance,
    catalogue: Catalogue,
    fingerprint: str,
    *,
    carry: bool = True,
) -> tuple[Result, str]:
    """Returns what the edition was to the workspace, and the id of its document."""
    sha256, editions, before = extraction.sha256, store.editions.all(), store.editions.filing(extraction.sha256)
    named = provenance.document or (before.document if before else None)
    if not before:
        # The log outlives a crash and an open transaction does not, so the values go first: nothing lists them until
        # their edition is on record. With no fingerprint yet, the next run would read it again.
        _keep(store, extraction, fingerprint="")
        store.commit()
    _file(store, extraction, named or document_for(provenance, extraction.facts, editions, catalogue), before)
    if before or store.notes.in_force("lesson", "move"):  # notes reach only the values of a filed edition
        _keep(store, extraction, fingerprint)
    else:
        store.editions.keep(extraction, fingerprint)
    edition = store.editions.get(sha256)
    assert edition
    if not before and all(other.document != edition.document for other in editions):
        store.editions.mark_compared(edition.document)
        return Result.NEW, edition.document
    for document in {edition.document, *(other.document for other in editions if other.sha256 == sha256)}:
        compare_editions(store, document, carry=carry)
    return Result.READ_AGAIN if before else Result.REVISED, edition.document


def refuse(store: Store, sha256: str, message: str, fingerprint: str | None) -> None:
    """Put on record that the bytes could not be read. Whatever an earlier reading staged stays."""
    last = store.editions.refusals().get(sha256)
    if not last or (last.message, last.fingerprint) != (message, fingerprint):
        store.record_fetches(
            [Unreadable(at=datetime.now(UTC), sha256=sha256, message=message, fingerprint=fingerprint)]
        )


def _keep(store: Store, extraction: Extraction, fingerprint: str) -> None:
    store.editions.keep(extraction, fingerprint)
    staged = store.values.of_edition(extraction.sha256)
    store.values.replace_edition(extraction.sha256, reconcile(staged, extraction.candidates))


def _file(store: Store, extraction: Extraction, document: str, before: Filed | None) -> None:
    sha256, facts, has_values = extraction.sha256, extraction.facts, bool(extraction.candidates)
    known = before and (before.document, before.facts, before.has_values) == (document, facts, has_values)
    if not known or sha256 in store.editions.refusals():
        filed = Filed(at=datetime.now(UTC), sha256=sha256, document=document, facts=facts, has_values=has_values)
        store.record_fetches([filed])
