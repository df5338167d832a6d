"""Opening a PDF, or saying plainly why it cannot be opened."""

import pymupdf

from extract.domain.errors import UnreadableError

MAX_PAGES = 5000

pymupdf.TOOLS.mupdf_display_errors(False)  # it would print them among our JSON
pymupdf.TOOLS.mupdf_display_warnings(False)


def open_pdf(data: bytes) -> pymupdf.Document:
    # MuPDF repairs a cut-off file without a word, and the pages that are gone would go unnoticed.
    cut_off = b"%%EOF" not in data[-65536:]
    try:
        document = pymupdf.open(stream=data, filetype="pdf")
    except (RuntimeError, pymupdf.mupdf.FzErrorBase) as error:
        raise UnreadableError("the PDF is cut off before its end" if cut_off else "the PDF is damaged") from error
    if document.needs_pass:
        raise UnreadableError("the PDF needs a password")
    if cut_off and document.is_repaired:
        raise UnreadableError("the PDF is cut off before its end")
    if not document.page_count:
        raise UnreadableError("the PDF has no pages")
    if document.page_count > MAX_PAGES:
        raise UnreadableError(f"the PDF has {document.page_count:,} pages; the limit is {MAX_PAGES:,}")
    return document
