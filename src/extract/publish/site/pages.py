"""Which pages a release has, and what each is given."""

import shutil
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment

from extract.catalogue.loader import shipped_catalogue
from extract.domain.digest import digest
from extract.domain.value import Row
from extract.publish import data_package
from extract.publish.analyses import comparability, disclosure, intervals, trend_lines
from extract.publish.analyses.family import FamilySummary
from extract.publish.changelog import SUMMED_UP
from extract.publish.ledger import PublishedLedger, grouped
from extract.publish.release import Plan, ReleaseContents
from extract.publish.site import charts
from extract.publish.site.addresses import Page, page
from extract.publish.site.answer_pages import Answers
from extract.publish.site.crops import Crops
from extract.publish.site.search_index import search_entries, series_addresses
from extract.publish.site.shared_pages import Rendered, SharedPages
from extract.publish.site.template_filters import templates_for
from extract.publish.site.value_pages import write_values


def write_site(folder: Path, plan: Plan, crops: Crops, earlier: Path | None) -> None:
    """Write a release's pages. `earlier` is the release before, with which unchanged pages are shared."""
    contents, ledger = plan.contents, plan.contents.ledger
    shutil.copytree(Path(__file__).with_name("static"), folder / "static")
    (folder / "values").mkdir()
    shared = SharedPages(folder, earlier, contents.basis, crops.drawn)
    write_values(shared, contents, crops)
    environment = templates_for(plan)
    around = digest([ledger.outline, plan.release.unverified])
    for each in _pages(plan):
        (folder / each.path).parent.mkdir(exist_ok=True)
        if each.rows is None:
            (folder / each.path).write_text(_rendered(environment, each)[0], encoding="utf-8")
        else:
            shared.write(each.path, around + ledger.digest(each.rows), partial(_rendered, environment, each))
    shared.close()


def _rendered(environment: Environment, page: Page) -> Rendered:
    given, root = page.given() if callable(page.given) else page.given, "../" * page.path.count("/")
    return environment.get_template(page.template).render(given, root=root, is_shared=page.rows is not None), ""


def _pages(plan: Plan) -> Iterator[Page]:
    contents, ledger = plan.contents, plan.contents.ledger
    summaries, answers = [FamilySummary(family, ledger) for family in ledger.families], Answers(ledger)
    yield Page("index.html", "home.html", {"summaries": summaries, "findings": contents.findings})
    yield Page("coverage.html", "coverage.html", {"summaries": summaries})
    yield Page("methodology.html", "methodology.html", {})
    yield Page("data.html", "data.html", {"files": data_package.FILES, "fields": data_package.fields()})
    changes = grouped(plan.changes, lambda change: change.what)
    yield Page(
        "changelog.html", "changelog.html", {"changes": changes, "summed_up": SUMMED_UP, "earlier": plan.earlier}
    )
    yield from (_family(summary, contents, answers) for summary in summaries)
    yield from _analyses(contents)
    yield from _explorer(ledger)
    yield from _documents(ledger, summaries)
    yield from (Page(page("findings", each.name), "finding.html", {"finding": each}) for each in contents.findings)
    for id_, last in plan.release.dropped.items():
        yield Page(f"values/{id_}.html", "dropped.html", {"id": id_, "last": last})
    yield Page("static/release.js", "release.js", {})
    yield from answers.pages()
    yield Page("search.html", "search.html", {})
    yield Page("static/search_entries.js", "search_entries.js", {"entries": list(search_entries(contents))})
    ids = {"values": [*ledger.by_public_id, *plan.release.dropped], "series": series_addresses(ledger)}
    yield Page("static/ids.js", "ids.js", ids)


def _family(summary: FamilySummary, contents: ReleaseContents, answers: Answers) -> Page:
    evaluations = {evaluation.id for evaluation in summary.evaluations}
    shipped = (each.definition for each in shipped_catalogue().families if each.id == summary.family.id)
    cards = (card.in_family(summary.family.id) for card in answers.cards)
    given = {
        "summary": summary,
        "cards": [card for card in cards if card.changes or card.restated or card.dropped],
        "definition": summary.family.definition or next(shipped, ()),  # an older workspace's families.yaml has none
        "chart": charts.family_chart(summary),
        "notes": comparability.notes(summary),
        "findings": [finding for finding in contents.findings if summary.family.id in finding.families],
        "has_tradeoffs": any(each.tradeoff.harmful.evaluation in evaluations for each in contents.comparisons),
    }
    return Page(page("families", summary.family.id), "family.html", given)


def _analyses(contents: ReleaseContents) -> Iterator[Page]:
    ledger = contents.ledger
    compared = [(each, charts.tradeoff_charts(each, ledger)) for each in contents.comparisons]
    yield Page("tradeoffs.html", "tradeoffs.html", {"compared": compared})
    claims = grouped(disclosure.claims(ledger.values, ledger), lambda claim: claim.sha256)
    yield Page("disclosure.html", "disclosure.html", {"claims": claims})


def _explorer(ledger: PublishedLedger) -> Iterator[Page]:
    by_id = grouped(ledger.rows, lambda row: row.evaluation)
    evaluations = sorted(map(ledger.evaluation, filter(None, by_id)), key=lambda each: (each.name.casefold(), each.id))
    current = ledger.by_evaluation
    by_family = grouped((each for each in evaluations if each.id in current), lambda each: current[each.id][0].family)
    yield Page("explorer/index.html", "evaluations.html", {"by_family": by_family, "values": current})
    for id_ in (each.id for each in evaluations):
        yield Page(page("explorer", id_), "explorer.html", partial(_evaluation, id_, by_id[id_], ledger), by_id[id_])
    for merged in ledger.merged_evaluations:
        if merged not in by_id and (target := ledger.merged_into(merged)) in by_id:
            given = {"what": "evaluation", "name": ledger.evaluation(target).name, "address": page("explorer", target)}
            yield Page(page("explorer", merged), "merged.html", given)


def _evaluation(id_: str, all_rows: list[Row], ledger: PublishedLedger) -> dict[str, Any]:
    kept = (row for row in all_rows if row.status != "rejected")
    rows = sorted(kept, key=lambda row: (trend_lines.in_time(row), ledger.model_order(row)))
    current = [row for row in rows if not row.superseded]
    joins = trend_lines.joins(current, ledger)
    has_own = any(trend_lines.role_of(row) == trend_lines.Role.OWN for row in current)
    return {
        "opens_with": None if has_own else "restatement" if current else "superseded",
        "evaluation": ledger.evaluation(id_),
        "family": all_rows[0].family,
        "rows": rows,
        "spelt": list({row.series: ledger.spelt[row.id] for row in rows}.values()),
        "roles": Counter("superseded" if row.superseded else trend_lines.role_of(row) for row in rows),
        "chart": charts.explorer_chart(rows, joins, ledger),
        "continuity": {
            join.later.id: join.continuity for join in joins if join.continuity != trend_lines.Continuity.SAME
        },
        "test_changes": [change for change in ledger.test_changes if change.evaluation == id_],
        "overlaps": intervals.overlaps(current, ledger),
        "claims": disclosure.claims(current, ledger),
    }


def _documents(ledger: PublishedLedger, summaries: list[FamilySummary]) -> Iterator[Page]:
    values = ledger.by_document
    others = grouped((*ledger.superseded, *ledger.withdrawn), lambda row: row.document)
    editions = grouped(ledger.editions.values(), lambda edition: edition.document)
    yield Page("documents/index.html", "documents.html", {"values": values})
    for edition in ledger.documents:
        id_ = edition.document
        reporting = {
            s.family.id: each.documents[id_] for s in summaries for each in s.coverage if id_ in each.documents
        }
        given = {"edition": edition, "editions": editions[id_], "reporting": reporting}
        given |= {"rows": values.get(id_, []), "others": others.get(id_)}
        yield Page(page("documents", id_), "document.html", given, (*values.get(id_, ()), *others.get(id_, ())))
