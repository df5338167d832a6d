"""What holds after any sequence of decisions."""

import random

import pytest
from staged import do, exported, put, rows

from extract.domain.errors import DecisionError
from extract.store.recovery import rebuild

ACTIONS = ("approve", "approve", "reject", "dispute", "correct", "undo")


def log_of(workspace):
    return b"".join(path.read_bytes() for path in sorted(workspace.root.glob("review/**/*.jsonl")))


@pytest.mark.parametrize("seed", range(2))
def test_a_refusal_changes_nothing_the_log_only_grows_and_it_gives_the_same_values_again(workspace, seed):
    chance = random.Random(seed)
    candidates = put(workspace, "1%", "2%", "3%")
    taken = set()
    for step in range(25):
        action, target = chance.choice(ACTIONS), chance.choice(candidates)
        edits = {"value": f"{step}.5%"} if action == "correct" else {}
        before, logged = rows(workspace), log_of(workspace)
        try:
            do(workspace, action, target, reason="Checked", **edits)
        except DecisionError:
            assert (rows(workspace), log_of(workspace)) == (before, logged)
            continue
        taken.add(action)
        assert log_of(workspace).startswith(logged)
        assert {new.id for old, new in zip(before, rows(workspace), strict=True) if old != new} <= {target.id}
        assert all(row.status in ("verified", "corrected", "disputed") and row.reviewer for row in exported(workspace))
    assert len(taken) > 2
    do(workspace, "approve", put(workspace, "1%", "2%", "3%", "4%")[-1])
    last = exported(workspace)
    rebuild(workspace)
    assert exported(workspace) == last
