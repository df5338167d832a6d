"""The unit of a number, where it prints none of its own."""

import re
from collections.abc import Sequence

from extract.domain.quantity import Quantity, Unit
from extract.domain.vocabulary import Vocabulary
from extract.interpret.reading import Surroundings

_POINTS = re.compile(r"percentage[ -]points?|\bp\.?p\b", re.IGNORECASE)
_PERCENT = re.compile(r"(?<![\d.])(?<!\d )%|\bper ?cent(?:ages?)?\b", re.IGNORECASE)


def unit_of(
    quantity: Quantity,
    headers: Sequence[str],
    around: Surroundings,
    peers: Sequence[Quantity],
    vocabulary: Vocabulary,
    *,
    difference: bool,
) -> Unit:
    """The number's own mark speaks first, then its headers, then the caption, then the numbers that it stands among."""
    caption = f"{around.corner} {around.caption}"
    unit = quantity.unit or _said(headers, peers, vocabulary) or _said([caption], peers, vocabulary, caption=True)
    if (
        difference
        and unit is None
        and all(abs(peer.value) <= 100 and len(peer.printed.partition(".")[2]) in (1, 2) for peer in peers)
    ):
        return Unit.PERCENTAGE_POINTS  # a difference between scores out of a hundred
    if unit is Unit.PERCENT and (difference or any(map(_POINTS.search, headers))):
        return Unit.PERCENTAGE_POINTS
    if unit is Unit.PERCENT and quantity.signed and _POINTS.search(caption):
        return Unit.PERCENTAGE_POINTS
    return unit or (Unit.RATE if are_shares(peers) else Unit.SCORE)


def _said(
    texts: Sequence[str], peers: Sequence[Quantity], vocabulary: Vocabulary, *, caption: bool = False
) -> Unit | None:
    if any(map(_PERCENT.search, texts)) and not (caption and any(abs(peer.value) > 100 for peer in peers)):
        return Unit.PERCENT
    if any(map(_POINTS.search, texts)) and (not caption or any(peer.signed for peer in peers)):
        return Unit.PERCENTAGE_POINTS
    whole = all(peer.value == peer.value.to_integral_value() and "." not in peer.printed for peer in peers)
    if whole and vocabulary.counts.in_any(texts):
        return Unit.COUNT
    return Unit.OTHER if not caption and vocabulary.other_units.in_any(texts) and not are_shares(peers) else None


def are_shares(peers: Sequence[Quantity]) -> bool:
    return all(0 <= peer.value <= 1 for peer in peers) and any(
        "." in peer.printed or "," in peer.printed for peer in peers
    )
