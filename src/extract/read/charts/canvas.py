"""A figure as coloured pixels."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
import pymupdf

from extract.domain.geometry import Box
from extract.read.charts.drawing import Patch
from extract.read.ocr.raster import Pixels, cut
from extract.read.text import Frame, Turn

_MARGIN = 0.15  # share of a patch's shorter side that may be its outline
_SAMPLES = 2000  # pixels that tell a patch's colour
_EDGE = 30  # levels between the two sides of a hatch's stroke


@dataclass(slots=True, eq=False)
class Canvas:
    rgb: Pixels
    box: Box
    """What it shows, in its frame."""
    scale: float
    """Pixels to a point."""
    frame: Frame

    @classmethod
    def of(cls, page: pymupdf.Page, frame: Frame, box: Box, scale: float) -> "Canvas":
        matrix = ~pymupdf.Matrix(frame.to_page) * pymupdf.Matrix(scale, scale)
        pixmap = page.get_pixmap(matrix=matrix, clip=frame.to_page.apply(box), annots=False)
        rgb = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width, 3)
        return cls(rgb, Box(*(edge / scale for edge in pixmap.irect)), scale, frame)

    def points(self, box: Box) -> Box:
        return Turn(1 / self.scale, 0, 0, 1 / self.scale, self.box.x0, self.box.y0).apply(box)

    def pixels(self, box: Box) -> Box:
        scale = self.scale
        return Box(*map(round, Turn(scale, 0, 0, scale, -self.box.x0 * scale, -self.box.y0 * scale).apply(box)))

    def shows(self, box: Box) -> bool:
        """Whether a box of points has an edge to be seen along two of its sides or more."""
        x0, y0, x1, y1 = self.pixels(box)
        sides = [Box(x - 2, y0, x + 2, y1) for x in (x0, x1)], [Box(x0, y - 2, x1, y + 2) for y in (y0, y1)]
        strips = [(cut(self.rgb, side), across) for across, its in zip((1, 0), sides, strict=True) for side in its]
        seen = sum(strip.size and (np.ptp(strip, axis=across).max(axis=1) > 4).mean() > 0.4 for strip, across in strips)
        return x1 > x0 and y1 > y0 and seen >= 2

    def patch(self, box: Box) -> Patch:
        """The paint that a reader sees in a box of points, whatever layers, patterns or transparency made it."""
        whole = self.pixels(box)
        inside = cut(self.rgb, whole.grown(-round(_MARGIN * min(whole.width, whole.height))))
        if not inside.size:
            return Patch(box, ())
        step = math.ceil(math.sqrt(inside.size / 3 / _SAMPLES))
        samples = inside[::step, ::step].reshape(-1, 3)
        shades = (samples >> 3).astype(int) @ (1024, 32, 1)
        commonest = samples[shades == np.bincount(shades).argmax()]
        return Patch(box, tuple(commonest.mean(axis=0).tolist()), _hatch(inside, max(round(self.scale / 2), 1)))


def _hatch(inside: Pixels, step: int) -> tuple[float, ...]:
    """That of its plainest third, so that a label, a logo or an error bar does not count."""
    grey = cv2.cvtColor(np.ascontiguousarray(inside), cv2.COLOR_RGB2GRAY)
    if min(grey.shape) <= 2 * step:
        return ()
    here, right, below, across = grey[:-step, :-step], grey[:-step, step:], grey[step:, :-step], grey[step:, step:]
    changes = np.stack([cv2.absdiff(a, b) for a, b in ((here, right), (here, below), (here, across), (right, below))])
    parts = np.array_split(
        changes > _EDGE, 3 if max(here.shape) > 16 * step else 1, axis=1 + int(np.argmax(here.shape))
    )
    return tuple(min((part.mean(axis=(1, 2)) for part in parts), key=sum).tolist())
