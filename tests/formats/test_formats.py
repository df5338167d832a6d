"""Every later version must open the workspaces of every released format. `make.py` made them."""

import json
import shutil
from pathlib import Path

import pytest
from staged import do, objects, run

from extract.store.database import MIGRATIONS
from extract.store.recovery import rebuild
from extract.store.workspace import Workspace


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
@pytest.mark.parametrize("from_logs", [False, True])
def test_a_workspace_of_each_format_opens_and_gives_its_export(tmp_path, version, from_logs):
    backup = Path(__file__).with_name(f"{version}.zip")
    shutil.unpack_archive(backup, tmp_path)
    workspace = Workspace(tmp_path)
    if from_logs:
        rebuild(workspace)
    else:
        run(workspace, "check")
    then = [json.loads(line) for line in backup.with_suffix(".jsonl").read_text().splitlines()]
    now = objects(run(workspace, "export", "--rejected"))
    assert {row["status"] for row in then} == {"verified", "corrected", "disputed", "rejected"}
    assert [{field: row[field] for field in then[0]} for row in now] == then  # an export may gain fields
    assert do(workspace, "dispute", then[0]["public_id"], reason="It can still be decided").decisions
