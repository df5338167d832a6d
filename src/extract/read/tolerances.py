"""Every distance that the page reader judges by, in one place."""

from pydantic import PositiveFloat

from extract.domain.record import Record


class Tolerances(Record):
    # In ems of the text in question.
    same_baseline: PositiveFloat = 0.3
    touching: PositiveFloat = 0.12
    """Glyphs closer than this are one word."""
    thin_space: PositiveFloat = 0.21
    word_space: PositiveFloat = 0.42
    """No ordinary space is wider."""
    cell_gap: PositiveFloat = 0.62
    """A wider gap may part two cells."""
    wide_gap: PositiveFloat = 1.1
    """A wider gap is no space, even in justified text."""
    leading: PositiveFloat = 1.5
    """The greatest distance between baselines within a cell."""
    paragraph_leading: PositiveFloat = 1.75
    row_gap: PositiveFloat = 2.5
    """The most white between two lines of one table."""
    centred: PositiveFloat = 0.7
    off_centre: PositiveFloat = 2.0
    """A header that is further from the middle of its columns may belong to others."""
    superscript_rise: PositiveFloat = 0.15
    strike: PositiveFloat = 0.18
    """A line this near the middle of the letters strikes them out; one further down underlines them."""
    overprint: PositiveFloat = 0.15
    """The same text drawn again within this distance is a fake bold."""

    # In points.
    rule_thickness: PositiveFloat = 3.0
    rule_joint: PositiveFloat = 1.6
    """Pieces of a rule that come this close are one rule."""
    rule_ends: PositiveFloat = 5.0
    """Rules whose ends agree this well belong to one table."""
    cell_padding: PositiveFloat = 9.0
    """The most white between a cell's text and its border."""
    caption_gap: PositiveFloat = 48.0
    graphic_gap: PositiveFloat = 22.0
    """Marks this close belong to one figure."""
    slanted_size: PositiveFloat = 18.0
    """Slanted type that is larger is a watermark."""
    figure_width: PositiveFloat = 90.0
    figure_height: PositiveFloat = 50.0

    # As shares.
    superscript_size: PositiveFloat = 0.86
    small_print: PositiveFloat = 0.93
    heading_size: PositiveFloat = 1.08
    watermark_size: PositiveFloat = 2.2
    margin: PositiveFloat = 0.14
    """Of the page's height, at the top and at the foot: where page numbers and running heads stand."""


TOLERANCES = Tolerances()
