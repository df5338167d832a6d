"""The templates. Everything that goes into one is escaped: none marks any text as safe."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from textwrap import shorten

from extract.domain.candidate import Candidate, Origin
from extract.domain.decision import Status
from extract.domain.flags import Flag
from extract.domain.notes import Verdict
from extract.domain.quantity import Direction, Unit
from extract.domain.screen import screen_of
from extract.domain.value import NOT_DISCLOSED, SETUP_PARTS
from extract.editions.redline import redlined
from extract.publish.site.template_filters import escaping_templates
from extract.review.approval_groups import nameless, to_name, unmatched
from extract.web.seen import seen


def _in_words(code: object) -> str:
    return str(code).replace("_", " ").replace(" better", " is better") if code else ""


def _named(id_: str | None, entries: Iterable[object]) -> str:
    return next((vars(entry)["name"] for entry in entries if vars(entry)["id"] == id_), id_ or "")


def _briefly(candidate: Candidate) -> str:
    """A whole sentence is on the screen already, as the context."""
    is_sentence = candidate.printed == candidate.context and candidate.value is None
    return "Statement" if is_sentence else shorten(candidate.printed, 70, placeholder="…")


def _pairs(codes: Iterable[str], entries: Sequence[object] = ()) -> list[tuple[str, str]]:
    """Each code with its name, as the options of a menu."""
    return [(code, _named(code, entries) if entries else _in_words(code).capitalize()) for code in codes]


def _when(at: datetime) -> str:
    return f"{at:%Y-%m-%d %H:%M} UTC"


_templates = escaping_templates("extract.web")
_templates.filters.update(
    briefly=_briefly,
    pairs=_pairs,
    screen=screen_of,
    words=_in_words,
    named=_named,
    when=_when,
    redlined=redlined,
    seen=seen,
    unmatched=unmatched,
    nameless=nameless,
    to_name=to_name,
)
_templates.globals.update(Direction=Direction, Flag=Flag, Origin=Origin, Status=Status, Unit=Unit, Verdict=Verdict)
_templates.globals.update(NOT_DISCLOSED=NOT_DISCLOSED, SETUP_PARTS=SETUP_PARTS)


def render(template: str, **context: object) -> str:
    return _templates.get_template(template).render({"visit": None} | context)
