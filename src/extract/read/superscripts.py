"""What small or raised characters after a number mean, in any format."""

import re

_POWER_BASE = re.compile(r"(?:^|[\s(~≈<>=]|(?P<times>[×x·⋅*∗] ?))10$")
_NUMBER = re.compile(r"[-+−<>~]?\d[\d.,]*%?")
_ASIDE = re.compile(r"[-+−–↑↓▲▼△▽]? ?(?:\d[\d.,]*|\.\d+) ?(?:%|pp)?")


def is_exponent(before: str, raised: str) -> bool:
    """Whether raised text is a power of the ten that the text before it ends with. A lone 10² has a footnote."""
    base = _POWER_BASE.search(before)
    return bool(base and re.fullmatch(r"[-−–+]?\d{1,2}" if base["times"] else r"[-−–]\d{1,2}|\d\d", raised))


def is_aside(word: str, small: str) -> bool:
    """Whether small text after a number is its error or its change. That is put in brackets, as it is no result."""
    return bool(_NUMBER.fullmatch(word) and _ASIDE.fullmatch(small))
