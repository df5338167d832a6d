"""The templates. Everything that goes into one is escaped: none marks any text as safe."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from textwrap import shorten

from extract.domain.candidate import Candidate, Origin
from extract.domain.catalogue import Catalogue
from extract.domain.decision import Status
from extract.domain.flags import Flag
from extract.domain.name_overrides import DOUBTS, entry_of, label_of
from extract.domain.notes import Name, Verdict
from extract.domain.plurals import counted
from extract.domain.quantity import Direction, Unit
from extract.domain.screen import screen_of
from extract.domain.value import NOT_DISCLOSED, SETUP_PARTS
from extract.editions.redline import redlined
from extract.publish.site.template_filters import escaping_templates
from extract.review.decisions.catalogue_entries import unmatched
from extract.review.decisions.fixes import unprinted_parts
from extract.review.notes import true_verdict
from extract.web.displayed_state import seen


def _in_words(code: object) -> str:
    return str(code).replace("_", " ").replace(" better", " is better") if code else ""


def _named(id_: str | None, entries: Iterable[object]) -> str:
    return next(
        (
            vars(entry).get("name") or vars(entry).get("title") or id_ or ""
            for entry in entries
            if vars(entry)["id"] == id_
        ),
        id_ or "",
    )


def _called(candidate: Candidate, what: Name, catalogue: Catalogue) -> str:
    """The catalogue's name for its model or evaluation, or else the printed one."""
    entries = catalogue.models if what == "model" else catalogue.evaluations
    return _named(entry_of(candidate, what), entries) or label_of(candidate, what)


def _briefly(candidate: Candidate) -> str:
    """A whole sentence is on the screen already, as the context."""
    is_sentence = candidate.printed == candidate.context and candidate.value is None
    bound = unprinted_parts(candidate).get("bound", "")
    return "Statement" if is_sentence else shorten(f"{bound}{candidate.printed}", 70, placeholder="…")


def _tally(count: int, tasks: int) -> str:
    """How many of so many candidates are values, and how many tasks."""
    parts = [counted(count - tasks, "value")] if count > tasks or not tasks else []
    return " and ".join([*parts, *([counted(tasks, "task")] if tasks else [])])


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
    label=label_of,
    called=_called,
    unprinted=unprinted_parts,
    tally=_tally,
    verdict=true_verdict,
)
_templates.globals.update(Direction=Direction, Flag=Flag, Origin=Origin, Status=Status, Unit=Unit, Verdict=Verdict)
_templates.globals.update(DOUBTS=DOUBTS, NOT_DISCLOSED=NOT_DISCLOSED, SETUP_PARTS=SETUP_PARTS)


def render(template: str, **context: object) -> str:
    return _templates.get_template(template).render({"visit": None} | context)
