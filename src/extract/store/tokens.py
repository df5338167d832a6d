"""Reviewers' sign-in tokens. Only their hashes are kept, outside the logs and outside git."""

import hashlib
import hmac
import json
import secrets
from dataclasses import dataclass
from pathlib import Path

from extract.domain.errors import WorkspaceError
from extract.files import draft_in, put_in_place
from extract.store.database import locked


@dataclass(frozen=True)
class Tokens:
    path: Path

    def issue(self, reviewer: str) -> str:
        """A new token, in place of any that the reviewer had."""
        token = secrets.token_urlsafe(32)
        self.path.parent.mkdir(exist_ok=True)
        with locked(self.path):
            self._write(self._hashes() | {reviewer: _hash(token)})
        return token

    def revoke(self, reviewer: str) -> None:
        if reviewer not in self.reviewers():
            raise WorkspaceError(f"{reviewer} has no token.")
        with locked(self.path):
            self._write({name: hashed for name, hashed in self._hashes().items() if name != reviewer})

    def reviewers(self) -> list[str]:
        return sorted(self._hashes())

    def holder(self, token: str) -> str | None:
        """The reviewer whose token this is. The file is read each time, so that revoking takes effect at once."""
        return next(
            (name for name, hashed in self._hashes().items() if hmac.compare_digest(hashed, _hash(token))), None
        )

    def _hashes(self) -> dict[str, str]:
        try:
            return dict(json.loads(self.path.read_bytes())) if self.path.exists() else {}
        except (ValueError, TypeError) as error:
            raise WorkspaceError(f"{self.path} is damaged. Delete it, and issue the tokens again.") from error

    def _write(self, hashes: dict[str, str]) -> None:
        with draft_in(self.path.parent) as draft:
            draft.touch(mode=0o600)
            draft.write_text(json.dumps(hashes, indent=2), encoding="utf-8")
            put_in_place(draft, self.path)


def _hash(token: str) -> str:
    """The token's sha256. A token is 256 random bits, so a slow hash would add nothing."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
