"""Fixtures that the whole suite shares."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def corpus() -> Path:
    """The publishers' documents and their labels, which are not ours to commit."""
    folder = Path(os.environ.get("CORPUS", ROOT.parent / "shared" / "corpus")).resolve()
    if not folder.is_dir():
        pytest.skip(f"no corpus of real documents at {folder}; set CORPUS to its folder")
    return folder
