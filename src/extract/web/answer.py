"""What the app tells the page's script after a button or a form."""

from datetime import datetime

from pydantic import BaseModel


class Answer(BaseModel):
    message: str
    step: datetime | None = None
    """What to hand back to undo it."""
    url: str | None = None
    """Where to go on. Without one, the same page is shown afresh."""
    html: str | None = None
    """The page at that address, which saves asking for it."""


ALREADY = Answer(message="That was on record already.")
