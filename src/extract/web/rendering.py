"""The templates. Everything that goes into one is escaped: none marks any text as safe."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from difflib import SequenceMatcher

from jinja2 import Environment, PackageLoader, StrictUndefined

from extract.domain.candidate import Origin
from extract.domain.decision import Status
from extract.domain.flags import Flag
from extract.domain.notes import Verdict
from extract.domain.quantity import Direction, Unit
from extract.domain.screen import screen_of
from extract.review.steps import nameless, to_name, unmatched
from extract.web.seen import seen


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _in_words(code: object) -> str:
    return str(code).replace("_", " ").replace(" better", " is better") if code else ""


def _named(id_: str | None, entries: Iterable[object]) -> str:
    return next((vars(entry)["name"] for entry in entries if vars(entry)["id"] == id_), id_ or "")


def _pairs(codes: Iterable[str], entries: Sequence[object] = ()) -> list[tuple[str, str]]:
    """Each code with its name, as the options of a menu."""
    return [(code, _named(code, entries) if entries else _in_words(code).capitalize()) for code in codes]


def _redlined(before: str, after: str) -> list[tuple[str, str, str]]:
    """Word by word, as runs of what stayed, what went and what came."""
    old, new = before.split(), after.split()
    return [
        (" ".join(old[a:b]), "", "") if kind == "equal" else ("", " ".join(old[a:b]), " ".join(new[c:d]))
        for kind, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    ]


def _when(at: datetime) -> str:
    return f"{at:%Y-%m-%d %H:%M} UTC"


_templates = Environment(
    loader=PackageLoader("extract.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=lambda shown: "" if shown is None else shown,
)
_templates.filters.update(
    counted=counted,
    pairs=_pairs,
    screen=screen_of,
    words=_in_words,
    named=_named,
    when=_when,
    redlined=_redlined,
    seen=seen,
    unmatched=unmatched,
    nameless=nameless,
    to_name=to_name,
)
_templates.globals.update(Direction=Direction, Flag=Flag, Origin=Origin, Status=Status, Unit=Unit, Verdict=Verdict)


def render(template: str, **context: object) -> str:
    return _templates.get_template(template).render({"visit": None} | context)
