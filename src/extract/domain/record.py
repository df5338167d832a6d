"""The base of every record."""

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """Immutable, and strict about unknown fields so that a misspelt key is an error, not a silent default."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
