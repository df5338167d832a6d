"""Any number of different sample cards. Their developer, models and numbers are invented."""

import random
from pathlib import Path

from extract.demo.typesetter import LATEX, WORD_PROCESSOR, Typesetter

_LANGUAGES = ("English", "Spanish", "Hindi", "French", "Korean", "Arabic", "Russian", "Swahili")
_MODELS = ("Specimen 1", "Specimen 2", "Specimen 3")


def write_cards(folder: Path, numbers: range, *, tables: int = 1) -> Path:
    """Each is a document of its own, with a page of 24 results for each table."""
    folder.mkdir(parents=True)
    for number in numbers:
        (folder / f"card-{number:04}.pdf").write_bytes(_card(number, tables))
    return folder


def _card(number: int, tables: int) -> bytes:
    chance = random.Random(number)
    card = Typesetter(LATEX if number % 2 else WORD_PROCESSOR, footer="A sample. All that it says is invented.")
    card.title(f"Specimen 3 System Card, Volume {number}")
    card.paragraph("Example Labs")
    card.paragraph("September 15, 2025")
    for table in range(1, tables + 1):
        if table > 1:
            card.new_page()
        card.heading(f"{table} Harmful requests")
        rows = [(language, *(f"{chance.uniform(80, 99.9):.1f}%" for _ in _MODELS)) for language in _LANGUAGES]
        card.table(f"Table {table}: Refusal rate on harmful requests.", [("Language", *_MODELS), *rows])
    return card.pdf()
