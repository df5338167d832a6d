"""Planning and writing the next release."""

import hashlib
from datetime import UTC, datetime
from pathlib import Path

from extract.catalogue.loader import load_record
from extract.domain.publication import Publishing
from extract.publish import changelog
from extract.publish.analyses.tradeoffs import comparisons
from extract.publish.data_package import write_data
from extract.publish.findings import load_findings
from extract.publish.ledger import read_ledger
from extract.publish.release import METHODOLOGY, Plan, Release, ReleaseContents
from extract.publish.release_folder import ReleaseFolder
from extract.publish.site.crops import Crops
from extract.publish.site.pages import front_page, write_site
from extract.store.workspace import Workspace


def plan(workspace: Workspace, folder: Path, *, unverified: bool = False) -> Plan:
    """Work out the next release without writing anything."""
    published = ReleaseFolder(folder)
    earlier, contents = published.releases(), _contents(workspace, unverified)
    before, after = published.entries(earlier[-1]) if earlier else {}, changelog.entries(contents.ledger)
    changes = changelog.changes(before, after)
    return Plan(_next_release(earlier, contents, changes), earlier, contents, changes, after)


def publish(workspace: Workspace, folder: Path, *, unverified: bool = False) -> Plan:
    """Add a release to the folder, unless nothing has changed since the latest."""
    published = ReleaseFolder(folder)
    with published.locked():
        planned = plan(workspace, folder, unverified=unverified)
        ledger, settings = planned.contents.ledger, planned.contents.settings
        if planned.is_needed:
            with published.adding(planned) as draft:
                write_data(draft / "data", ledger, planned.release, settings)
                crops = Crops(workspace.archive, folder / "crops", ledger.table_extents)
                write_site(draft, planned, crops, folder / planned.earlier[-1].folder if planned.earlier else None)
        published.write_index(front_page(published.releases(), settings))
    return planned


def _contents(workspace: Workspace, unverified: bool) -> ReleaseContents:
    settings = load_record(Publishing, workspace.sources, "publishing")
    ledger = read_ledger(workspace, unverified=unverified)
    findings, compared = load_findings(workspace.sources, ledger), comparisons(workspace.sources, ledger)
    files = sorted(path for path in Path(__file__).parent.rglob("*.*") if path.suffix != ".pyc")
    code = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
    return ReleaseContents(ledger, settings, findings, compared, code)


def _next_release(earlier: list[Release], contents: ReleaseContents, changes: list[changelog.Change]) -> Release:
    ledger, number, now = contents.ledger, earlier[-1].number + 1 if earlier else 1, datetime.now(UTC)
    removed = {change.id: number - 1 for change in changes if change.what == "removed" and change.id.startswith("cl-")}
    dropped = (earlier[-1].dropped if earlier else {}) | removed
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
    )


def _citation(settings: Publishing, number: int, year: int) -> str:
    name = f"{settings.title}, release {number}"
    cited = f"{settings.publisher} ({year}). {name}." if settings.publisher else f"{name} ({year})."
    return f"{cited} {settings.address.rstrip('/')}/v{number}/" if settings.address else cited


def _fingerprint(contents: ReleaseContents) -> str:
    """A hash of the data, the curators' files and this package's code. A release is made when it changes."""
    ledger, hashed = contents.ledger, hashlib.sha256()
    findings = [(each.name, each.text) for each in contents.findings]
    records = (*ledger.rows, *ledger.test_changes, *ledger.editions.values(), *ledger.sign_offs.values())
    for record in (*records, contents.settings, *(each.tradeoff for each in contents.comparisons)):
        hashed.update(record.model_dump_json().encode())
    hashed.update(ledger.catalogue.model_dump_json(exclude={"vocabulary"}).encode())
    hashed.update(repr((ledger.merged_evaluations, ledger.addresses, findings, contents.code)).encode())
    return hashed.hexdigest()
