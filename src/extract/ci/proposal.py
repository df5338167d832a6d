"""A scheduled run whose findings become a pull request."""

import logging
from collections.abc import Sequence
from datetime import UTC, datetime

from extract.ci.news import news_of
from extract.ci.repository import Repository
from extract.domain.errors import CardledgerError
from extract.domain.plurals import counted
from extract.domain.progress import Outcome
from extract.flows.launch import run_ingest
from extract.store.log import LOGS
from extract.store.log_sync import LostLinesError
from extract.store.recovery import rebuild
from extract.store.workspace import Workspace

BRANCH = "cardledger/ingest"
_TITLE = "What has changed in the cards"
_LONGEST_NEWS = 60_000
"""GitHub refuses a description of more than 65,536 characters."""
_ADVICE = (
    "Merging records these fetches, and verifies nothing new. To review, pull, take the `cardledger-archive` artifact "
    "with `gh run download --name cardledger-archive --dir DIR` and `cardledger restore --archive DIR`, and run "
    "`cardledger review`."
)

logger = logging.getLogger(__name__)


def ingest_and_propose(workspace: Workspace) -> list[Outcome]:
    """Make a whole run on top of any unmerged ones, and open or update their pull request if the logs have changed."""
    repository = Repository(workspace.root)
    base = repository.git("branch", "--show-current")
    if not base or base == BRANCH or repository.git("status", "--porcelain", "--untracked-files=no"):
        raise CardledgerError("Check out the branch that the pull request is for, with no uncommitted changes.")
    unmerged = _take_up_unmerged(repository, base)
    _go_by_the_logs(workspace)
    failing = _failing(workspace)
    outcomes = run_ingest(workspace)
    news = news_of(outcomes, failing, _failing(workspace))
    repository.commit(f"Ingest of {datetime.now(UTC):%Y-%m-%d}\n\n{news}", *_logs_of(workspace))
    if repository.git("diff", "--name-only", base, "HEAD", "--"):
        repository.git("push", f"--force-with-lease={BRANCH}:{unmerged or ''}", "origin", f"HEAD:refs/heads/{BRANCH}")
        _open_pull_request(repository, base, _description(repository, base, workspace))
    else:
        logger.info("Nothing has changed, so there is no pull request.")
    return outcomes


def _take_up_unmerged(repository: Repository, base: str) -> str | None:
    """Leave the base branch for its merge with what earlier runs proposed, and return their last commit."""
    repository.git("checkout", "--detach")
    if unmerged := repository.fetch(BRANCH):
        repository.git("merge", "--no-edit", unmerged)
        if not repository.git("diff", "--name-only", base, "HEAD", "--"):  # they were squashed or rebased into it
            repository.git("checkout", "--detach", base)
    return unmerged


def _go_by_the_logs(workspace: Workspace) -> None:
    """Drop a cached database that is ahead of the logs, as after a pull request was closed and its branch deleted."""
    try:
        with workspace.open():
            pass
    except LostLinesError:
        rebuild(workspace, go_back=True)


def _failing(workspace: Workspace) -> dict[str, str]:
    with workspace.open() as store:
        return {failure.address: failure.message for failure in store.reports.failures()}


def _logs_of(workspace: Workspace) -> Sequence[str]:
    """The logs, with the files that tell git how to merge them."""
    paths = (
        path for log in LOGS for path in (workspace.root / log, (workspace.root / log).with_name(".gitattributes"))
    )
    return [str(path) for path in paths if path.exists()]


def _description(repository: Repository, base: str, workspace: Workspace) -> str:
    """The news of every unmerged run, the latest first, from their commits."""
    news = repository.git("log", "--no-merges", "--format=### %s%n%n%b", f"{base}..HEAD", "--")
    if len(news) > _LONGEST_NEWS:
        news = news[:_LONGEST_NEWS].rpartition("\n")[0] + "\n\nThe commits have the rest."
    with workspace.open() as store:
        missing = sum(not workspace.archive.path(edition.sha256).exists() for edition in store.editions.all())
    warning = f"**The archive here lacks {counted(missing, 'edition')}**, which the site cannot picture." * bool(
        missing
    )
    return "\n\n".join(filter(None, (warning, news, "---", _ADVICE)))


def _open_pull_request(repository: Repository, base: str, description: str) -> None:
    numbers = ("--json", "number,isCrossRepository", "--jq", ".[] | select(.isCrossRepository | not) | .number")
    if found := repository.gh("pr", "list", "--head", BRANCH, "--base", base, "--state", "open", *numbers):
        address = repository.gh("pr", "edit", found.split()[0], "--body-file", "-", given=description)
    else:
        new = ("--head", BRANCH, "--base", base, "--title", _TITLE)
        address = repository.gh("pr", "create", *new, "--body-file", "-", given=description)
    logger.info("The pull request is %s", address)
