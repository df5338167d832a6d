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


class StaleDecisionError(DecisionError):
    """Someone else decided on a value after the reviewer looked at it."""


class UnknownNameError(CardledgerError):
    """A name or id stands for nothing, or for several things."""
