"""Numbers as they are printed: sign, bound, range, fraction, unit mark and interval."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Literal

Bound = Literal["<", ">", "≤", "≥", "~"]


class Unit(StrEnum):
    PERCENT = "percent"
    RATE = "rate"
    PERCENTAGE_POINTS = "percentage_points"
    COUNT = "count"
    SCORE = "score"
    OTHER = "other"


class Direction(StrEnum):
    HIGHER_BETTER = "higher_better"
    LOWER_BETTER = "lower_better"


@dataclass(frozen=True, slots=True)
class Quantity:
    """One printed number. `unit` is None for a bare number, whose unit only its surroundings can give."""

    printed: str
    value: Decimal
    unit: Unit | None
    bound: Bound | None
    range_end: Decimal | None
    interval: str | None
    denominator: int | None
    signed: bool
    span: tuple[int, int]
    """Where `printed` stands in the text that was searched."""
    digits: tuple[int, int]
    """Where the number itself stands, with its sign and unit mark but without its interval."""

    @property
    def anchor(self) -> tuple[int, int]:
        """What its box is drawn around: the number and its bound."""
        return self.span[0], self.digits[1]

    @property
    def lies_in_its_interval(self) -> bool:
        """False where the pair after it cannot be its limits, as in "54.0 (55.7, 2275)"."""
        pair = self.interval if self.interval and ", " in self.interval and self.interval[0].isdigit() else ""
        limits = [each.value for each in find_quantities(pair)][-2:]
        return len(limits) < 2 or limits[0] <= self.value <= limits[1]


_BOUNDS: dict[str, Bound] = {
    "<": "<", ">": ">", "≤": "≤", "≥": "≥", "<=": "≤", ">=": "≥", "⩽": "≤", "⩾": "≥", "~": "~", "∼": "~", "≈": "~",
}  # fmt: skip
_MINUS = "-−–‐‑‒﹣－"
_FALLS, _RISES = "▼▽↓", "▲△↑"
_PLAIN = {code: code - 0xFEE0 for code in (*range(ord("＄"), ord("；")), *map(ord, "＜＞～"))}  # full-width forms
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺−–", "0123456789-+--")
_EXPONENT = r"(?:\^[-−–+]?[0-9]{1,2}|[⁻⁺]?[⁰¹²³⁴-⁹]{1,2})(?![0-9])"
_TIMES_TEN = r"\s?[×xX·⋅*∗]\s?10"
_THIN_SPACES = "\u2009\u202f\u200a"
_NUMBER = rf"""(?:
      (?:[0-9]+(?:[.,][0-9]+)?{_TIMES_TEN} | 10(?![⁰¹²³⁴-⁹](?![⁰¹²³⁴-⁹]))) {_EXPONENT}
    | [1-9][0-9]{{0,2}} (?:,[0-9]{{3}})+ (?![0-9]) (?:\.[0-9]+)?
    | [1-9][0-9]{{0,2}} (?:[{_THIN_SPACES}][0-9]{{3}})+ (?![0-9]) (?:[.,][0-9]+)?
    | [0-9]+ (?:\.[0-9]+ | ,[0-9]+(?!,[0-9]))? (?:[eE][-−+]?[0-9]{{1,2}}(?![0-9]))?
    | \.[0-9]+
)"""
_SIGNED = rf"[+{re.escape(_MINUS)}]?{_NUMBER}"
_MARK = r"""(?:
      (?P<points>\s?(?:%\s?(?:pts?|points?)|percentage[ -]points?|p\.p\.|pp|ppts?)(?![A-Za-z]))
    | (?P<percent>\s?(?:%|per\s?cent\b))
    | (?P<other>(?:\s?×|[xX](?![A-Za-z0-9])|[kKMBTsh]\b|\s?(?:ms|secs?|seconds?|mins?|minutes?|hrs?|hours?|days?)\b))
)"""
_SPREAD = rf"(?:±|\+/[-−]|\+-)\s?{_NUMBER}(?:\s?(?:%|pp))?"
_LIMITS = rf"{_SIGNED}\s?%?\s?(?:,\s?|;\s?|[-–—]\s?|to\s){_SIGNED}\s?%?"
_CONFIDENCE = r"(?:9[059]\s?%\s?)?(?:CI|confidence\sinterval)\s?[:=,]?\s?"
_INTERVAL = rf"""(?:
      {_SPREAD} | \(\s?{_SPREAD}\s?\) | \[\s?{_SPREAD}\s?\]
    | \[\s?(?:{_CONFIDENCE})?{_LIMITS}\s?\]
    | \(\s?(?:{_CONFIDENCE})?(?:{_LIMITS}|\[{_LIMITS}\])\s?\)
    | \(\+{_NUMBER}%?\s?[/,]?\s?[-−]{_NUMBER}%?\) | \+{_NUMBER}%?\s?/?\s?[-−]{_NUMBER}%?
)"""
_DIGIT = re.compile("[0-9]")
_QUANTITY = re.compile(
    rf"""
    (?:(?P<bound><=|>=|[<>≤≥⩽⩾~∼≈])\s?)?
    (?P<digits>
        (?:(?<![\w%)])(?P<sign>^[+−{_FALLS}{_RISES}]\s|[+{_FALLS}{_RISES}{re.escape(_MINUS)}]))?
        (?P<currency>[$€£])?
        (?<![\w.])(?P<number>{_NUMBER})
        (?:
            (?:\s?/\s?|\s(?:out\s)?of\s(?:the\s)?)
            (?P<denominator>[1-9][0-9]{{0,2}}(?:,[0-9]{{3}})+|[1-9][0-9]*)(?![0-9%]|\.[0-9]|\s?/\s?[0-9])
          | %?(?:[-–—]|\s[–—]\s)(?P<range_end>{_NUMBER})(?![-–][0-9])
        )?
        {_MARK}?
    )
    (?![0-9]|\.[0-9])
    (?:\s*(?P<interval>{_INTERVAL})(?P<late_percent>%)?)?
    """,
    re.VERBOSE,
)


def find_quantities(text: str) -> Iterator[Quantity]:
    """Every number in the text, in order. Whether one is a result is for the caller to judge."""
    position = 0
    plain = text if text.isascii() else text.translate(_PLAIN)
    while _DIGIT.search(plain, position) and (match := _QUANTITY.search(plain, position)):
        if match["denominator"] and not _is_fraction(match):  # 80/60 is two numbers
            match = _QUANTITY.match(plain, match.start(), match.end("number")) or match
        yield _quantity(match, text[match.start() : match.end()])
        position = match.end()


def parse_quantity(text: str) -> Quantity | None:
    """The number that the text consists of, or None if it holds anything else."""
    text = text.strip()
    first = next(find_quantities(text), None)
    return first if first and first.printed == text else None


def _is_fraction(match: re.Match[str]) -> bool:
    return _decimal(match["number"]) <= _decimal(match["denominator"])


def _quantity(match: re.Match[str], printed: str) -> Quantity:
    value = _decimal(match["number"])
    if match["sign"] and match["sign"][0] not in f"+{_RISES}":
        value = value.copy_negate()
    interval = match["interval"]
    return Quantity(
        printed=printed,
        value=value,
        unit=_unit(match),
        bound=_BOUNDS.get(match["bound"]),
        range_end=_decimal(match["range_end"]) if match["range_end"] else None,
        interval=interval.strip("() ") if interval else None,
        denominator=int(_decimal(match["denominator"])) if match["denominator"] else None,
        signed=bool(match["sign"]),
        span=match.span(),
        digits=match.span("digits"),
    )


def _unit(match: re.Match[str]) -> Unit | None:
    if match["points"]:
        return Unit.PERCENTAGE_POINTS
    if match["percent"] or match["late_percent"] or "%" in match["digits"]:
        return Unit.PERCENT
    if match["interval"] and match["interval"].startswith("±") and match["interval"].endswith("%"):
        return Unit.PERCENT  # in "4.1 ± 0.3%" the one sign serves both numbers
    if match["other"] or match["currency"]:
        return Unit.OTHER
    return Unit.COUNT if match["denominator"] else None


def _decimal(number: str) -> Decimal:
    """The exact value. A comma groups thousands before exactly three digits, unless a lone zero leads."""
    if number.isdecimal():
        return Decimal(number)
    if power := re.fullmatch(f"(?:(.+){_TIMES_TEN}|10)({_EXPONENT})", number):
        return Decimal(f"{_decimal((power[1] or '1').strip()).scaleb(int(power[2].lstrip('^').translate(_RAISED))):f}")
    number = re.sub(f"[{_THIN_SPACES}]", "", number).replace("−", "-")
    grouped = re.fullmatch(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?", number)
    return Decimal(number.replace(",", "" if grouped else "."))
