"""A scratch workspace with sample cards of an invented developer."""

import shutil
from pathlib import Path

import yaml

from extract.demo.cards import grid_card, report_card
from extract.store.workspace import Workspace

_SOURCES = Path(__file__).parent / "sources"


def demo_workspace(folder: Path) -> tuple[Workspace, Path]:
    """Make the workspace; returns it and the folder of the cards, which have yet to be ingested."""
    workspace = Workspace.create(folder)
    _cut_off_from_the_network(workspace.sources)
    for entries in _SOURCES.rglob("*.yaml"):
        with (workspace.sources / entries.relative_to(_SOURCES)).open("ab") as file:
            file.write(b"\n" + entries.read_bytes())
    cards = workspace.root / "cards"
    cards.mkdir(exist_ok=True)
    (cards / "specimen-2.pdf").write_bytes(grid_card())
    (cards / "specimen-3.pdf").write_bytes(report_card())
    return workspace, cards


def _cut_off_from_the_network(sources: Path) -> None:
    shutil.rmtree(sources / "documents")
    developers = yaml.safe_load((sources / "developers.yaml").read_bytes())
    for developer in developers:
        developer.pop("indexes", None)
    (sources / "developers.yaml").write_text(yaml.safe_dump(developers, sort_keys=False), encoding="utf-8")
