"""Keeping a public id to one value, where editions that shared it have been parted."""

from collections.abc import Mapping, Sequence

from extract.domain.candidate import stable_id
from extract.domain.edition import Edition
from extract.domain.value import Value, own_public_id


def reissued(public_id: str, bearers: Sequence[Value], editions: Mapping[str, Edition]) -> dict[str, str]:
    """New public ids, by value id, for those of the values logged under this one that may not keep it.

    It stays in the document in which it was first given, and there with one value of each edition.
    """
    candidates = sorted(
        (value.candidate for value in bearers), key=lambda each: (own_public_id(each) != public_id, each.id)
    )
    home = editions[candidates[0].sha256].document
    taken, ids = set(), {}
    for candidate in candidates:
        document = editions[candidate.sha256].document
        if candidate.sha256 in taken:
            ids[candidate.id] = f"cl-{stable_id(public_id, candidate.id)}"
        elif document != home:
            its_editions = (edition for edition in editions.values() if edition.document == document)
            ids[candidate.id] = f"cl-{stable_id(public_id, min(its_editions, key=lambda each: each.sight).sha256)}"
        taken.add(candidate.sha256)
    return ids
