"""`import`."""

from collections import Counter
from pathlib import Path

import click

from extract.cli.common import json_option, note, pass_workspace, print_json
from extract.cli.decisions import dry_run_option, reviewer_option
from extract.cli.worksheets.common import column_option, file_options, show, show_columns
from extract.domain.decision import ACCEPTED
from extract.domain.imported_row import ImportResult
from extract.domain.plurals import counted
from extract.store.workspace import Workspace
from extract.worksheets.dataset_import import DatasetImport, import_dataset

_SHOWN = {"row", "result", "model", "evaluation", "value", "printed", "id", "status", "remark"}


@click.command("import")
@file_options
@reviewer_option
@column_option
@dry_run_option
@json_option
@pass_workspace
def import_(
    workspace: Workspace,
    file: Path,
    tab: str | None,
    reviewer: str,
    columns: dict[str, str],
    dry_run: bool,
    as_json: bool,
) -> None:
    """Bring in a dataset (csv, xlsx or jsonl), looking for each row in its document."""
    done = import_dataset(workspace, file, reviewer, columns=columns, tab=tab, dry_run=dry_run)
    show_columns(done.sheet, "Left out")
    if as_json:
        print_json(done.rows)
    else:
        show([row.model_dump(mode="json", include=_SHOWN) for row in done.rows], as_json=False)
    _sum_up(done, dry_run)


def _sum_up(done: DatasetImport, dry_run: bool) -> None:
    for added in done.amendments:
        note(f"New in the catalogue: {added.entry.id}")
    counts, new = Counter(row.result for row in done.rows), [row for row in done.rows if row.is_new]
    note("; ".join(f"{result}: {counts[result]:,}" for result in ImportResult) + ".")
    tally = f"{counted(len(new), 'row')}, {sum(row.status in ACCEPTED for row in new):,} of them on verified values"
    if not new:
        note("Nothing new to record.")
    elif dry_run:
        note(f"Dry run: would record {tally}.")
    else:
        note(f"Recorded {tally}. `cardledger queue --all` lists what waits, and `undo --last` takes it all back.")
