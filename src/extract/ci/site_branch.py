"""Publishing from CI. A branch keeps the site between runs, since each release builds on those before."""

from pathlib import Path

from extract.ci.repository import Repository
from extract.integrity.restore import restore
from extract.publish.new_release import publish
from extract.publish.release import Plan
from extract.store.workspace import Workspace

BRANCH = "cardledger/site"


def publish_on_branch(workspace: Workspace, folder: Path) -> Plan:
    """Check the site's branch out in the folder, add a release if anything has changed, and push it."""
    repository, site = Repository(workspace.root), Repository(folder)
    if earlier := repository.fetch(BRANCH):
        repository.git("worktree", "add", "--detach", folder.resolve(), earlier)
    else:
        start = repository.git("commit-tree", repository.git("mktree"), given="Start the site")
        repository.git("worktree", "add", "--detach", folder.resolve(), start)
    restore(workspace, workspace.settings().limits)
    plan = publish(workspace, folder)
    if plan.is_needed:
        site.commit(f"Release {plan.release.number}\n\n{plan.release.summary}", ".")
        site.git("push", "origin", f"HEAD:refs/heads/{BRANCH}")
    return plan
