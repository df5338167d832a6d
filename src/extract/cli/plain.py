"""Text from documents, made safe for a terminal."""

import re

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]+")


def plain(text: str) -> str:
    """One line without escapes or changes of writing direction, so that a document cannot redraw the screen."""
    return _CONTROLS.sub(" ", text)
