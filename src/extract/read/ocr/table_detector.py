"""Whether a picture is a table, from where its lettering stands. Few are, and recognition is dear."""

import numpy as np

from extract.domain.geometry import Box
from extract.read.ocr.ink_survey import Survey
from extract.read.ocr.runs import usual_height

_FEWEST_CELLS = 6
_MOST_RUNS = 4000

# In heights of the usual line.
_ALIGNED = 0.4
_ROW_PITCH = 6.0
_COLUMN_GAP = 1.0

# As shares.
_IN_LATTICE = 0.5  # of the runs
_MOST_DRAWN = 0.04  # of the area that the lattice covers


def looks_like_table(survey: Survey) -> bool:
    """Most of its lettering stands in rows and columns, with no bars or curves in between."""
    if not _FEWEST_CELLS <= len(survey.runs) <= _MOST_RUNS:
        return False
    height = usual_height(survey.runs)
    cells = _lattice([run.box for run in survey.runs], height)
    if len(cells) < max(_FEWEST_CELLS, _IN_LATTICE * len(survey.runs)):
        return False
    area = Box.around(cells)
    drawings = [box for box in survey.fills + survey.strokes if not any(map(box.holds, cells))]
    return sum(drawing.shared_area(area) for drawing in drawings) <= _MOST_DRAWN * area.area


def _lattice(boxes: list[Box], height: float) -> list[Box]:
    """The boxes that are a corner of a rectangle of four: two in one row, aligned with two in a row nearby."""
    x0, y0, x1, y1 = np.array(boxes, np.float32).T
    cx, cy = (x0 + x1) / 2, (y0 + y1) / 2
    rise = np.abs(cy[:, None] - cy)
    gap = np.maximum(x0[:, None] - x1, x0 - x1[:, None])
    beside = (rise < _ALIGNED * height) & (gap > _COLUMN_GAP * height)
    offset = np.minimum.reduce([np.abs(edge[:, None] - edge) for edge in (x0, cx, x1)])
    stacked = (offset < _ALIGNED * height) & (rise > _ALIGNED * height) & (rise < _ROW_PITCH * height)
    return [box for at, box in enumerate(boxes) if stacked[np.ix_(beside[at], beside[stacked[at]].any(axis=0))].any()]
