"""Adding a value that is typed rather than drawn round: its box is found from its digits."""

from extract.domain.errors import DecisionError
from extract.domain.quantity import parse_quantity
from extract.read.pdf.file import open_pdf
from extract.read.pdf.number_boxes import NUMBER, number_boxes
from extract.review.decisions.additions import Addition, Citation, add
from extract.review.decisions.request import Receipt, Request
from extract.review.dry_run import DryRun
from extract.review.edition_notes import current_edition
from extract.store.workspace import Workspace

_SHOWN = 8


class Source(Citation):
    document: str


def add_typed(workspace: Workspace, source: Source, request: Request, *, dry_run: bool = False) -> Receipt:
    """Add the value that the request's edits describe to the document's current edition, which approves it."""
    curated, printed = workspace.curated(), (request.edits.value or "").strip()
    if not printed:
        raise DecisionError("Say what the value is.", "Give it as it is printed, with --value.")
    with workspace.open() as store:
        sha256 = current_edition(store, source.document).sha256
        has_pages = store.editions.pages(sha256)
    if has_pages and not (source.bbox or source.secondary):
        source = _located(workspace.archive.read(sha256), printed, source)
    edits = request.edits.model_copy(update={"value": None})
    addition = Addition(**source.model_dump(exclude={"document"}), sha256=sha256, printed=printed, edits=edits)
    with workspace.open() as store:
        return add(DryRun(store, ()) if dry_run else store, curated, [addition], request)


def _located(data: bytes, printed: str, source: Source) -> Source:
    """The source with the box of the one place on its page that has these digits."""
    quantity = parse_quantity(printed)
    digits = NUMBER.findall(printed[slice(*quantity.digits)])[:1] if quantity else []
    if not source.page:
        raise DecisionError(f"Say on which page {printed} stands.", "Give --page N, counted from 1 as in a PDF viewer.")
    with open_pdf(data) as document:
        if not 1 <= source.page <= document.page_count:
            raise DecisionError(f"The edition has no page {source.page}.")
        found = [each for each in number_boxes(document[source.page - 1]) or () if each.digits in digits]
    if len(found) > 1 and source.context:
        found = [each for each in found if source.context in each.line or each.line in source.context] or found
    if len(found) == 1:
        return source.model_copy(update={"bbox": found[0].box.rounded(), "context": source.context or found[0].line})
    if not found:
        raise DecisionError(
            f"The text of page {source.page} does not have {printed}.", "If it is in a picture, give its --box."
        )
    places = "; ".join(f'{",".join(map(str, each.box.rounded()))} in "{each.line}"' for each in found[:_SHOWN])
    raise DecisionError(f"Page {source.page} has {printed} {len(found)} times: {places}.", "Choose one with --box.")
