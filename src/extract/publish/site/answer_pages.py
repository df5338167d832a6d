"""The pages that answer questions: each model, what each card changed, restatements, and what is no longer reported."""

from collections.abc import Iterator
from functools import cached_property, partial
from itertools import combinations
from typing import Any, NamedTuple

from extract.catalogue.timeline import DatedModel
from extract.domain.edition import Edition
from extract.publish.analyses.changes import ModelChange, changes
from extract.publish.analyses.dropped import DroppedEvaluation, dropped
from extract.publish.analyses.restatements import Restatement, restatements
from extract.publish.analyses.trend_lines import in_time, role_of
from extract.publish.ledger import PublishedLedger, grouped
from extract.publish.site.addresses import Page, page


class CardChanges(NamedTuple):
    """How one card differs from those before it."""

    edition: Edition
    changes: list[ModelChange]
    restated: list[Restatement]
    dropped: list[DroppedEvaluation]

    def in_family(self, family: str) -> "CardChanges":
        return CardChanges(
            self.edition,
            [each for each in self.changes if each.family == family],
            [each for each in self.restated if each.family == family],
            [each for each in self.dropped if each.family == family],
        )


class Answers:
    def __init__(self, ledger: PublishedLedger) -> None:
        self._ledger = ledger
        self._models = [model for model in ledger.timeline.models.values() if ledger.has_model(model.id)]
        self._changes = {model.id: changes(ledger, model.id) for model in self._models}
        self._restated, self._dropped = restatements(ledger), dropped(ledger)
        self._restated_in = grouped(((id_, r) for r in self._restated for id_ in _differing(r)), lambda each: each[0])

    @cached_property
    def cards(self) -> list[CardChanges]:
        """Those with values, the latest first."""
        editions = (each for each in self._ledger.documents if each.document in self._ledger.by_document)
        return list(map(self._card, sorted(editions, key=lambda each: each.facts.published or "", reverse=True)))

    def pages(self) -> Iterator[Page]:
        yield from self._model_pages()
        yield from self._card_pages()
        yield Page("restatements.html", "restatements.html", {"restated": self._restated})
        yield Page("no-longer-reported.html", "no_longer_reported.html", {"dropped": self._dropped})

    def _card(self, edition: Edition) -> CardChanges:
        id_ = edition.document
        moved = (change for its in self._changes.values() for change in its if change.after.document == id_)
        return CardChanges(
            edition,
            [change for change in moved if not change.after.restated],
            [each for _, each in self._restated_in.get(id_, ())],
            [each for each in self._dropped if each.document == id_],
        )

    def _card_pages(self) -> Iterator[Page]:
        ledger = self._ledger
        first_seen = {id_: min(map(in_time, rows))[1] for id_, rows in ledger.by_evaluation.items() if id_}
        for card in self.cards:
            id_ = card.edition.document
            new = [ledger.evaluation(each) for each, first in first_seen.items() if first == id_]
            said = [each for each in ledger.test_changes if each.document == id_]
            yield Page(page("changes", id_), "card_changes.html", card._asdict() | {"new": new, "test_changes": said})
        yield Page("changes/index.html", "changes.html", {"cards": self.cards})

    def _model_pages(self) -> Iterator[Page]:
        ledger = self._ledger
        yield Page("models/index.html", "models.html", {"models": grouped(self._models, lambda each: each.developer)})
        for model in self._models:
            series = dict.fromkeys(row.series for row in ledger.by_model[model.id])
            bearing_on_it = [row for id_ in series for row in ledger.by_series[id_]]
            yield Page(page("models", model.id), "model.html", partial(self._model, model), bearing_on_it)
        for merged, target in ledger.merged_models.items():
            if ledger.has_model(target):
                given = {"what": "model", "name": ledger.name_of(target), "address": page("models", target)}
                yield Page(page("models", merged), "merged.html", given)

    def _model(self, model: DatedModel) -> dict[str, Any]:
        rows = sorted(self._ledger.by_model[model.id], key=lambda row: (self._ledger.series_order(row), in_time(row)))
        return {
            "model": model,
            "successors": [each.id for each in self._models if each.predecessor == model.id],
            "values": grouped(rows, role_of),
            "changes": self._changes[model.id],
            "restated": [each for each in self._restated if each.model_id == model.id],
        }


def _differing(restatement: Restatement) -> set[str]:
    """The cards that give a number other than an earlier card did."""
    pairs = combinations(dict.fromkeys((each.document, each.value, each.bound) for each in restatement.values), 2)
    return {later[0] for first, later in pairs if first[0] != later[0] and first[1:] != later[1:]}
