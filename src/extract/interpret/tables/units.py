"""The unit of a number in a table, and the words that it rests on."""

import re
from collections.abc import Iterator, Sequence

from extract.domain.basis import Basis, Where
from extract.domain.quantity import Quantity, Unit
from extract.domain.vocabulary import Vocabulary
from extract.interpret.reading import Header, Surroundings

_POINTS = re.compile(r"percentage[ -]points?|\bp\.?p\b", re.IGNORECASE)
_PERCENT = re.compile(r"(?<![\d.])(?<!\d )%|\bper ?cent(?:ages?)?\b", re.IGNORECASE)
_FULL = 100


def unit_of(
    quantity: Quantity,
    headers: Sequence[Header],
    around: Surroundings,
    peers: Sequence[Quantity],
    vocabulary: Vocabulary,
    *,
    difference: bool,
) -> tuple[Unit, Basis]:
    """The unit that the cell gives, or else its headers, the caption, or the numbers around it."""
    places: list[tuple[Where, str]] = [(header.axis, header.text) for header in reversed(headers)]
    places += [("corner", around.corner), ("caption", around.caption)]
    said = [(quantity.unit, Basis.said(quantity.printed, "cell"))] if quantity.unit else []
    said += _said(places, peers, vocabulary)
    in_points = next((basis for unit, basis in said if unit is Unit.PERCENTAGE_POINTS), None)
    if said and said[0][0] is Unit.PERCENT:
        if in_points and (quantity.signed or in_points.place != "caption"):
            return Unit.PERCENTAGE_POINTS, in_points
        if difference:
            return Unit.PERCENTAGE_POINTS, Basis.inferred(quantity.printed, "cell", "a difference of percentages")
        if any(peer.printed.startswith("+") for peer in peers):  # a change, but from what, and is it relative?
            return Unit.PERCENT, Basis.inferred(quantity.printed, "cell")
    if said:
        return said[0]
    if difference and _are_out_of_a_hundred(peers) and not vocabulary.ratings.in_any(text for _, text in places):
        return Unit.PERCENTAGE_POINTS, Basis.inferred(quantity.printed, "cell")
    if _are_shares(peers):
        return Unit.RATE, Basis.inferred(quantity.printed, "cell", "bare, among numbers that all lie from 0 to 1")
    proof = "bare, and no header or caption gives a unit" if headers or around.corner else None
    return Unit.SCORE, Basis.inferred(quantity.printed, "cell", proof)


def _said(
    places: Sequence[tuple[Where, str]], peers: Sequence[Quantity], words: Vocabulary
) -> Iterator[tuple[Unit, Basis]]:
    """Each unit that one of the texts gives, and that the numbers can have."""
    whole = not any("." in peer.printed for peer in peers)
    for place, text in places:
        of_all = place in ("corner", "caption")
        options = (
            (Unit.PERCENTAGE_POINTS, _POINTS.search(text), not of_all or any(peer.signed for peer in peers)),
            (Unit.PERCENT, _PERCENT.search(text), not of_all or all(abs(peer.value) <= _FULL for peer in peers)),
            (Unit.COUNT, words.counts.search(text), whole),
            (Unit.OTHER, words.other_units.search(text), not (of_all or _are_shares(peers))),
        )
        for unit, found, possible in options:
            if found and possible and not (unit is Unit.OTHER and found[0].isupper() and len(found[0]) == 2):
                yield unit, Basis.said(text[max(found.start() - 40, 0) : found.end() + 40], place)


def _are_out_of_a_hundred(peers: Sequence[Quantity]) -> bool:
    return all(abs(peer.value) <= _FULL and len(peer.printed.partition(".")[2]) in (1, 2) for peer in peers)


def _are_shares(peers: Sequence[Quantity]) -> bool:
    return all(0 <= peer.value <= 1 for peer in peers) and any(set(peer.printed) & set(".,") for peer in peers)
