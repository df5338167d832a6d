"""What `check` finds wrong with a workspace."""

from typing import Literal

from extract.domain.record import Record


class Fault(Record):
    kind: Literal["archive", "log", "database", "staging", "anchor", "sources"]
    where: str
    """A file of the workspace, a line of one, an edition's sha256 or a value's id."""
    message: str


class Checked(Record):
    """The faults, and how much was looked at to find them."""

    faults: tuple[Fault, ...]
    files: int = 0
    decisions: int = 0
    anchors: int = 0
    unchecked_anchors: int = 0
    """Those that only a person can check, as in a picture."""
    unread: int = 0
    """The editions that came by git, and that this clone has not read yet."""
