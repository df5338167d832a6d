"""What holds after any mix of ingests, imports, decisions, notes, catalogue edits, merges and restores in two clones.

The suite runs a few short mixes. For a long search: `EXAMPLES=200 STEPS=30 pytest tests/store/test_any_steps.py`.
"""

import hashlib
import json
import os
import shutil
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule
from staged import candidate, clone, commit, do, ingest, pull, rows, small_workspace

from extract.catalogue.loader import shipped_catalogue
from extract.domain.errors import DecisionError
from extract.domain.extraction import Extraction, Facts
from extract.domain.selection import Selection
from extract.domain.settings import Limits
from extract.domain.sketch import Sketch, sample_of
from extract.editions.reread import reconcile
from extract.integrity import restore
from extract.integrity.check import check_copy
from extract.pipeline import read_edition
from extract.publish.export import dataset
from extract.review import edition_notes, merges
from extract.review.notes import retract
from extract.runtime.read_jobs import ReadJobs
from extract.store.database import Database, in_memory, migrate
from extract.store.snapshot import snapshot
from extract.store.workspace import Workspace
from extract.worksheets.dataset_import import import_dataset

LISTED = "https://cards.example/listed"
EVERYTHING = dataset(superseded=True, rejected=True)
DECISIONS = [
    *[("approve", {})] * 3,
    ("approve", {"evaluation": "example/skill", "judge": "a panel"}),
    ("approve", {"model": "Specimen 3", "accept_names": True}),
    ("fix", {"category": "Fraud"}),
    ("correct", {"value": "9%"}),
    ("correct", {"judge": "a grader"}),
    ("correct", {"model": "Specimen 2"}),
    ("dispute", {"reason": "In doubt"}),
    ("reject", {}),
    *[("undo", {})] * 2,
]
clones, picks = st.sampled_from([0, 1]), st.integers(0, 59)
addresses = st.sampled_from([LISTED, LISTED, "/cards/card.pdf"])
numbers = st.lists(st.sampled_from(["1%", "1%", "1%", "2%", None]), min_size=3, max_size=3).filter(any)


def read(data, _catalogue=None, known=None, limits=None):
    """A card is JSON: which of two documents it truly is, and each row's number. Both have one title."""
    if not data.startswith(b"["):  # the edition that holds imported rows without a document
        return read_edition(data, shipped_catalogue(), known)
    (which, printed), sha256 = json.loads(data), hashlib.sha256(data).hexdigest()
    facts = Facts(title="Model Card", developer="example", subjects=("Specimen 2",))
    return Extraction(
        sha256=sha256,
        format="pdf",
        pages=3,
        facts=facts.model_copy(update=known.model_dump(exclude_defaults=True) if known else {}),
        candidates=[candidate(sha256, row, each, section=which) for row, each in enumerate(printed) if each],
        tables=(),
        notices=(),
        sketch=Sketch(sample=sample_of([[which]])),
    )


def export(workspace):
    return rows(workspace, EVERYTHING)


def live(exported):
    return {row.public_id: row for row in exported if not row.superseded and row.status != "rejected"}


def slot(row):
    """Which value it truly is."""
    return row.section, row.labels


def logs(root):
    return [log.read_bytes() for log in sorted(root.glob("*/*.jsonl"))]


class TwoClones(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.cards = Path(mkdtemp()), []
        first = small_workspace(self.folder / "first")
        self.clones = [first, clone(first, self.folder / "second")]
        self.exports = [[], []]

    def teardown(self):
        shutil.rmtree(self.folder)

    @initialize()
    def start(self):
        """Both clones have one card, two of whose three values are verified."""
        first, second = self.clones
        self.cards.append(json.dumps(["one", ["1%"] * 3]).encode())
        ingest(first, self.cards[0], LISTED, read)
        do(first, "approve", *rows(first)[:2])
        commit(first)
        pull(second, first)
        self.take_archive(second, first)
        self.exports = [export(first), export(second)]

    @rule(
        who=clones,
        which=st.sampled_from(["one", "one", "one", "other"]),
        address=addresses,
        printed=numbers,
        named=st.sampled_from([None, None, None, None, "example/named", "example/listed"]),
    )
    def publish(self, who, which, address, printed, named):
        """A new document, a revision, or by chance a revert."""
        data = json.dumps([which, printed]).encode()
        self.cards.append(data)
        self.serve(who, data, address, named)

    @rule(who=clones, pick=picks, address=addresses)
    def revert(self, who, pick, address):
        self.serve(who, self.cards[pick % len(self.cards)], address, None)

    def serve(self, who, data, address, named):
        workspace, (which, printed), sha256 = self.clones[who], json.loads(data), hashlib.sha256(data).hexdigest()
        with workspace.open() as store:
            is_new = not store.editions.get(sha256)
        note(ingest(workspace, data, address, read, **{"document": named} if named else {}))
        before, after = self.settled(who)
        for public_id, row in before.items():
            if row.section != which:
                assert after.get(public_id), "another document took a value out of the dataset"
            elif is_new and printed[int(row.labels[0][-1])] == (row.read_as or row.printed) and not named:
                kept = {"status", "model_id", "evaluation", "setup", "category", "printed", "dispute"}
                assert public_id in after, "an unchanged value left the dataset"
                assert after[public_id].model_dump(include=kept) == row.model_dump(include=kept)

    @rule(who=clones)
    def approve_all(self, who):
        if waiting := [row for row in rows(self.clones[who]) if row.status == "unverified"]:
            do(self.clones[who], "approve", *waiting, accept_names=True)
        self.nothing_left(who)

    @rule(who=clones, pick=picks, decision=st.sampled_from(DECISIONS), superseded=st.booleans())
    def decide(self, who, pick, decision, superseded):
        if values := rows(self.clones[who], Selection(superseded=superseded)):
            (action, fields), target = decision, values[pick % len(values)]
            note(f"{target.id} {slot(target)} {target.status} superseded={target.superseded}")
            with suppress(DecisionError):
                do(self.clones[who], action, target, reviewer=f"reviewer-{who}", **fields)
            before, after = self.settled(who)
            left = {slot(row) for public_id, row in before.items() if public_id not in after}
            assert left <= ({slot(target)} if action in ("reject", "undo") else set())

    @rule(who=clones, pick=picks, number=st.sampled_from(["1%", "2%"]))
    def import_a_row(self, who, pick, number):
        if values := [row for row in rows(self.clones[who]) if row.evaluation]:
            row, path = values[pick % len(values)], self.folder / "own.csv"
            cells = (row.document, row.model, row.evaluation, *row.labels, number)
            path.write_text(f"document,model,evaluation,category,value\n{','.join(cells)}")
            note(import_dataset(self.clones[who], path, f"reviewer-{who}", columns={}).rows)
            once = logs(self.clones[who].root)
            import_dataset(self.clones[who], path, f"reviewer-{who}", columns={})
            assert logs(self.clones[who].root) == once, "a second import changed something"
            self.nothing_left(who)

    @rule(who=clones, source=st.sampled_from("123"), into=st.sampled_from("12"), within=st.booleans())
    def merge_models(self, who, source, into, within):
        workspace = self.clones[who]
        with workspace.open() as store, suppress(DecisionError):
            document = store.editions.all()[0].document if within else None
            ids = {"source": f"example/specimen-{source}", "target": f"example/specimen-{into}"}
            merges.carry_out(
                store, workspace.curated(), merges.Proposal(what="model", document=document, **ids), "r", None
            )
        self.nothing_left(who)

    @rule(who=clones, pick=picks, what=st.sampled_from(["remove", "reorder", "part", "join", "retract", "retract"]))
    def arrange(self, who, pick, what):
        """A person's word on whole editions, which may take values of their documents out of the dataset."""
        workspace = self.clones[who]
        with workspace.open() as store, suppress(DecisionError):
            editions, notes = store.editions.all(), store.notes.in_force()
            edition = editions[pick % len(editions)]
            if what == "remove":
                edition_notes.remove(store, edition.document, "r")
            elif what == "reorder":
                newest_first = [each.sha256 for each in reversed(store.editions.of_document(edition.document))]
                edition_notes.reorder(store, edition.document, newest_first, "r")
            elif what == "retract":
                retract(store, {each.hash for each in notes[pick % (len(notes) or 1) :][:1]}, "r")
            else:
                target, only = ("example/apart", edition.sha256) if what == "part" else (editions[0].document, None)
                edition_notes.file_under(store, workspace.curated(), edition.document, target, "r", only)
        self.settled(who)

    @rule(
        id_=st.sampled_from(["example/listed", "example/renamed"]),
        subject=st.sampled_from(["Specimen 1", "Specimen 2"]),
        family=st.sampled_from(["refusals", "capability"]),
    )
    def edit_catalogue(self, id_, subject, family):
        """Only in one clone: a conflict in YAML is for people to settle."""
        sources = self.clones[0].sources
        (sources / "documents").mkdir(exist_ok=True)
        listed = {"id": id_, "title": "Model Card", "addresses": [LISTED], "subjects": [subject]}
        (sources / "documents/example.yaml").write_text(json.dumps([listed]))
        evaluations = [{"id": f"example/{name}", "name": name, "family": family} for name in ("harm", "skill")]
        (sources / "evaluations/example.yaml").write_text(json.dumps(evaluations))
        self.nothing_left(0)
        assert {row.family for row in self.exports[0]} <= {family}

    @rule(who=clones, share=st.booleans())
    def merge_by_git(self, who, share):
        """One clone pulls. If they `share` their archives, the other merges too, and both must then agree."""
        ours, theirs = self.clones[who], self.clones[1 - who]
        in_both = live(self.exports[0]).keys() & live(self.exports[1]).keys()
        arrangements = [self.arrangement(each) for each in self.clones]
        commit(ours)
        commit(theirs)
        unmerged = Workspace(shutil.copytree(ours.root, Path(mkdtemp(dir=self.folder), "copy")))
        pull(ours, theirs)
        if share:
            pull(theirs, unmerged)
            self.take_archive(ours, theirs)
            self.take_archive(theirs, ours)
            self.settled(1 - who)
        _, after = self.settled(who)
        if arrangements[0] == arrangements[1]:
            assert in_both <= after.keys(), "a merge took out a value that both clones had"
        assert not share or self.exports[0] == self.exports[1]
        copy = snapshot(ours, Path(mkdtemp(dir=self.folder)))
        assert check_copy(copy, ours.archive, anchors=False, is_clone=True).faults == ()

    @rule(who=clones)
    def restore(self, who):
        with patch.object(restore, "read_within_limits", read):
            restore.restore(self.clones[who], Limits())
        assert export(self.clones[who]) == self.exports[who]

    def take_archive(self, workspace, other):
        files = (file for file in other.archive.folder.glob("*") if not workspace.archive.holds(file.name))
        hashes = [workspace.archive.add([file.read_bytes()]) for file in files]
        ReadJobs(workspace, lambda _name, *arguments: partial(read, *arguments), refile=False).bring_up_to_date(hashes)

    def arrangement(self, workspace):
        with workspace.open() as store:
            return [(each.sha256, each.document, each.current) for each in store.editions.all()]

    def nothing_left(self, who):
        before, after = self.settled(who)
        assert before.keys() <= after.keys()

    def settled(self, who):
        """Hold the clone to what is true after every step. Returns its dataset before and after, by public id."""
        before, exported = live(self.exports[who]), export(self.clones[who])
        self.exports[who] = exported
        note(
            [
                (row.public_id, row.id, row.document, *slot(row), row.printed, row.status, row.superseded)
                for row in exported
            ]
        )
        current = [row.public_id for row in exported if not row.superseded]
        assert len(current) == len(set(current)), "a public id names two current values"
        assert self.rebuilt(self.clones[who]) == exported, "restoring would change the export"
        return before, live(exported)

    def rebuilt(self, workspace):
        """The export of a database made from the logs and the archive, as `restore` makes it but in memory."""
        root = Path(mkdtemp(dir=self.folder), "copy")
        copy = Workspace(shutil.copytree(workspace.root, root, ignore=shutil.ignore_patterns(".git", "staging*")))
        with closing(in_memory()) as connection:
            connection.begin()
            migrate(database := Database(connection), copy.database)
            store = copy.caught_up(database)
            editions = {each.sha256: each for each in store.editions.all()}
            for sha256 in filter(copy.archive.holds, editions):
                readings = read(copy.archive.read(sha256)).candidates
                store.values.replace_edition(sha256, reconcile(store.values.of_edition(sha256), readings))
            for document in {each.document for each in editions.values()}:
                store.lineages.compare(document)
            assert logs(root) == logs(workspace.root), "there was more to carry over"
            return list(store.rows(EVERYTHING))


TestTwoClones = TwoClones.TestCase
TestTwoClones.settings = settings(
    max_examples=int(os.environ.get("EXAMPLES", 2)),
    stateful_step_count=int(os.environ.get("STEPS", 6)),
    derandomize="EXAMPLES" not in os.environ,
    phases=[Phase.generate],  # a step takes too long for shrinking
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


@pytest.mark.parametrize(("action", "is_exported"), [("approve", True), ("reject", False)])
def test_a_verdict_that_meets_another_clones_fix_of_an_earlier_edition_is_disputed(action, is_exported, monkeypatch):
    monkeypatch.setitem(globals(), "note", lambda _text: None)
    state = TwoClones()
    state.start()
    state.publish(0, "one", LISTED, ["2%", "1%", "1%"], None)
    state.decide(1, 2, ("fix", {"category": "Fraud"}), False)
    state.decide(0, 2, (action, {}), False)
    state.merge_by_git(0, True)
    state.publish(0, "one", LISTED, ["1%", "2%", "1%"], None)
    value = rows(state.clones[0])[2]
    assert (value.status, bool(value.public_id)) == ("disputed", is_exported)
    state.teardown()
