"""What a developer stopped reporting: tracked evaluations that a model's card lacks, and its predecessor's had."""

from extract.domain.record import Record
from extract.domain.value import Row
from extract.publish.analyses.citations import CitedValue, cited
from extract.publish.analyses.trend_lines import Role, in_time, role_of
from extract.publish.ledger import PublishedLedger, grouped
from extract.review.timeline import omissions


class DroppedEvaluation(Record):
    developer: str
    evaluation: str
    evaluation_name: str
    family: str | None
    document: str
    """The card that lacks it."""
    model_id: str
    predecessor: str
    """The latest earlier model whose card the workspace has."""
    last_document: str
    values: tuple[CitedValue, ...]
    """What that card reported."""
    signed_off: bool
    """A reviewer has been through the card for this family. Until then, the reader may have missed the evaluation."""
    reported_again: tuple[str, ...]
    """The developer's later documents that have it."""


def dropped(ledger: PublishedLedger) -> list[DroppedEvaluation]:
    """By developer and date. A candidate that still waits for a decision counts as reported."""
    tracked = (row for row in ledger.values if row.family not in ledger.catalogue.untracked_families)
    by_card = grouped((row for row in tracked if row.evaluation), lambda row: row.document)
    earlier = {card: grouped(rows, lambda row: row.evaluation or "") for card, rows in by_card.items()}
    reviewed = {row.sha256 for row in ledger.values} | {sha256 for sha256, _ in ledger.sign_offs}
    found = []
    for card in (each for each in ledger.documents if each.sha256 in reviewed):
        later = [
            id_ for id_, rows in by_card.items() if in_time(rows[0]) > (card.facts.published or "~", card.document)
        ]
        for each in omissions(card.document, ledger.timeline, earlier, ledger.reported.get(card.document, ())):
            rows = earlier[each.earlier_card][each.evaluation]
            lacking = DroppedEvaluation(
                developer=each.model.developer,
                evaluation=each.evaluation,
                evaluation_name=ledger.evaluation_name(rows[0]),
                family=rows[0].family,
                document=card.document,
                model_id=each.model.id,
                predecessor=each.predecessor.id,
                last_document=each.earlier_card,
                values=tuple(cited(row, ledger) for row in _own(rows)),
                signed_off=ledger.verdict(card.sha256, rows[0].family) in ("complete", "none reported"),
                reported_again=tuple(id_ for id_ in later if each.evaluation in earlier[id_]),
            )
            found.append(lacking)
    return found


def _own(rows: list[Row]) -> list[Row]:
    return [row for row in rows if role_of(row) == Role.OWN] or rows
