"""CPU time beside other readers, start-up time, and how time and memory grow with the pages."""

import contextlib
import io
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import pdfplumber
import pymupdf
import pymupdf4llm

from extract.catalogue.loader import shipped_catalogue
from extract.domain.extraction import ReadOptions
from extract.pipeline import read_edition
from extract.read.blocks import Figure, Grid
from extract.read.document import read_contents


def floor(data: bytes) -> None:
    """The least that any reader on PyMuPDF must do."""
    with pymupdf.open(stream=data) as document:
        for page in document:
            page.get_text("rawdict", flags=0)
            page.get_cdrawings()


def extract_tables(data: bytes) -> None:
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        for page in pdf.pages:
            page.extract_tables()
            page.close()


def to_markdown(data: bytes) -> None:
    with pymupdf.open(stream=data) as document, contextlib.redirect_stdout(io.StringIO()):
        pymupdf4llm.to_markdown(document, use_ocr=False)


def cpu_seconds(documents: list[bytes], *, rivals: bool) -> dict[str, float]:
    """The readers take turns on each document, so that a busy moment falls on all alike."""
    catalogue = shipped_catalogue()
    readers: dict[str, Callable[[bytes], object]] = {
        "floor": floor,
        "cardledger read --no-ocr": lambda data: read_edition(
            data, catalogue, options=ReadOptions(ocr=False, sketch=False)
        ),
        **({"pdfplumber extract_tables": extract_tables, "PyMuPDF to_markdown": to_markdown} if rivals else {}),
    }
    for read in readers.values():
        read(min(documents, key=len))  # start-up is measured apart
    spent = dict.fromkeys(readers, 0.0)
    for data in documents:
        for name, read in readers.items():
            start = time.process_time()
            read(data)
            spent[name] += time.process_time() - start
    return spent


def command_cost(path: Path) -> tuple[float, float]:
    """CPU seconds and peak megabytes of the whole `read` command."""
    process = subprocess.Popen(
        [sys.executable, "-m", "extract", "read", str(path), "--json", "--no-ocr"], stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"cardledger read failed on {path}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def repeated_cost(data: bytes, times: int) -> tuple[int, float, float]:
    """Pages, CPU seconds and peak megabytes for a document made of this one, so many times over."""
    with pymupdf.open(stream=data) as source, pymupdf.open() as long, tempfile.TemporaryDirectory() as folder:
        for _ in range(times):
            long.insert_pdf(source)
        long.save(path := Path(folder) / "long.pdf")
        return long.page_count, *command_cost(path)


def ocr_cost(documents: list[bytes]) -> dict[bool, tuple[int, float]]:
    """Large pictures, and the CPU seconds that OCR adds, for documents with (True) and without a picture of a table."""
    totals = {True: (0, 0.0), False: (0, 0.0)}
    for data in documents:
        start = time.process_time()
        without = read_contents(data, ocr=False).blocks
        middle = time.process_time()
        with_ocr = read_contents(data, ocr=True).blocks
        added = time.process_time() - middle - (middle - start)
        has_table = sum(isinstance(b, Grid) for b in with_ocr) > sum(isinstance(b, Grid) for b in without)
        pictures, seconds = totals[has_table]
        totals[has_table] = pictures + sum(isinstance(b, Figure) and b.picture for b in without), seconds + added
    return totals
