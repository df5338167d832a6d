"""One edition from bytes to candidates: read, interpret, match. A pure function of bytes and catalogue."""

import gc
import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

from extract.domain.basis import Check
from extract.domain.candidate import Candidate, Origin
from extract.domain.catalogue import Catalogue
from extract.domain.catalogue_index import CatalogueIndex
from extract.domain.extraction import Extraction, Facts, Notice, NoticeKind, ReadOptions
from extract.domain.quantity import parse_quantity
from extract.interpret.document import interpret
from extract.match.candidates import Matcher
from extract.match.flags import flags_of
from extract.read.document import read_contents
from extract.read.text import Place
from extract.sketches import sketch_of


def read_edition(
    data: bytes, catalogue: Catalogue, known: Facts | None = None, options: ReadOptions | None = None
) -> Extraction:
    """Read a document. Whatever `known` says overrides what the document says of itself.

    Raises `UnreadableError` for bytes that are no readable document.
    """
    with _few_collections():
        return _read(data, catalogue, known or Facts(), options or ReadOptions())


def with_series(extraction: Extraction, catalogue: Catalogue) -> list[Candidate]:
    """The candidates with their series ids, for giving out. A workspace derives its own."""
    return CatalogueIndex.of(catalogue).in_series(extraction.candidates, extraction.facts.developer)


@contextmanager
def _few_collections() -> Iterator[None]:
    """Reading makes millions of short-lived objects, and searching them for cycles as often as usual is slow."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000, 20, 20)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _read(data: bytes, catalogue: Catalogue, known: Facts, options: ReadOptions) -> Extraction:
    sha256 = hashlib.sha256(data).hexdigest()
    contents = read_contents(data, ocr=options.ocr)
    interpretation = interpret(contents, sha256, catalogue, known)
    candidates = Matcher(sha256, contents.page_labels, catalogue, interpretation).candidates()
    if contents.format == "pdf" and options.second_reading != "none":
        skipped = catalogue.untracked_families if options.second_reading == "tracked" else frozenset()
        candidates = _read_twice(data, candidates, skipped)
    notices = contents.notices + interpretation.notices
    if not candidates:
        notices.append(Notice(kind=NoticeKind.NO_VALUES, message="no results were found in the document"))
    return Extraction(
        sha256=sha256,
        format=contents.format,
        pages=contents.pages,
        facts=interpretation.facts,
        candidates=tuple(each.model_copy(update={"flags": flags_of(each)}) for each in candidates),
        tables=tuple(interpretation.tables),
        notices=tuple(notices),
        sketch=sketch_of(contents, catalogue, candidates) if options.sketch else None,
    )


def _read_twice(data: bytes, candidates: list[Candidate], skipped_families: frozenset[str]) -> list[Candidate]:
    """Flag the table values, and the doubtful glyphs, whose digits a second reader does not confirm."""
    places = {
        each.id: Place(each.page, each.bbox)
        for each in candidates
        if each.page
        and each.bbox
        and each.value is not None
        and (
            Check.GLYPHS_NAMED in each.basis.failed
            or (each.origin is Origin.TABLE and each.family not in skipped_families)
        )
    }
    if not places:
        return candidates
    from extract.read.pdf.second_reader import digits_at  # slow to import, and many documents need none

    second = digits_at(data, list(places.values()))
    return [
        each.failing(Check.READ_TWICE) if each.id in places and second.get(places[each.id]) != _digits(each) else each
        for each in candidates
    ]


def _digits(candidate: Candidate) -> str:
    """Those within its box, which leaves out the interval."""
    quantity = parse_quantity(candidate.printed)
    return "".join(filter(str.isdigit, candidate.printed[slice(*quantity.digits)] if quantity else candidate.printed))
