"""A scratch workspace with sample cards of an invented developer."""

import shutil
from pathlib import Path

from extract.demo.cards import grid_card, report_card
from extract.store.workspace import Workspace

_SOURCES = Path(__file__).parent / "sources"


def demo_workspace(folder: Path) -> tuple[Workspace, Path]:
    """Make the workspace; returns it and the folder of the cards, which have yet to be ingested."""
    workspace = Workspace.create(folder)
    shutil.rmtree(workspace.sources / "documents")  # so that nothing in the demo leads to the network
    for entries in _SOURCES.rglob("*.yaml"):
        with (workspace.sources / entries.relative_to(_SOURCES)).open("ab") as file:
            file.write(b"\n" + entries.read_bytes())
    cards = workspace.root / "cards"
    cards.mkdir(exist_ok=True)
    (cards / "specimen-2.pdf").write_bytes(grid_card())
    (cards / "specimen-3.pdf").write_bytes(report_card())
    return workspace, cards
