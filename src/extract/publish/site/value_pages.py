"""A page for each value. None names its release, so a page that stays the same is shared with the release before."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from extract.domain.value import Row
from extract.publish.analyses.disclosure import said_of
from extract.publish.changelog import describe
from extract.publish.ledger import PublishedLedger, grouped
from extract.publish.release import ReleaseContents
from extract.publish.site.addresses import source, value_id, value_page
from extract.publish.site.crops import Crop, Crops
from extract.publish.site.template_filters import templates
from extract.store.releases import Step

_KEYS = "values/keys.json"


class EditionHistory(NamedTuple):
    """A value's decisions in one edition."""

    edition: int
    published: str | None
    id: str
    printed: str
    steps: list[Step]


class ValuePage(NamedTuple):
    """All that a value's page shows besides its row. Its hash tells whether the page has changed."""

    id: str
    description: str
    model: str
    evaluation: str
    publisher: str
    maker: str
    runner: str | None
    source: str | None
    crop: Crop | None
    said: tuple[str | None, ...]
    history: list[EditionHistory]


def write_values(folder: Path, contents: ReleaseContents, crops: Crops, earlier: Path | None) -> None:
    ledger, settings = contents.ledger, contents.settings
    template = templates(settings).get_template("value.html")
    lineages = grouped(ledger.rows, lambda row: row.public_id or row.id)
    known, keys, common = _keys_in(earlier), {}, contents.code + settings.model_dump_json()
    (folder / "values").mkdir()
    for row in ledger.rows:
        about = _about(row, lineages[row.public_id or row.id], crops.of(row) if settings.crops else None, ledger)
        name = value_page(row, ledger)
        keys[about.id] = key = hashlib.sha256(f"{common}{row.model_dump_json()}{about!r}".encode()).hexdigest()[:24]
        if not (known.get(about.id) == key and _linked(f"{earlier}/{name}", f"{folder}/{name}")):
            (folder / name).write_text(template.render(row=row, about=about, root="../"), encoding="utf-8")
    (folder / _KEYS).write_text(json.dumps(keys))


def _about(row: Row, lineage: list[Row], crop: Crop | None, ledger: PublishedLedger) -> ValuePage:
    return ValuePage(
        id=value_id(row, ledger),
        description=describe(row, ledger),
        model=ledger.model_name(row),
        evaluation=ledger.evaluation_name(row),
        publisher=ledger.developer_name(row.developer),
        maker=ledger.developer_name(row.model_developer),
        runner=row.evaluation and ledger.developer_name(ledger.evaluation(row.evaluation).developer),
        source=source(row, ledger),
        crop=crop,
        said=said_of(row, ledger),
        history=sorted((_edition_history(each, ledger) for each in lineage), key=lambda each: each.edition),
    )


def _edition_history(row: Row, ledger: PublishedLedger) -> EditionHistory:
    number, steps = ledger.editions[row.sha256].number, ledger.histories.get(row.id, [])
    return EditionHistory(number, row.published, value_id(row, ledger), row.printed, steps)


def _keys_in(release: Path | None) -> dict[str, str]:
    """The hashes of a release's value pages. They only save time, so a lost file gives none."""
    with suppress(OSError, ValueError):
        return dict(json.loads((release / _KEYS).read_bytes())) if release else {}
    return {}


def _linked(source: str, target: str) -> bool:
    """Hard-link a page. False if it is gone, or the file system has no hard links."""
    try:
        os.link(source, target)
    except OSError:
        return False
    return True
