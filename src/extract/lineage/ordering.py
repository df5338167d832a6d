"""The order of one document's editions, and which of them is current."""

from collections.abc import Iterable, Sequence

from extract.domain.edition import Edition, Fetched
from extract.domain.extraction import Facts
from extract.domain.notes import Ordering


def in_order(as_seen: Sequence[Edition], events: Iterable[Fetched | Ordering] = ()) -> list[Edition]:
    """The editions numbered by stated date and then by first sight. The last that counts is current.

    Then come the events, in turn. A reviewer's ordering deals its editions anew among the places that they hold.
    Known bytes that an address serves in place of others go after all that it has served.
    """
    by_hash = {edition.sha256: edition for edition in as_seen}
    order: list[str] = []
    for edition in as_seen:
        later = (at for at, other in enumerate(order) if _plainly_before(edition.facts, by_hash[other].facts))
        order.insert(next(later, len(order)), edition.sha256)
    served: dict[str, list[str]] = {}
    for event in events:
        if isinstance(event, Ordering):
            dealt = iter([sha256 for sha256 in event.editions if sha256 in by_hash])
            order = [next(dealt) if sha256 in event.editions else sha256 for sha256 in order]
        elif (sha256 := event.sha256) and (before := served.setdefault(event.address, []))[-1:] != [sha256]:
            if before and any(sha256 in hashes for hashes in served.values()):
                place = max(map(order.index, (*before, sha256)))
                order.remove(sha256)
                order.insert(place, sha256)
            before.append(sha256)
    last = _last([by_hash[sha256] for sha256 in order])
    instead = {hashes[-1] for hashes in served.values() if last in hashes[:-1]} - {last}
    sights = {sha256: sight for sight, sha256 in enumerate(by_hash, 1)}
    return [
        by_hash[sha256].model_copy(
            update={
                "number": number,
                "sight": sights[sha256],
                "current": sha256 == last and not by_hash[sha256].removal,
                "superseded": sha256 != last,
                "served_instead": sha256 in instead and by_hash[sha256].counts,
            }
        )
        for number, sha256 in enumerate(order, 1)
    ]


def _last(editions: Sequence[Edition]) -> str | None:
    """The hash of the edition that is current, or would be if its document had not been removed."""
    kept = [each for each in editions if not each.dismissed]
    eligible = sorted(kept, key=lambda each: (not each.removal, each.has_values, not each.held))
    return eligible[-1].sha256 if eligible else None


def _plainly_before(one: Facts, other: Facts) -> bool:
    """Dates count only as far as both are stated: 2025-10 is neither before nor after 2025-10-15."""
    first, second = one.published or "", other.published or ""
    return first[: len(second)] < second[: len(first)]
