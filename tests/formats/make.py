"""Adds a workspace of this format to those that later versions must open.

Run `PYTHONPATH=tests python tests/formats/make.py` once for each released format, and never replace its files.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from staged import do, read_in, run

from extract.demo import demo_workspace
from extract.demo.cards import grid_card, report_card
from extract.store.database import MIGRATIONS

REVIEWER = {"reviewer": "test-fixture"}


def main() -> None:
    path = Path(__file__).with_name(f"{len(MIGRATIONS)}.zip")
    with TemporaryDirectory() as folder:
        workspace, _ = demo_workspace(Path(folder))
        values = read_in(workspace, grid_card())
        read_in(workspace, report_card())
        do(workspace, "approve", *values[:5], **REVIEWER)
        do(workspace, "correct", values[1], value="98.2%", reason="A correction, for the fixture", **REVIEWER)
        do(workspace, "dispute", values[2], reason="A dispute, for the fixture", **REVIEWER)
        do(workspace, "reject", values[3], values[4], **REVIEWER)
        do(workspace, "undo", values[4], **REVIEWER)
        do(workspace, "approve", values[5], model="Specimen 1 Fixture", accept_names=True, **REVIEWER)
        revised = read_in(workspace, grid_card() + b"% reissued\n")
        do(workspace, "approve", revised[6], **REVIEWER)
        run(
            workspace,
            "merge",
            "model",
            "example-labs/specimen-1-fixture",
            "example-labs/specimen-1",
            "--reviewer",
            "test-fixture",
        )
        run(workspace, "backup", path)
        path.with_suffix(".jsonl").write_text(run(workspace, "export", "--rejected").stdout)


if __name__ == "__main__":
    main()
