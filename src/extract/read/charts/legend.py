"""A legend's entries, and which of them a patch is painted like."""

from dataclasses import dataclass, replace
from math import dist

from extract.read.charts.drawing import Drawing, Inscription, Patch, encloses
from extract.read.charts.numbers import quantity_in

# In ems.
_SWATCH_HEIGHT, _SWATCH_WIDTH = (0.3, 2.0), (0.3, 4.5)
_NAME_GAP = 1.8
_LINE_GAP = 0.6

# In levels of colour.
_SAME, _ALIKE = 6, 40

_OPACITIES = (1, 0.9, 0.85, 0.8, 0.75, 0.7, 0.6, 0.5, 1 / 0.8, 1 / 0.7)
_LEAD = 2.0  # how many times nearer than the next the best entry must be


@dataclass(slots=True, eq=False)
class LegendEntry:
    swatch: Patch
    lines: list[Inscription]


def legend_of(drawing: Drawing) -> list[LegendEntry]:
    """Every small patch with a name on its right, in reading order; failing those, a list with names on the left."""
    level = [each for each in drawing.inscriptions if not each.angle]
    entries = _entries(drawing, level, on_right=True)
    if not entries:
        entries = _entries(drawing, level, on_right=False)
        edges = [entry.swatch.box.x1 for entry in entries]
        listed = len(entries) > 1 and max(edges) - min(edges) < 1 and all(_is_alike(e, entries[0]) for e in entries)
        entries = entries if listed else []
    _add_wrapped_lines(entries, [line for line in level if not any(line in entry.lines for entry in entries)])
    return sorted(entries, key=lambda entry: (round(entry.swatch.box.cy / 3), entry.swatch.box.x0))


def _entries(drawing: Drawing, level: list[Inscription], *, on_right: bool) -> list[LegendEntry]:
    entries: list[LegendEntry] = []
    for patch in sorted(drawing.patches, key=lambda patch: -patch.box.area):
        beside = [line for line in level if _is_beside(patch, line, on_right=on_right)]
        name = min(beside, key=lambda line: abs(line.box.cy - patch.box.cy), default=None)
        if (
            name
            and not any(name in entry.lines for entry in entries)
            and not any(patch.box.holds(line.box) for line in level)
            and not any(_is_part(patch, other) for other in drawing.patches)
        ):
            entries.append(LegendEntry(patch, [name]))
    return [entry for entry in entries if _is_name(entry, entries)]


def _is_alike(one: LegendEntry, other: LegendEntry) -> bool:
    a, b = one.swatch.box, other.swatch.box
    return dist((a.width, a.height), (b.width, b.height)) < 0.6


def _is_beside(patch: Patch, line: Inscription, *, on_right: bool) -> bool:
    box, em = patch.box, line.size
    gap = line.box.x0 - box.x1 if on_right else box.x0 - line.box.x1
    return (
        -0.1 < gap / em < _NAME_GAP
        and _SWATCH_HEIGHT[0] < box.height / em < _SWATCH_HEIGHT[1]
        and _SWATCH_WIDTH[0] < box.width / em < _SWATCH_WIDTH[1]
        and box.width > 0.6 * box.height
        and abs(line.box.cy - box.cy) < 0.8 * em
    )


def _is_part(patch: Patch, other: Patch) -> bool:
    """Whether the patch is a logo that is drawn on the other, a bar."""
    return (
        other.box.area > 1.5 * patch.box.area
        and other.box.width < 3 * patch.box.width
        and encloses(other.box, patch.box)
    )


def _is_name(entry: LegendEntry, entries: list[LegendEntry]) -> bool:
    """A number beside a patch is a horizontal bar's label, unless equal swatches in several colours show a legend."""
    line = entry.lines[0]
    if not quantity_in(line.string):
        return len(line.string) > 1 or not line.words[0].doubt
    swatch = entry.swatch
    alike = [each.swatch for each in entries if _is_alike(each, entry)]
    names = {each.lines[0].string for each in entries if each.swatch in alike}
    return len(names) > 1 and all(other is swatch or other.colour_gap(swatch) > _SAME for other in alike)


def _add_wrapped_lines(entries: list[LegendEntry], free: list[Inscription]) -> None:
    """A name goes on below its swatch; and above it, only if that centres the name on the swatch."""
    for entry in sorted(entries, key=lambda entry: entry.swatch.box.y0):
        lines, middle = entry.lines, entry.swatch.box.cy
        own = [line for line in free if min(entries, key=lambda each: _distance(each, line)) is entry]
        while below := next((line for line in own if _follows(lines[-1], line)), None):
            lines.append(below)
        while above := next((line for line in own if _follows(line, lines[0])), None):
            if abs((above.box.y0 + lines[-1].box.y1) / 2 - middle) > abs(
                (lines[0].box.y0 + lines[-1].box.y1) / 2 - middle
            ):
                break
            lines.insert(0, above)


def _distance(entry: LegendEntry, line: Inscription) -> float:
    """From the entry's swatch to the start of a line. A name more often goes on downwards than upwards."""
    return dist((entry.lines[0].box.x0, entry.swatch.box.cy + 0.3 * line.size), (line.box.x0, line.box.cy))


def _follows(upper: Inscription, lower: Inscription) -> bool:
    em = upper.size
    aligned = abs(lower.box.x0 - upper.box.x0) < 0.3 * em and abs(lower.size - em) < 0.25 * em
    return aligned and -0.4 * em < lower.box.y0 - upper.box.y1 < _LINE_GAP * em


def tinted_like(patches: list[Patch], legend: list[LegendEntry]) -> list[LegendEntry]:
    """The legend with its colours paled as far as suits the patches best: bars may be translucent, and swatches not."""

    def tinted(opacity: float) -> list[Patch]:
        swatches = (entry.swatch for entry in legend)
        return [replace(each, colour=tuple(255 - opacity * (255 - part) for part in each.colour)) for each in swatches]

    def misfit(opacity: float) -> float:
        swatches = tinted(opacity)
        gaps = [min(_ALIKE, *(patch.colour_gap(each) for each in swatches)) for patch in patches[:50]]
        return sum(gaps) * (1 if opacity == 1 else _LEAD) + (opacity != 1) * len(gaps)

    best = min(_OPACITIES, key=misfit) if legend else 1
    return [LegendEntry(swatch, entry.lines) for swatch, entry in zip(tinted(best), legend, strict=True)]


def entry_for(patch: Patch, legend: list[LegendEntry]) -> LegendEntry | None:
    """The entry of the patch's colour; among several of that colour, the one of its hatch. None if none leads."""
    gaps = {entry: entry.swatch.colour_gap(patch) for entry in legend}
    least = min(gaps.values(), default=_ALIKE)
    rivals = [entry for entry, gap in gaps.items() if gap <= max(_LEAD * least, least + _SAME)]
    if least >= _ALIKE:
        return None
    if len(rivals) == 1:
        return rivals[0]
    (best, entry), (second, _), *_ = sorted(
        ((patch.hatch_gap(each.swatch), each) for each in rivals), key=lambda x: x[0]
    )
    return entry if second > max(_LEAD * best, 0.25) else None
