"""What the numbers that are printed on a chart stand for."""

import re
from decimal import Decimal
from functools import lru_cache

from extract.domain.quantity import Quantity, find_quantities

_FACTORS = {"k": 1e3, "K": 1e3, "M": 1e6, "B": 1e9}
_REMARK = re.compile(r"\s*(?:[(\[].*[)\]])?")


@lru_cache(4096)
def quantity_in(string: str) -> Quantity | None:
    """The number that the string consists of, but for a remark in brackets after it."""
    first = next(find_quantities(string), None)
    whole = first and first.span[0] == 0 and _REMARK.fullmatch(string, first.span[1])
    return first if first and whole and first.range_end is None else None


def amount_of(quantity: Quantity) -> float:
    return float(quantity.value) * _FACTORS.get(quantity.printed[-1], 1)


def rounding_of(quantity: Quantity) -> float:
    """How far the true value may lie from the printed one."""
    last_place = Decimal(1).scaleb(int(quantity.value.as_tuple().exponent))
    return 0 if quantity.denominator else float(last_place) / 2 * _FACTORS.get(quantity.printed[-1], 1)
