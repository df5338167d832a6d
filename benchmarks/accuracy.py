"""The reader against the labels in `benchmarks/labels`, and its grids against ICDAR 2013."""

import hashlib
import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import mean

from benchmarks.score import LABELS, score
from benchmarks.score_cases import verdict
from benchmarks.score_grids import precision_and_recall
from extract.catalogue.loader import shipped_catalogue
from extract.domain.extraction import Extraction
from extract.pipeline import read_edition
from extract.read.blocks import Grid
from extract.read.document import read_contents

SETS = ("real", "transcripts", "charts", "lookalike", "traps")


def label_sheets(name: str, labels: Path = LABELS) -> list[dict]:
    return [json.loads(path.read_text()) for path in sorted((labels / name).glob("*.json"))]


def labelled_bytes(corpus: Path, sheet: dict) -> bytes:
    data = (corpus / sheet["document"]).read_bytes()
    if hashlib.sha256(data).hexdigest() != sheet["sha256"]:
        raise SystemExit(f"{corpus / sheet['document']} is not the edition that was labelled")
    return data


def _as_json(extraction: Extraction) -> list[dict]:
    return [candidate.model_dump(mode="json") for candidate in extraction.candidates]


def _candidates(corpus: Path, sheet: dict) -> list[dict]:
    return _as_json(read_edition(labelled_bytes(corpus, sheet), shipped_catalogue()))


def scored(corpus: Path, sets: dict[str, list[dict]]) -> dict[str, tuple[Counter, list[str]]]:
    """The counts of each set of labels, and a line for each miss. A document in two sets is read once."""
    documents = {sheet["document"]: sheet for sheets in sets.values() for sheet in sheets}
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        read = dict(zip(documents, pool.map(partial(_candidates, corpus), documents.values()), strict=True))
    results = {name: (Counter(), []) for name in sets}
    for name, sheets in sets.items():
        for sheet in sheets:
            tally, misses = score(sheet, read[sheet["document"]])
            results[name][0].update(tally)
            results[name][1].extend(f"{sheet['document']}: {miss}" for miss in misses)
    return results


def tuned(corpus: Path) -> dict[str, tuple[Counter, list[str]]]:
    return scored(corpus, {name: label_sheets(name) for name in SETS})


def sealed(corpus: Path) -> Counter:
    """The totals on the documents that nobody who works on the reader may look at. Their labels are in the corpus."""
    return scored(corpus, {"sealed": label_sheets("sealed", corpus / "labels")})["sealed"][0]


def case_verdicts(folder: Path) -> dict[str, str]:
    verdicts = {}
    for expectation in sorted(folder.glob("*.expect.json")):
        (case,) = set(folder.glob(expectation.name.replace("expect.json", "*"))) - {expectation}
        extraction = read_edition(case.read_bytes(), shipped_catalogue())
        expected = json.loads(expectation.read_text())
        verdicts[case.name] = verdict(expected, _as_json(extraction), has_notice=bool(extraction.notices))
    return verdicts


def grid_f1(folder: Path) -> float:
    """Precision and recall are averaged over documents."""
    scores = []
    for pdf in sorted(folder.glob("*.pdf")):
        blocks = read_contents(pdf.read_bytes(), ocr=False).blocks
        scores.append(
            precision_and_recall(
                pdf, [block.strings() for block in blocks if isinstance(block, Grid) and not block.chart]
            )
        )
    precision, recall = map(mean, zip(*scores, strict=True))
    return 2 * precision * recall / (precision + recall)
