"""Fixtures that the whole suite shares."""

import os
from pathlib import Path

import pytest
from publisher import serving
from staged import small_workspace

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def corpus() -> Path:
    """The publishers' documents and their labels, which are not ours to commit."""
    folder = Path(os.environ.get("CORPUS", ROOT.parent / "shared" / "corpus")).resolve()
    if not folder.is_dir():
        pytest.skip(f"no corpus of real documents at {folder}; set CORPUS to its folder")
    return folder


@pytest.fixture
def workspace(tmp_path):
    """An empty workspace with a small catalogue, and no documents to fetch."""
    return small_workspace(tmp_path / "workspace")


@pytest.fixture
def in_process(monkeypatch):
    """`restore` reads in this process, which saves starting one for each edition."""
    from extract.integrity import restore
    from extract.pipeline import read_edition

    monkeypatch.setattr(restore, "read_within_limits", lambda *arguments, limits: read_edition(*arguments))


@pytest.fixture
def site():
    """A publisher's site on loopback."""
    with serving() as running:
        yield running


@pytest.fixture(scope="session")
def prefect_url():
    """One Prefect server for the whole suite, since starting one takes several seconds."""
    from extract.runtime.prefect_server import temporary_server

    with temporary_server() as url:
        yield url
