"""cardledger: system cards in, a verified dataset out.

The names in `__all__` are the whole of the public API, and docs/api.md describes them.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

# Prefect and onnxruntime report usage unless told not to before they are imported. Child processes inherit this.
os.environ.update(DO_NOT_TRACK="1", PREFECT_SERVER_ANALYTICS_ENABLED="false", ORT_DISABLE_TELEMETRY="1")

if TYPE_CHECKING:
    from extract.api import (
        Candidate,
        CardledgerError,
        CitedValue,
        DroppedEvaluation,
        Ledger,
        MergeSuggestion,
        ModelChange,
        ModelReport,
        Outcome,
        Release,
        Restatement,
        Row,
        RowReport,
        open_workspace,
        read_file,
    )

__all__ = [
    "Candidate",
    "CardledgerError",
    "CitedValue",
    "DroppedEvaluation",
    "Ledger",
    "MergeSuggestion",
    "ModelChange",
    "ModelReport",
    "Outcome",
    "Release",
    "Restatement",
    "Row",
    "RowReport",
    "open_workspace",
    "read_file",
]


def __getattr__(name: str) -> object:
    """Load the API on first use, so that the command line does not pay for it."""
    if name in __all__:
        return getattr(import_module("extract.api"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
