"""The lines of a picture's lettering are read by OCR."""

from dataclasses import replace

from extract.domain.basis import Check
from extract.domain.geometry import Box
from extract.read.charts.canvas import Canvas
from extract.read.charts.drawing import ILLEGIBLE, Inscription, upright_box
from extract.read.charts.lettering import GlyphLine, Lettering, to_picture
from extract.read.charts.strokes import Glyphs
from extract.read.ocr.raster import Raster
from extract.read.ocr.recogniser import Character, recognise
from extract.read.ocr.runs import GlyphRun, with_whole_letters
from extract.read.ocr.words import em_of, is_legible, words_of
from extract.read.text import Turn, Word

_WIDE_SPACE = 1.1  # heights of the line
_SURE = 0.9


def inscriptions_in(canvas: Canvas, glyphs: Glyphs, known: list[Inscription]) -> list[Inscription]:
    """All but the lines that the text layer has already."""
    lettering, read = Lettering(canvas.scale, glyphs), list[tuple[GlyphLine, Inscription]]()
    for line in sorted(lettering.lines(), key=lambda line: min(line.boxes)):
        box = canvas.points(upright_box(Box.around(line.boxes), to_picture(line.angle)))
        if not any(_is_same(box, line.angle, each) for each in known):
            text = _read(line, lettering, canvas)
            if before := next((each for each in read if _runs_on(*each, line, text)), None):
                read.remove(before)
                line = GlyphLine(before[0].glyphs + line.glyphs, line.angle, before[0].boxes + line.boxes)
                text = _read(line, lettering, canvas)
            read.append((line, text))
    return [text for _, text in read]


def _read(line: GlyphLine, lettering: Lettering, canvas: Canvas) -> Inscription:
    """An upright line that reads badly may run downwards."""
    reading = _recognised(line, lettering, canvas)
    if line.angle != 90 or reading.sure:
        return reading
    downwards = GlyphLine(line.glyphs, -90, [Turn(-1, 0, 0, -1).apply(box) for box in line.boxes])
    other = _recognised(downwards, lettering, canvas)
    return other if other.sure and len(other.string) > 3 else reading


def _recognised(line: GlyphLine, lettering: Lettering, canvas: Canvas) -> Inscription:
    strip, window = lettering.strip(line)
    inwards, back = Turn(e=-window.x0, f=-window.y0), to_picture(line.angle)
    run = with_whole_letters(GlyphRun([Box(*map(round, inwards.apply(box))) for box in line.boxes]))
    characters = recognise(strip, run.box)
    if legible := is_legible(characters):
        words = words_of(run, characters, em_of(run, characters), Raster(strip, strip, window, 1, canvas.frame))
    else:
        words = [Word(ILLEGIBLE, Box.around(line.boxes), canvas.frame, run.box.height, doubt=Check.IN_TEXT_LAYER)]
    placed = [replace(w, box=canvas.points(upright_box(w.box, back)), size=w.size / canvas.scale) for w in words]
    return Inscription.of(placed, line.angle, sure=legible and _is_sure(characters) and not lettering.is_crossed(line))


def _runs_on(left: GlyphLine, before: Inscription, right: GlyphLine, after: Inscription) -> bool:
    """Words may stand further apart than numbers, which must not run together."""
    a, b = Box.around(left.boxes), Box.around(right.boxes)
    if not (left.angle == right.angle == before.angle == after.angle and before.is_legible and after.is_legible):
        return False
    near = -0.3 * a.height < b.x0 - a.x1 < _WIDE_SPACE * min(a.height, b.height)
    return near and a.shared_height(b) > 0.55 * min(a.height, b.height) and sum(map(str.isalpha, before.string)) > 1


def _is_sure(characters: list[Character]) -> bool:
    """A lone 1 may be an error bar."""
    printed = [each for each in characters if each.text != " "]
    return all(each.confidence >= _SURE for each in printed) and [each.text for each in printed] != ["1"]


def _is_same(box: Box, angle: int, known: Inscription) -> bool:
    slanted = angle % 90 or known.angle % 90
    return box.shared_area(known.box) > (0.7 if slanted else 0.4) * box.area
