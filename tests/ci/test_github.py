"""The workflow's commands, each in a new clone of a bare repository, with a script in place of `gh`."""

import itertools
import os
import shlex
import shutil
import subprocess

import pytest
import yaml
from staged import commit, do, git, rows, run

from extract.ci.news import news_of
from extract.domain.progress import Outcome
from extract.store.own_files import ignore_in_git, merge_by_union
from extract.store.workspace import Workspace

GH = """#!/bin/sh
cd "$(dirname "$0")"
case $2 in
    list) [ ! -e open ] || echo 7 ;;
    create) [ ! -e open ] && cat > open ;;
    edit) [ "$3" = 7 ] && cat > open ;;
esac
"""


def card(printed):
    rows = f"|Violence|{printed}|95.1%|\n|Fraud|88.6%|91.0%|"
    return (
        f"# Specimen 2 System Card\n\n## Harmful requests\n\n|Category|Specimen 2|Specimen 1|\n|-|-|-|\n{rows}".encode()
    )


@pytest.fixture
def workflow(workspace):
    run(workspace, "init", "--ci", "github")
    return workspace.root / ".github/workflows/cardledger.yml"


@pytest.fixture
def pull_request(tmp_path, monkeypatch):
    """The file that holds the open pull request's description, if there is one."""
    (gh := tmp_path / "bin/gh").parent.mkdir()
    gh.write_text(GH)
    gh.chmod(0o755)
    monkeypatch.setenv("PATH", f"{gh.parent}{os.pathsep}{os.environ['PATH']}")
    return gh.with_name("open")


@pytest.fixture
def job(workspace, workflow, site, tmp_path, monkeypatch):
    """Runs a job's cardledger command as the workflow spells it, with what its caches would hold."""
    listed = [{"id": f"example/{name}", "title": name, "addresses": [site.serve(f"/{name}", 404)]} for name in "ab"]
    (workspace.sources / "documents").mkdir()
    (workspace.sources / "documents/example.yaml").write_text(yaml.safe_dump(listed))
    (workspace.sources / "settings.yaml").write_text("manners: {pace_seconds: 0}")
    ignore_in_git(workspace.root)
    merge_by_union(workspace.root)
    git(workspace, "init", "--initial-branch", "main")
    git(workspace, "init", "--bare", "--initial-branch", "main", tmp_path / "origin")
    git(workspace, "remote", "add", "origin", tmp_path / "origin")
    commit(workspace)
    git(workspace, "push", "origin", "main")
    numbers, cache = itertools.count(), tmp_path / "cache"

    def run_job(name, exit_code=0):
        steps = yaml.safe_load(workflow.read_bytes())["jobs"][name]["steps"]
        shallow = [] if "with" in steps[0] else ["--depth", 1]
        git(workspace, "clone", *shallow, (tmp_path / "origin").as_uri(), checkout := tmp_path / f"job{next(numbers)}")
        monkeypatch.chdir(checkout)
        _copy(_paths(steps, "actions/cache/restore"), cache, checkout)
        (command,) = (step["run"] for step in steps if step.get("run", "").startswith("cardledger"))
        run(Workspace(checkout), *shlex.split(command)[1:], exit_code=exit_code)
        _copy(_paths(steps, "actions/cache/save"), checkout, cache)
        return checkout

    return run_job


def _paths(steps, action):
    return [step["with"]["path"] for step in steps if step.get("uses", "").startswith(action)]


def _copy(paths, source, target):
    for file in (file for path in paths for file in (source / path, *(source / path).glob("*")) if file.is_file()):
        (copy := target / file.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def test_runs_gather_in_one_pull_request_and_each_merge_publishes(job, workspace, site, pull_request, tmp_path):
    site.serve("/a", card("97.4%"))
    job("ingest")
    assert "- New card: `example/a`, from `http" in pull_request.read_text()
    assert "/b` (gone: the server answered 404" in pull_request.read_text()
    site.serve("/a", card("97.9%"))
    job("ingest")
    latest, first = pull_request.read_text().split("### Ingest of")[1:]
    assert ("Revised: `example/a`" in latest, "1 changed, 3 same" in latest, "404" in latest) == (True, True, False)
    assert "New card" in first

    git(workspace, "pull", "--squash", "origin", "cardledger/ingest")
    commit(workspace)
    git(workspace, "push", "origin", "main")
    pull_request.unlink()
    job("ingest")
    assert not pull_request.exists()

    run(workspace, "restore", "--archive", tmp_path / "cache")
    for value in [row for row in rows(workspace) if not row.superseded][:2]:
        do(workspace, "approve", value, accept_names=True)
        commit(workspace)
        git(workspace, "push", "origin", "main")
        published = job("publish") / "site"
    assert [len((published / f"v{n}/data/values.csv").read_text().splitlines()) for n in (1, 2)] == [2, 3]
    assert [path.name for path in sorted((job("publish") / "site").glob("v*"))] == ["v1", "v2"]

    site.serve("/a", card("98.5%"))
    job("ingest")
    assert (pull_request.read_text().count("### "), "New card" in pull_request.read_text()) == (1, False)


def test_a_run_in_which_all_fails_says_so_and_a_closed_pull_request_stops_no_later_one(
    job, workspace, site, pull_request
):
    job("ingest", exit_code=1)
    assert pull_request.read_text().count("Could not be fetched") == 2
    pull_request.unlink()
    git(workspace, "push", "origin", ":cardledger/ingest")
    site.serve("/a", card("97.4%"))
    job("ingest")
    assert "New card" in pull_request.read_text()


def test_a_publishers_words_can_mention_nobody_and_close_nothing():
    failed = Outcome(address="http://a.example/`@team`", result="failed", message="@team\nfixes #1 ![](x) <b>")
    assert news_of([failed], {}, {failed.address: "new"}) == (
        "- Could not be fetched or read: `http://a.example/%60@\u200bteam%60` "
        "(@\u200bteam fixes #\u200b1 !\\[\\](x) \\<b\\>)."
    )


def test_init_makes_the_workspace_if_need_be_and_overwrites_no_workflow(workspace, workflow, tmp_path):
    run(workspace, "init", tmp_path / "new", "--ci", "github")
    assert Workspace(tmp_path / "new").curated().documents
    assert (tmp_path / "new" / workflow.relative_to(workspace.root)).read_bytes() == workflow.read_bytes()
    workflow.write_text("# ours")
    assert "already" in run(workspace, "init", "--ci", "github", exit_code=1).stderr
    assert workflow.read_text() == "# ours"
    run(workspace, "init", exit_code=2)


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on the PATH")
def test_actionlint_accepts_the_workflow(workflow):
    linted = subprocess.run(["actionlint", workflow], capture_output=True, text=True)
    assert (linted.returncode, linted.stdout) == (0, "")
