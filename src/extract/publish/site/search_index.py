"""What the site's search finds, and where a lasting address leads."""

from collections.abc import Iterator
from urllib.parse import urlencode

from extract.publish.analyses.trend_lines import Role, role_of
from extract.publish.display_text import series_name
from extract.publish.ledger import PublishedLedger
from extract.publish.release import ReleaseContents
from extract.publish.site.addresses import page, value_page

Found = tuple[str, str, str, str, str]
"""What it is, its name, a line about it, its address, and other words by which it is found."""


def search_entries(contents: ReleaseContents) -> Iterator[Found]:
    ledger = contents.ledger
    for model in ledger.catalogue.models:
        if ledger.has_model(model.id):
            maker = ledger.developer_name(model.developer)
            yield "Model", model.name, maker, page("models", model.id), " ".join((model.id, *model.aliases))
    for id_, rows in ledger.by_evaluation.items():
        if id_:
            each = ledger.evaluation(id_)
            about = f"Run by {ledger.developer_name(each.developer)}. {each.description}"
            parts = dict.fromkeys(series_name(ledger.by_series[series][0]) for series in {r.series for r in rows})
            yield "Evaluation", each.name, about, page("explorer", id_), " ".join((id_, *each.names, *sorted(parts)))
    for edition in ledger.documents:
        facts, id_ = edition.facts, edition.document
        about = f"{ledger.developer_name(facts.developer)}, {facts.published or 'undated'}"
        yield "Document", facts.title or id_, about, page("documents", id_), " ".join((id_, *facts.subjects))
    yield from (("Family", each.name, each.description, page("families", each.id), "") for each in ledger.families)
    yield from (("Finding", each.title, "", page("findings", each.name), "") for each in contents.findings)


def series_addresses(ledger: PublishedLedger) -> dict[str, str]:
    """For each series id, present or former, the explorer with that series chosen."""
    found = {}
    for id_, now in ledger.series_ids.items():
        if rows := ledger.by_series.get(now):
            chosen = ledger.spelt[rows[0].id]
            if any(role_of(row) == Role.RESTATEMENT for row in rows):
                chosen = chosen | {"restatement": "1"}
            evaluation = rows[0].evaluation
            found[id_] = (
                f"{page('explorer', evaluation)}?{urlencode(chosen)}" if evaluation else value_page(rows[0], ledger)
            )
    return found
