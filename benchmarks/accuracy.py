"""The reader against the labels in `benchmarks/labels`, and its grids against ICDAR 2013."""

import hashlib
import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import mean

from benchmarks.score import LABELS, figures, score
from benchmarks.score_grids import precision_and_recall
from extract.catalogue.loader import shipped_catalogue
from extract.pipeline import read_edition
from extract.read.blocks import Grid
from extract.read.document import read_contents

SETS = ("real", "lookalike", "traps")


def label_sheets(name: str) -> list[dict]:
    return [json.loads(path.read_text()) for path in sorted((LABELS / name).glob("*.json"))]


def labelled_bytes(corpus: Path, sheet: dict) -> bytes:
    data = (corpus / sheet["document"]).read_bytes()
    if hashlib.sha256(data).hexdigest() != sheet["sha256"]:
        raise SystemExit(f"{corpus / sheet['document']} is not the edition that was labelled")
    return data


def _scored(corpus: Path, sheet: dict) -> tuple[Counter, list[str]]:
    extraction = read_edition(labelled_bytes(corpus, sheet), shipped_catalogue())
    tally, misses = score(sheet, [candidate.model_dump(mode="json") for candidate in extraction.candidates])
    return tally, [f"{sheet['document']}: {miss}" for miss in misses]


def accuracy(corpus: Path, name: str) -> tuple[dict, list[str]]:
    """The figures of one set of labels, and a line for each miss."""
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        results = list(pool.map(partial(_scored, corpus), label_sheets(name)))
    return figures(sum((tally for tally, _ in results), Counter())), [miss for _, misses in results for miss in misses]


def grid_f1(folder: Path) -> float:
    """Precision and recall are averaged over documents."""
    scores = []
    for pdf in sorted(folder.glob("*.pdf")):
        blocks = read_contents(pdf.read_bytes(), ocr=False).blocks
        scores.append(precision_and_recall(pdf, [block.strings() for block in blocks if isinstance(block, Grid)]))
    precision, recall = map(mean, zip(*scores, strict=True))
    return 2 * precision * recall / (precision + recall)
