"""Which pages a release has, and what each is given."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from extract.domain.publication import Publishing
from extract.domain.value import Row
from extract.publish import data_package
from extract.publish.analyses import comparability, disclosure, intervals, trend_lines
from extract.publish.analyses.family import FamilySummary
from extract.publish.changelog import SUMMED_UP
from extract.publish.display_text import spellings
from extract.publish.ledger import PublishedLedger, grouped
from extract.publish.release import Plan, Release, ReleaseContents
from extract.publish.site import charts
from extract.publish.site.addresses import page
from extract.publish.site.crops import Crops
from extract.publish.site.template_filters import templates, templates_for
from extract.publish.site.value_pages import write_values


class Page(NamedTuple):
    path: str
    template: str
    given: dict[str, Any]


def write_site(folder: Path, plan: Plan, crops: Crops, earlier: Path | None) -> None:
    """Write a release's pages. `earlier` is the release before, with which unchanged pages are shared."""
    shutil.copytree(Path(__file__).with_name("static"), folder / "static")
    write_values(folder, plan.contents, crops, earlier)
    environment = templates_for(plan)
    for path, template, given in _pages(plan):
        text = environment.get_template(template).render(given, root="../" * path.count("/"))
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")


def front_page(releases: list[Release], settings: Publishing) -> str:
    """The page that leads to the latest release, or with `?id=` to a value in it."""
    return templates(settings).get_template("front.html").render(releases=releases)


def _pages(plan: Plan) -> Iterator[Page]:
    contents, ledger = plan.contents, plan.contents.ledger
    summaries = [FamilySummary(family, ledger) for family in ledger.families]
    yield Page("index.html", "home.html", {"summaries": summaries, "findings": contents.findings})
    yield Page("coverage.html", "coverage.html", {"summaries": summaries})
    yield Page("methodology.html", "methodology.html", {})
    yield Page("data.html", "data.html", {"files": data_package.FILES, "fields": data_package.fields()})
    changes = grouped(plan.changes, lambda change: change.what)
    yield Page(
        "changelog.html", "changelog.html", {"changes": changes, "summed_up": SUMMED_UP, "earlier": plan.earlier}
    )
    yield from (_family(summary, contents) for summary in summaries)
    yield from _analyses(contents)
    yield from _explorer(ledger)
    yield from _documents(ledger, summaries)
    yield from (Page(page("findings", each.name), "finding.html", {"finding": each}) for each in contents.findings)
    for id_, last in plan.release.dropped.items():
        yield Page(f"values/{id_}.html", "dropped.html", {"id": id_, "last": last})
    yield Page("static/release.js", "release.js", {})


def _family(summary: FamilySummary, contents: ReleaseContents) -> Page:
    evaluations = {evaluation.id for evaluation in summary.evaluations}
    given = {
        "summary": summary,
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
    current = grouped(ledger.values, lambda row: row.evaluation)
    by_family = grouped((each for each in evaluations if each.id in current), lambda each: current[each.id][0].family)
    yield Page("explorer/index.html", "evaluations.html", {"by_family": by_family, "values": current})
    yield from (_evaluation(each.id, by_id[each.id], ledger) for each in evaluations)
    for merged in ledger.merged_evaluations:
        if merged not in by_id and (target := ledger.merged_into(merged)) in by_id:
            yield Page(page("explorer", merged), "merged.html", {"target": ledger.evaluation(target)})


def _evaluation(id_: str, all_rows: list[Row], ledger: PublishedLedger) -> Page:
    rows = sorted((row for row in all_rows if row.status != "rejected"), key=trend_lines.in_time)
    current = [row for row in rows if not row.superseded]
    joins = trend_lines.joins(current, ledger)
    given = {
        "evaluation": ledger.evaluation(id_),
        "family": all_rows[0].family,
        "rows": rows,
        "spelt": spellings(rows),
        "chart": charts.explorer_chart(rows, joins, ledger),
        "continuity": {
            join.later.id: join.continuity for join in joins if join.continuity != trend_lines.Continuity.SAME
        },
        "test_changes": [change for change in ledger.test_changes if change.evaluation == id_],
        "overlaps": intervals.overlaps(current, ledger),
        "claims": disclosure.claims(current, ledger),
    }
    return Page(page("explorer", id_), "explorer.html", given)


def _documents(ledger: PublishedLedger, summaries: list[FamilySummary]) -> Iterator[Page]:
    values = grouped(ledger.values, lambda row: row.document)
    others = grouped((*ledger.superseded, *ledger.withdrawn), lambda row: row.document)
    editions = grouped(ledger.editions.values(), lambda edition: edition.document)
    yield Page("documents/index.html", "documents.html", {"values": values})
    for edition in ledger.documents:
        id_ = edition.document
        reporting = {
            s.family.id: each.documents[id_] for s in summaries for each in s.coverage if id_ in each.documents
        }
        given = {"edition": edition, "editions": editions[id_], "reporting": reporting}
        yield Page(
            page("documents", id_), "document.html", given | {"rows": values.get(id_, []), "others": others.get(id_)}
        )
