"""A page for each value."""

from functools import lru_cache, partial
from typing import NamedTuple

from extract.domain.digest import digest
from extract.domain.extraction import Table
from extract.domain.value import Row
from extract.publish.analyses.disclosure import said_of
from extract.publish.changelog import describe
from extract.publish.ledger import PublishedLedger, grouped
from extract.publish.release import ReleaseContents
from extract.publish.site.addresses import source, value_id, value_page
from extract.publish.site.crops import Crops
from extract.publish.site.excerpts import excerpt_of
from extract.publish.site.shared_pages import Rendered, SharedPages
from extract.publish.site.template_filters import templates
from extract.store.releases import Step


class EditionHistory(NamedTuple):
    """A value's decisions in one edition."""

    edition: int
    published: str | None
    id: str
    printed: str
    steps: list[Step]


class ValuePage(NamedTuple):
    """What a value's page shows besides its row and its table."""

    id: str
    description: str
    model: str
    has_model_page: bool
    evaluation: str
    publisher: str
    maker: str
    runner: str | None
    source: str | None
    said: tuple[str | None, ...]
    history: list[EditionHistory]


def write_values(pages: SharedPages, contents: ReleaseContents, crops: Crops) -> None:
    ledger, settings = contents.ledger, contents.settings
    template = templates(settings).get_template("value.html")
    lineages = grouped(ledger.rows, lambda row: row.public_id or row.id)
    table_of = lru_cache(8)(lambda id_: Table.model_validate_json(ledger.tables[id_]) if id_ in ledger.tables else None)
    table_digests = {id_: digest(record) for id_, record in ledger.tables.items()}

    def render(row: Row) -> Rendered:
        table = table_of(row.table)
        crop = crops.of(row, table) if settings.crops else None
        excerpt = excerpt_of(row, table) if table else []
        about = _about(row, lineages[row.public_id or row.id], ledger)
        return template.render(row=row, about=about, crop=crop, excerpt=excerpt, root="../"), crop.name if crop else ""

    for row in ledger.rows:
        lineage = "".join(ledger.digests[each.id] for each in lineages[row.public_id or row.id])
        inputs = f"{row.id}{lineage}{table_digests.get(row.table or '')}{ledger.has_model(row.model_id)}"
        pages.write(value_page(row, ledger), f"{inputs}{ledger.verdict(row.sha256, row.family)}", partial(render, row))


def _about(row: Row, lineage: list[Row], ledger: PublishedLedger) -> ValuePage:
    return ValuePage(
        id=value_id(row, ledger),
        description=describe(row, ledger),
        model=ledger.model_name(row),
        has_model_page=ledger.has_model(row.model_id),
        evaluation=ledger.evaluation_name(row),
        publisher=ledger.developer_name(row.developer),
        maker=ledger.developer_name(row.model_developer),
        runner=row.evaluation and ledger.developer_name(ledger.evaluation(row.evaluation).developer),
        source=source(row, ledger),
        said=said_of(row, ledger),
        history=sorted((_edition_history(each, ledger) for each in lineage), key=lambda each: each.edition),
    )


def _edition_history(row: Row, ledger: PublishedLedger) -> EditionHistory:
    number, steps = ledger.editions[row.sha256].number, ledger.histories.get(row.id, [])
    return EditionHistory(number, row.published, value_id(row, ledger), row.printed, steps)
