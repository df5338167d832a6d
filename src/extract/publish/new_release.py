"""Planning and writing the next release."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

from extract.catalogue.loader import load_record
from extract.domain.digest import digest
from extract.domain.publication import Publishing
from extract.publish import changelog
from extract.publish.analyses.tradeoffs import comparisons
from extract.publish.data_package import write_data
from extract.publish.findings import load_findings
from extract.publish.ledger import read_ledger
from extract.publish.parts import Parts, code_digest
from extract.publish.release import METHODOLOGY, Plan, Release, ReleaseContents
from extract.publish.release_folder import ReleaseFolder
from extract.publish.site.crops import Crops
from extract.publish.site.front import front_files
from extract.publish.site.pages import write_site
from extract.store.workspace import Workspace


def plan(workspace: Workspace, folder: Path, *, unverified: bool = False) -> Plan:
    """Work out the next release without writing anything."""
    published = ReleaseFolder(folder)
    earlier, contents = published.releases(), _contents(workspace, unverified, Parts(folder / ".parts"))
    before, after = published.entries(earlier[-1]) if earlier else {}, changelog.entries(contents.ledger)
    changes = changelog.changes(before, after, contents.ledger.moves)
    return Plan(_next_release(earlier, contents, changes, before), earlier, contents, changes, after)


def publish(workspace: Workspace, folder: Path, *, unverified: bool = False) -> Plan:
    """Add a release to the folder, unless nothing has changed since the latest."""
    published = ReleaseFolder(folder)
    with published.locked():
        planned = plan(workspace, folder, unverified=unverified)
        ledger, settings = planned.contents.ledger, planned.contents.settings
        if planned.is_needed:
            with published.adding(planned) as draft, ThreadPoolExecutor(1) as beside:
                data = beside.submit(write_data, draft / "data", ledger, planned.release, settings)
                crops = Crops(workspace.archive, folder / "crops")
                write_site(draft, planned, crops, folder / planned.earlier[-1].folder if planned.earlier else None)
                data.result()
                ledger.parts.keep()
        published.write_index(front_files(published, settings))
    return planned


def _contents(workspace: Workspace, unverified: bool, parts: Parts) -> ReleaseContents:
    settings = load_record(Publishing, workspace.sources, "publishing")
    ledger = read_ledger(workspace, unverified=unverified, parts=parts)
    findings, compared = load_findings(workspace.sources, ledger), comparisons(workspace.sources, ledger)
    basis = digest([code_digest(Path(__file__).parent), settings.model_dump_json(), ledger.basis])
    return ReleaseContents(ledger, settings, findings, compared, basis)


def _next_release(
    earlier: list[Release],
    contents: ReleaseContents,
    changes: list[changelog.Change],
    before: dict[str, changelog.Entry],
) -> Release:
    ledger, number, now = contents.ledger, earlier[-1].number + 1 if earlier else 1, datetime.now(UTC)
    removed = {change.id: number - 1 for change in changes if change.what == "removed" and change.id.startswith("cl-")}
    dropped = (earlier[-1].dropped if earlier else {}) | removed
    known = {entry["document"] for entry in before.values()}
    return Release(
        number=number,
        created=now.replace(microsecond=0),
        data_date=ledger.data_date,
        methodology=METHODOLOGY,
        citation=_citation(contents.settings, number, now.year),
        values=len(ledger.values),
        unverified=sum(not row.public_id for row in ledger.values),
        summary=changelog.summary(changes),
        fingerprint=_fingerprint(contents),
        dropped={id_: last for id_, last in dropped.items() if id_ not in ledger.by_public_id},
        new_cards={id_: rows[0].title or id_ for id_, rows in ledger.by_document.items() if id_ not in known},
    )


def _citation(settings: Publishing, number: int, year: int) -> str:
    name = f"{settings.title}, release {number}"
    cited = f"{settings.publisher} ({year}). {name}." if settings.publisher else f"{name} ({year})."
    return f"{cited} {settings.address.rstrip('/')}/v{number}/" if settings.address else cited


def _fingerprint(contents: ReleaseContents) -> str:
    """A hash of the data, the curators' files and this package's code. A release is made when it changes."""
    ledger, findings = contents.ledger, [(each.name, each.text) for each in contents.findings]
    tradeoffs = [each.tradeoff.model_dump_json() for each in contents.comparisons]
    return digest([ledger.digest(ledger.rows), ledger.outline, tradeoffs, findings, contents.basis])
