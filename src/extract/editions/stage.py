"""Putting one read edition before the reviewers, whole or not at all."""

from datetime import UTC, datetime

from extract.domain.catalogue import Catalogue
from extract.domain.edition import Unreadable
from extract.domain.extraction import Extraction
from extract.domain.progress import Result
from extract.editions.identity import Identifier
from extract.editions.provenance import Provenance
from extract.editions.reread import reconcile
from extract.store.store import Store


def stage(
    store: Store,
    extraction: Extraction,
    provenance: Provenance,
    catalogue: Catalogue,
    fingerprint: str,
    *,
    refile: bool = True,
    carry: bool = True,
) -> tuple[Result, str]:
    """Stage a reading, and return what the edition was to the workspace and the id of its document.

    Without `refile`, what the reading says of a known edition is left for the next run to put on record.
    """
    sha256, is_known = extraction.sha256, bool(store.editions.get(extraction.sha256))
    identifier = Identifier(store, extraction, provenance, catalogue)
    filed = identifier.filing()
    is_news = identifier.is_news(filed) or sha256 in store.editions.refusals()
    # The log outlives a crash and an open transaction does not, so the values go first: nothing lists them until
    # their edition is on record. With no fingerprint yet, the next run would read it again.
    store.editions.keep(extraction, "" if is_news else fingerprint)
    store.values.replace_edition(sha256, reconcile(store.values.of_edition(sha256), extraction.candidates))
    if is_news and refile:
        if not is_known:
            store.commit()
        store.record_fetches([filed])
        store.editions.mark_read(sha256, fingerprint)
    edition = store.editions.get(sha256)
    assert edition
    store.editions.mark_uncompared([edition])
    store.settle(carry=carry)
    if is_known:
        return Result.READ_AGAIN, edition.document
    return Result.REVISED if len(store.editions.of_document(edition.document)) > 1 else Result.NEW, edition.document


def refuse(store: Store, sha256: str, message: str, fingerprint: str | None) -> None:
    """Put on record that the bytes could not be read. Whatever an earlier reading staged stays."""
    last = store.editions.refusals().get(sha256)
    if not last or (last.message, last.fingerprint) != (message, fingerprint):
        store.record_fetches(
            [Unreadable(at=datetime.now(UTC), sha256=sha256, message=message, fingerprint=fingerprint)]
        )
