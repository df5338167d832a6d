"""A chart's title is a header: what it says beyond the name of its evaluation is kept."""

from collections.abc import Iterable

from extract.domain.names import stems
from extract.interpret.reading import Surroundings
from extract.match.printed_names import PrintedNames


def rest_of_name(name: str, around: Surroundings, printed: PrintedNames) -> str:
    """What a title that opens with an evaluation's name adds to it: "30" of "MLE-Bench-30"."""
    title = around.chart_title
    rest = title[len(name) :].strip(" -:") if title.lower().startswith(name.lower()) else ""
    return rest if _is_new(rest, (), printed) else ""


def facet_label(name: str, around: Surroundings, said: Iterable[str], printed: PrintedNames) -> str | None:
    """The title of one of a figure's panels, unless it gives the evaluation's name or only what is `said` already."""
    title = around.chart_title
    is_a_label = around.is_a_facet and not (name and name in title)
    return title if is_a_label and _is_new(title, (name, *said), printed) else None


def _is_new(text: str, said: Iterable[str], printed: PrintedNames) -> bool:
    return bool(printed.telling(text) - stems(" ".join(said))) and not printed.models.named_in(text)
