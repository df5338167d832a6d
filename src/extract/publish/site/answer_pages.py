"""The pages that answer questions: each model, what each card changed, restatements, and what is no longer reported."""

from collections.abc import Iterator
from typing import Any

from extract.publish.analyses.changes import changes
from extract.publish.analyses.dropped import dropped
from extract.publish.analyses.restatements import restatements
from extract.publish.analyses.trend_lines import in_time, role_of
from extract.publish.ledger import PublishedLedger, grouped
from extract.publish.site.addresses import Page, page


def answer_pages(ledger: PublishedLedger) -> Iterator[Page]:
    models = [model for model in ledger.timeline.models.values() if ledger.has_model(model.id)]
    moved = {model.id: changes(ledger, model.id) for model in models}
    restated, lacking = restatements(ledger), dropped(ledger)
    yield Page("models/index.html", "models.html", {"models": grouped(models, lambda model: model.developer)})
    for model in models:
        rows = sorted(ledger.by_model[model.id], key=lambda row: (ledger.series_order(row), in_time(row)))
        given: dict[str, Any] = {
            "model": model,
            "successors": [each.id for each in models if each.predecessor == model.id],
            "values": grouped(rows, role_of),
            "changes": moved[model.id],
            "restated": [each for each in restated if each.model_id == model.id],
        }
        shown = [each for series in dict.fromkeys(row.series for row in rows) for each in ledger.by_series[series]]
        shown += ledger.by_model.get(model.predecessor or "", ())
        yield Page(page("models", model.id), "model.html", given, shown)
    for merged, target in ledger.merged_models.items():
        if ledger.has_model(target):
            yield Page(page("models", merged), "merged.html", _redirect(target, ledger))
    cards = []
    first_seen = {
        id_: min(map(in_time, rows))[1] for id_, rows in grouped(ledger.values, lambda r: r.evaluation).items()
    }
    for edition in sorted(ledger.documents, key=lambda each: each.facts.published or "", reverse=True):
        if (id_ := edition.document) in ledger.by_document:
            own = [model for model in models if id_ in model.cards]
            given = {
                "edition": edition,
                "changes": {each.id: [c for c in moved[each.id] if c.after.document == id_] for each in own},
                "restated": [each for each in restated if id_ in {value.document for value in each.values[1:]}],
                "dropped": [each for each in lacking if each.document == id_],
                "new": [ledger.evaluation(each) for each, card in first_seen.items() if each and card == id_],
                "test_changes": [each for each in ledger.test_changes if each.document == id_],
            }
            cards.append(given)
            yield Page(page("changes", id_), "card_changes.html", given)
    yield Page("changes/index.html", "changes.html", {"cards": cards})
    yield Page("restatements.html", "restatements.html", {"restated": restated})
    yield Page("no-longer-reported.html", "no_longer_reported.html", {"dropped": lacking})


def _redirect(model_id: str, ledger: PublishedLedger) -> dict[str, str]:
    return {"what": "model", "name": ledger.name_of(model_id), "address": page("models", model_id)}
