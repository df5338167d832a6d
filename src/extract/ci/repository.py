"""The git and GitHub commands that a CI job runs in a checkout."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

from extract.domain.errors import CardledgerError

_AUTHOR = ("-c", "user.name=cardledger", "-c", "user.email=cardledger@localhost", "-c", "commit.gpgsign=false")


@dataclass(frozen=True)
class Repository:
    root: Path

    def git(self, *arguments: object, given: str = "") -> str:
        return self._run(["git", *_AUTHOR, *arguments], f"git {arguments[0]}", given)

    def gh(self, *arguments: object, given: str = "") -> str:
        return self._run(["gh", *arguments], f"gh {arguments[0]}", given)

    def fetch(self, branch: str) -> str | None:
        """Fetch a branch of `origin` and return its commit, or None if there is no such branch."""
        if not self.git("ls-remote", "origin", f"refs/heads/{branch}"):
            return None
        self.git("fetch", "origin", f"refs/heads/{branch}")
        return self.git("rev-parse", "FETCH_HEAD")

    def commit(self, message: str, *paths: str) -> None:
        """Commit what has changed at these paths, if anything has."""
        self.git("add", "--all", "--", *paths)
        if self.git("diff", "--cached", "--name-only"):
            self.git("commit", "--file", "-", given=message)

    def _run(self, command: list[object], name: str, given: str) -> str:
        done = subprocess.run(
            list(map(str, command)), cwd=self.root, input=given, capture_output=True, encoding="utf-8"
        )
        if done.returncode:
            raise CardledgerError(f"`{name}` failed: {' '.join(f'{done.stdout} {done.stderr}'.split())}")
        return done.stdout.strip()
