"""One edition from bytes to candidates: read, interpret, match. A pure function of bytes and catalogue."""

import hashlib

from extract.domain.catalogue import Catalogue
from extract.domain.extraction import Extraction, Facts, Notice, NoticeKind, ReadOptions
from extract.interpret.document import interpret
from extract.match.candidates import Matcher
from extract.read.document import read_contents

READER_VERSION = 1
"""Raised whenever the same bytes and catalogue may give other candidates, so that workspaces read again."""


def read_edition(
    data: bytes, catalogue: Catalogue, known: Facts | None = None, options: ReadOptions | None = None
) -> Extraction:
    """Read a document. Whatever `known` says overrides what the document says of itself.

    Raises `UnreadableError` for bytes that are no readable document.
    """
    options = options or ReadOptions()
    sha256 = hashlib.sha256(data).hexdigest()
    contents = read_contents(data, ocr=options.ocr)
    interpretation = interpret(contents, sha256, catalogue, known or Facts())
    candidates = Matcher(sha256, contents.page_labels, catalogue, interpretation).candidates()
    notices = contents.notices + interpretation.notices
    if not candidates:
        notices.append(Notice(kind=NoticeKind.NO_VALUES, message="no results were found in the document"))
    return Extraction(
        sha256=sha256,
        format=contents.format,
        pages=contents.pages,
        facts=interpretation.facts,
        candidates=tuple(candidates),
        tables=tuple(interpretation.tables),
        notices=tuple(notices),
    )
