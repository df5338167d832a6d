"""Doubts about a reading. A candidate without any is safe to approve with its table."""

from enum import StrEnum


class Flag(StrEnum):
    """The value is the short code; `advice` says what to check."""

    advice: str

    def __new__(cls, code: str, advice: str) -> "Flag":
        flag = str.__new__(cls, code)
        flag._value_ = code
        flag.advice = advice
        return flag

    GLYPH = (
        "glyph",
        "A sign or digit comes from a glyph that the file does not name reliably: compare it with the page.",
    )
    SECOND_READING = "second_reading", "A second PDF reader did not confirm the digits: compare them with the page."
    OCR = "ocr", "This was read from a picture: compare the number and its headers with the page."
    LAYOUT = "layout", "The table's print does not fall cleanly into cells: compare the grid with the page."
    BAR = "bar", "The chart's label was not confirmed by the length of its bar: compare it with the picture."
    MEASURED = "measured", "The chart prints no number here, and this was measured from the bar: check it by the axis."
    NO_MODEL = "no_model", "Nothing near the number names a model: say whose result it is."
    MODEL_UNSURE = "model_unsure", "The model was inferred, or more than one fits: check whose result it is."
    HEADER = "header", "Its labels may not be whole: check its row and column, or the words of its sentence."
    TWIN = "twin", "Another number has the same model and series: add the condition that tells them apart."
    JOIN = "join", "These rows took their headers from the page before: check that it is the same table."
    CELL = "cell", "The cell holds more than one plain result: check which number means what."
    UNIT = "unit", "The unit is unclear, or is not the one this evaluation usually has: check the header and caption."
    RANGE = "range", "The number lies outside what its unit allows: check the digits and the unit."
    CLOSE_MATCH = (
        "close_match",
        "The evaluation is a close call: check that the printed name is this one, and no other.",
    )
    EVALUATION_UNSURE = "evaluation_unsure", "The name of its evaluation is not plain: say which it is."
    DIFFERS = "differs", "A sentence and a table give different numbers for this result: check both against the page."
    MAYBE_NO_RESULT = "maybe_no_result", "This may be a size, a setting or a threshold: check that it is a result."
    IMPORTED = "imported", "An imported row gives another number, or leaves a doubt open: check both against the page."
    NO_ANCHOR = "no_anchor", "This imported row was found in no document here: approve it only if you have checked it."
