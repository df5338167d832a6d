"""A part of a page becomes pixels, with its ink told from its ground and its lines level."""

import math
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import pymupdf
from numpy.typing import NDArray

from extract.domain.geometry import Box
from extract.read.text import Frame, Turn

Pixels = NDArray[Any]
"""Rows of grey levels from 0 to 255; or a mask, of 0 and 1."""

# Pixels to a point. A small picture has small type, and is enlarged more.
_USUAL_PIXELS, _MOST_PIXELS = 3.5e6, 12e6
_LEAST_SCALE, _MOST_SCALE = 3.5, 8.0

# In points.
_THICKEST_STROKE = 5.0
_LEAST_GROUND = (20.0, 8.0)
_TONE_REACH = 17

# In grey levels.
_DARK = 185
_LETTERING = 50

_SOLID = 0.1  # share of a dark ground that is free of lettering; less is a block of heavy type
_MOST_SKEW, _LEAST_SKEW = 5.0, 0.08  # degrees
_SKEW_GAIN = 1.05  # by which straightening must sharpen the lines

cv2.setNumThreads(1)


@dataclass(slots=True, eq=False)
class Raster:
    ink: Pixels
    """How far each pixel stands out from its ground, be it dark on light or light on dark."""
    ground: Pixels
    """The picture without its lettering."""
    box: Box
    """What it shows, in its frame."""
    scale: float
    frame: Frame

    def points(self, box: Box) -> Box:
        return Turn(1 / self.scale, 0, 0, 1 / self.scale, self.box.x0, self.box.y0).apply(box)


def raster_of(page: pymupdf.Page, frame: Frame, box: Box) -> Raster:
    """The box is in the frame, and the pixels are upright in it."""
    scale = min(max(math.sqrt(_USUAL_PIXELS / box.area), _LEAST_SCALE), _MOST_SCALE, math.sqrt(_MOST_PIXELS / box.area))
    matrix = ~pymupdf.Matrix(frame.to_page) * pymupdf.Matrix(scale, scale)
    pixmap = page.get_pixmap(matrix=matrix, clip=frame.to_page.apply(box), colorspace=pymupdf.csGRAY, annots=False)
    grey = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width)
    return Raster(*_separated(grey, scale), Box(*(edge / scale for edge in pixmap.irect)), scale, frame)


def opened(pixels: Pixels, width: float, height: float) -> Pixels:
    """Without the bright things that a rectangle of this size does not fit into."""
    return cv2.morphologyEx(pixels, cv2.MORPH_OPEN, _rectangle(width, height))


def closed(pixels: Pixels, width: float, height: float) -> Pixels:
    """Without the dark things that a rectangle of this size does not fit into."""
    return cv2.morphologyEx(pixels, cv2.MORPH_CLOSE, _rectangle(width, height))


def spread(pixels: Pixels, width: float, height: float) -> Pixels:
    return cv2.dilate(pixels, _rectangle(width, height))


def _rectangle(width: float, height: float) -> Pixels:
    return np.ones((int(height) | 1, int(width) | 1), np.uint8)


def blots(mask: Pixels) -> list[Box]:
    """The box of each connected part of a mask, from the top down. Tracing outlines is faster than labelling."""
    outlines, nesting = cv2.findContours(
        np.ascontiguousarray(mask).view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE
    )
    outer = (cv2.boundingRect(outline) for at, outline in enumerate(outlines) if nesting[0, at, 3] < 0)
    return [Box(x, y, x + width, y + height) for y, x, width, height in sorted((y, x, *rest) for x, y, *rest in outer)]


def cut(pixels: Pixels, box: Box) -> Pixels:
    """A view, not a copy."""
    return pixels[max(int(box.y0), 0) : int(box.y1), max(int(box.x0), 0) : int(box.x1)]


def _separated(grey: Pixels, scale: float) -> tuple[Pixels, Pixels]:
    """The ground is the picture without its dark strokes; or without its light ones, where it is itself dark."""
    stroke = _THICKEST_STROKE * scale
    ground = closed(grey, stroke, stroke)
    if (dark := _dark_grounds(grey, scale)).any():
        under_light = opened(grey, stroke, stroke)
        tone = _usual_tone(grey, dark, scale)
        ground = np.where(dark & (cv2.absdiff(tone, under_light) <= cv2.absdiff(tone, ground)), under_light, ground)
    ink = cv2.absdiff(grey, ground)
    grain = int(np.median(ink[::4, ::4]))
    return cv2.subtract(ink, np.full_like(ink, 2 * grain)), ground


def _dark_grounds(grey: Pixels, scale: float) -> Pixels:
    dark = (grey < _DARK).view(np.uint8)
    gap = 0.6 * _THICKEST_STROKE * scale
    grounds = opened(closed(dark, gap, gap), *(side * scale for side in _LEAST_GROUND))
    if grounds.any():
        solid = opened(dark, _THICKEST_STROKE * scale, _THICKEST_STROKE * scale)
        for box in blots(grounds):
            if cut(solid, box).sum() < _SOLID * cut(grounds, box).sum():
                cut(grounds, box)[:] = 0
    return grounds > 0


def _usual_tone(grey: Pixels, within: Pixels, scale: float) -> Pixels:
    """The median around each pixel. The paper beyond a narrow band must not outvote the band."""
    step = max(round(scale), 1)
    coarse, inside = grey[::step, ::step], within[::step, ::step]
    coarse = np.where(inside, coarse, np.uint8(np.median(coarse[inside])))
    return cv2.resize(cv2.medianBlur(coarse, _TONE_REACH), grey.shape[::-1], interpolation=cv2.INTER_NEAREST)


def straightened(raster: Raster) -> Raster:
    """Turned so that its lines are level. Its frame leads back to where the ink is on the page."""
    angle = _skew(raster.ink)
    if abs(angle) < _LEAST_SKEW:
        return raster
    height, width = raster.ink.shape
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), angle, 1)
    ink = cv2.warpAffine(raster.ink, turn, (width, height), flags=cv2.INTER_CUBIC)
    ground = cv2.warpAffine(raster.ground, turn, (width, height), borderMode=cv2.BORDER_REPLICATE)
    centre = pymupdf.Matrix(1, 0, 0, 1, raster.box.cx, raster.box.cy)
    to_page = ~centre * pymupdf.Matrix(angle) * centre * pymupdf.Matrix(raster.frame.to_page)
    return Raster(ink, ground, raster.box, raster.scale, Frame(raster.frame.page, Turn(*to_page)))


def _skew(ink: Pixels) -> float:
    """The slope, in degrees, along which the ink falls into the sharpest lines."""
    ys, xs = np.nonzero(ink[:, ::6] > _LETTERING)
    if not len(ys):
        return 0

    def sharpness(angle: float) -> float:
        rows = np.rint(ys - 6 * xs * math.tan(math.radians(angle))).astype(int)
        return float(np.square(np.bincount(rows - rows.min())).sum())

    rough = max(np.arange(-_MOST_SKEW, _MOST_SKEW + 0.1, 0.25).tolist(), key=sharpness)
    best: float = max(np.arange(rough - 0.2, rough + 0.21, 0.025).tolist(), key=sharpness)
    return best if sharpness(best) > _SKEW_GAIN * sharpness(0) else 0
