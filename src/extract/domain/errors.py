"""Failures that a user can understand and act on."""


class CardledgerError(Exception):
    """Its message is one line that names the cause; the command line prints it without a traceback."""


class UnreadableError(CardledgerError):
    """The bytes are not a document that can be read: empty, cut off, locked, too large or of another format."""


class CatalogueError(CardledgerError):
    """A file in `sources/` is wrong. The message gives file, entry and cause."""


class WorkspaceError(CardledgerError):
    """The workspace is missing, in use, damaged or of a newer format."""


class DecisionError(CardledgerError):
    """The rules of the data do not allow a decision. Nothing of its batch was recorded."""

    def __init__(self, cause: str, by_command: str = "") -> None:
        """`by_command` says what to type instead, and is left out where there is no command line."""
        super().__init__(f"{cause} {by_command}".rstrip())
        self.cause = cause


class StaleDecisionError(DecisionError):
    """Someone else decided on a value after the reviewer looked at it."""


class OutOfRangeError(DecisionError):
    """A typed number does not fit its unit or its column, and the reviewer has not said that it is printed so."""


class UnknownNameError(CardledgerError):
    """A name or id stands for nothing, or for several things."""


class UnknownFilterError(UnknownNameError):
    """A filter names nothing in the catalogue or the workspace."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name
