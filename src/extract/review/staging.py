"""Putting one read edition before the reviewers, in one transaction."""

from datetime import UTC, datetime

from extract.domain.catalogue import Catalogue
from extract.domain.edition import Edition, Filed, Unreadable
from extract.domain.extraction import Extraction
from extract.domain.report import Result
from extract.review.comparison import compared
from extract.review.filing import Provenance, document_for
from extract.review.rereading import reconcile
from extract.store.store import Store


def stage(
    store: Store, extraction: Extraction, provenance: Provenance, catalogue: Catalogue, fingerprint: str
) -> tuple[Result, str]:
    """Returns what the edition was to the workspace, and the id of its document."""
    sha256, editions = extraction.sha256, store.editions.all()
    before = store.editions.get(sha256)
    document = document_for(provenance, extraction.facts, editions, catalogue)
    _file(store, extraction, document, before)
    store.editions.keep(extraction, fingerprint)
    store.values.replace_edition(sha256, reconcile(store.values.of_edition(sha256), extraction.candidates))
    if before and before.document != document:
        _compare_editions(store, before.document)
    elif not before and all(edition.document != document for edition in editions):
        return Result.NEW, document
    _compare_editions(store, document)
    return Result.READ_AGAIN if before else Result.REVISED, document


def refuse(store: Store, sha256: str, message: str, fingerprint: str | None) -> None:
    """Put on record that the bytes could not be read. Whatever an earlier reading staged stays."""
    last = store.editions.refusals().get(sha256)
    if not last or (last.message, last.fingerprint) != (message, fingerprint):
        store.record_fetches(
            [Unreadable(at=datetime.now(UTC), sha256=sha256, message=message, fingerprint=fingerprint)]
        )


def _file(store: Store, extraction: Extraction, document: str, before: Edition | None) -> None:
    sha256, facts, has_values = extraction.sha256, extraction.facts, bool(extraction.candidates)
    known = before and (before.document, before.facts, before.has_values) == (document, facts, has_values)
    if not known or sha256 in store.editions.refusals():
        filed = Filed(at=datetime.now(UTC), sha256=sha256, document=document, facts=facts, has_values=has_values)
        store.record_fetches([filed])


def _compare_editions(store: Store, document: str) -> None:
    """All of them, since an edition may arrive after its successor."""
    earlier = None
    for edition in store.editions.of_document(document):
        values = store.values.of_edition(edition.sha256)
        store.values.put([new for old, new in zip(values, compared(values, earlier), strict=True) if new != old])
        earlier = values or earlier
