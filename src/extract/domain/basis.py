"""The evidence for a reading: the words that each of its fields rests on, and the checks that it failed."""

from enum import StrEnum
from typing import Literal

from extract.domain.record import Record

Where = Literal["cell", "row", "column", "corner", "caption", "heading", "sentence", "nearby", "title"]
_QUOTED = 120  # characters


class Check(StrEnum):
    """Something that must hold of a reading for it to be proved. `match/flags.py` gives the flag for each."""

    GLYPHS_NAMED = "glyphs_named"
    """Each sign and digit is drawn as the glyph that the file says it is."""
    READ_TWICE = "read_twice"
    """A second PDF reader finds the same digits."""
    IN_TEXT_LAYER = "in_text_layer"
    """The words are the file's own text, and were not recognised in a picture."""
    CELLS_HOLD_INK = "cells_hold_ink"
    """The grid's cells hold all the ink in its box, and no word straddles two of them."""
    BAR_AGREES = "bar_agrees"
    """A chart's data label gives the length of its bar."""
    NUMBER_PRINTED = "number_printed"
    """The number is printed, and was not measured from a bar."""
    IS_A_RESULT = "is_a_result"
    """The number is plainly a result, and no size, setting or threshold."""
    CELL_USED = "cell_used"
    """Every number of the cell is a result with labels of its own, or a part of one."""
    IN_RANGE = "in_range"
    """The number lies within what its unit allows."""
    USUAL_UNIT = "usual_unit"
    """The unit is one that the catalogue gives for the evaluation."""
    OWN_HEADER = "own_header"
    """The value has whole headers of its own; in a sentence, each word that qualifies it went into a field."""
    SAME_TABLE = "same_table"
    """Rows that take their headers from the page before are printed like the rows there."""
    HEADERS_USED = "headers_used"
    """Every word of the header or caption that names the evaluation is one that the catalogue's entry explains."""
    DISTINCT = "distinct"
    """No other number of the edition has the same model and series."""
    ROLES_LEAD = "roles_lead"
    """The best reading of which headers name the models leads the next by a margin."""
    MATCH_LEADS = "match_leads"
    """The best evaluation of the catalogue leads the next by a margin."""
    TABLE_AGREES = "table_agrees"
    """A sentence and a table that give the same result give the same number."""


class Basis(Record):
    """The words that one field of a value rests on."""

    words: str
    place: Where
    stated: bool
    """The words say so of this very value. Otherwise the field was inferred from them."""
    proof: str | None = None
    """Why an inference is safe. One without a proof is flagged."""

    @classmethod
    def said(cls, words: str, place: Where) -> "Basis":
        return cls(words=words[:_QUOTED], place=place, stated=True)

    @classmethod
    def inferred(cls, words: str, place: Where, proof: str | None = None) -> "Basis":
        return cls(words=words[:_QUOTED], place=place, stated=False, proof=proof)

    @property
    def is_proved(self) -> bool:
        return self.stated or self.proof is not None


class Bases(Record):
    """The basis of each field of a value. A field that the value lacks has none."""

    model: Basis | None = None
    evaluation: Basis | None = None
    labels: Basis | None = None
    unit: Basis | None = None
    failed: tuple[Check, ...] = ()
