"""A page's paths become rules, fills and strokes."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from extract.domain.geometry import Box
from extract.read.sheet import Fill, Ink, Rule
from extract.read.text import Turn
from extract.read.tolerances import TOLERANCES

_STRAIGHT = 0.6  # points by which a rule's ends may differ
_WHITE = 0.985


class Shape(NamedTuple):
    """A piece of a path, cut to what its clip lets through, in the unrotated page."""

    kind: str
    """One of rule, fill and stroke."""
    box: Box
    colour: tuple[float, ...]
    order: int
    opaque: bool


def shapes_of(paths: list[dict[str, Any]], page: Box) -> list[Shape]:
    """From `get_cdrawings(extended=True)`, whose clips and groups hold for the deeper levels that follow them."""
    shapes = []
    scopes: list[tuple[int, Box, bool]] = [(-1, page, True)]
    for path in paths:
        while scopes[-1][0] >= path.get("level", 0):
            scopes.pop()
        _, clip, opaque = scopes[-1]
        if path["type"] == "clip":
            scopes.append((path["level"], _cut(Box(*path["scissor"]), clip) or Box(0, 0, 0, 0), opaque))
        elif path["type"] == "group":
            scopes.append((path["level"], clip, opaque and path["blendmode"] == "Normal" and path["opacity"] == 1))
        else:
            colour = tuple(path.get("fill") or path.get("color") or ())
            solid = opaque and path.get("fill_opacity") == 1 and bool(path.get("fill"))
            for kind, box in _parts(path):
                if visible := _cut(box, clip):
                    shade = tuple(path.get("color") or colour) if kind == "rule" else colour
                    shapes.append(Shape(kind, visible, shade, path["seqno"], solid))
    return shapes


def _cut(box: Box, clip: Box) -> Box | None:
    cut = Box(max(box.x0, clip.x0 - 1), max(box.y0, clip.y0 - 1), min(box.x1, clip.x1 + 1), min(box.y1, clip.y1 + 1))
    return cut if cut.x0 <= cut.x1 and cut.y0 <= cut.y1 else None


def _parts(path: dict[str, Any]) -> Iterator[tuple[str, Box]]:
    whole, items = Box(*path["rect"]), path["items"]
    filled, stroked = "f" in path["type"] and path.get("fill_opacity") != 0, "s" in path["type"]
    if min(whole.width, whole.height) <= TOLERANCES.rule_thickness:
        yield "rule", whole
        return
    straight = [box for item in items[:400] if (box := _straight_box(item))]
    if len(straight) < len(items):
        yield "stroke", whole
    if filled:
        rectangles = [box for item in items if item[0] == "re" and (box := _straight_box(item))]
        for box in rectangles or ([whole] if _is_nearly_rectangle(whole, straight, len(items)) else []):
            yield ("rule" if min(box.width, box.height) <= TOLERANCES.rule_thickness else "fill"), box
    if stroked and path.get("stroke_opacity") != 0:
        for x0, y0, x1, y1 in straight:
            edges = {Box(x0, y0, x1, y0), Box(x0, y1, x1, y1), Box(x0, y0, x0, y1), Box(x1, y0, x1, y1)}
            yield from (("rule", edge) for edge in sorted(edges))


def _straight_box(item: tuple[Any, ...]) -> Box | None:
    """The box of a rectangle, or of a line that is level or plumb."""
    if item[0] == "re":
        return Turn().apply(item[1])
    if item[0] == "qu":
        xs, ys = ({round(corner[axis]) for corner in item[1]} for axis in (0, 1))
        return Turn().apply((*item[1][0], *item[1][3])) if len(xs) <= 2 and len(ys) <= 2 else None
    box = Turn().apply((*item[1], *item[2])) if item[0] == "l" else None
    return box if box and min(box.width, box.height) <= _STRAIGHT else None


def _is_nearly_rectangle(whole: Box, sides: list[Box], pieces: int) -> bool:
    """Rounded corners do not count."""
    return pieces <= 12 and sum(side.width + side.height for side in sides) > 1.2 * (whole.width + whole.height)


def is_white(colour: tuple[float, ...]) -> bool:
    return bool(colour) and min(colour) >= _WHITE


def ink_of(shapes: list[Shape], pictures: list[Box], upright: Turn) -> Ink:
    ink = Ink(pictures=[upright.apply(picture) for picture in pictures])
    for kind, box, colour, _, _ in shapes:
        box = upright.apply(box)
        if is_white(colour):
            continue
        if kind == "stroke":
            ink.strokes.append(box)
        elif kind == "fill":
            ink.fills.append(Fill(box, colour))
        elif box.width >= box.height:
            ink.horizontals.append(Rule(box.cy, box.x0, box.x1))
        else:
            ink.verticals.append(Rule(box.cx, box.y0, box.y1))
    ink.horizontals = merged_rules(ink.horizontals)
    ink.verticals = merged_rules(ink.verticals)
    ink.horizontals = sorted(ink.horizontals + _band_edges(ink))
    return ink


def merged_rules(pieces: list[Rule]) -> list[Rule]:
    """Pieces that continue one another are one rule, and specks are none."""
    levels: list[list[Rule]] = []
    for piece in sorted(pieces):
        if levels and piece.at - levels[-1][0].at <= 1:
            levels[-1].append(piece)
        else:
            levels.append([piece])
    rules: list[Rule] = []
    for level in levels:
        first = len(rules)
        for piece in sorted(level, key=lambda rule: rule.start):
            if len(rules) > first and piece.start - rules[-1].end <= TOLERANCES.rule_joint:
                rules[-1] = rules[-1]._replace(end=max(rules[-1].end, piece.end))
            else:
                rules.append(piece)
    return [rule for rule in rules if rule.end - rule.start > 2 * TOLERANCES.rule_thickness]


def _band_edges(ink: Ink) -> list[Rule]:
    """Shading parts rows as rules do, but only where its colour ends and no rule is drawn already."""
    edges: list[Rule] = []
    fills = sorted(ink.fills, key=lambda fill: fill.colour) if len(ink.fills) < 1500 else []
    for _, same in groupby(fills, key=lambda fill: fill.colour):
        boxes = [fill.box for fill in same]
        for box in boxes:
            for y, beyond in ((box.y0, box.y0 - 0.3), (box.y1, box.y1 + 0.3)):
                if not any(other.y0 <= beyond <= other.y1 and other.x0 <= box.cx <= other.x1 for other in boxes):
                    edges.append(Rule(y, box.x0, box.x1, drawn=False))
    return [
        edge
        for edge in merged_rules(edges)
        if not any(
            abs(r.at - edge.at) <= 2 and r.covers(edge.start, 2) and r.covers(edge.end, 2) for r in ink.horizontals
        )
    ]
