"""What differs between two editions, as `diff` and the app show it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from pydantic import computed_field

from extract.domain.candidate import Kind
from extract.domain.edition import Edition
from extract.domain.errors import DecisionError
from extract.domain.names import name_key
from extract.domain.record import Record
from extract.domain.value import Row, Value
from extract.editions.redline import marked
from extract.lineage.comparison import compared
from extract.lineage.counterparts import unnumbered
from extract.store.store import Store


class Fate(StrEnum):
    CHANGED = "changed"
    NEW = "new"
    REMOVED = "removed"
    UNSURE = "unsure"
    """The number is the same, but it may not be the same value; or it was added by hand, and cannot be compared."""
    SAME = "same"


class Difference(Record):
    change: Fate
    before: Row | None
    after: Row | None
    doubt: str | None = None
    marked: str | None = None
    """For a result in words that was reworded, both wordings in one text."""

    @property
    def latest(self) -> Row:
        row = self.after or self.before
        assert row
        return row


class Rewording(Record):
    """Words beside a tracked value that are no longer the same."""

    what: Literal["caption", "sentence", "footnote"]
    before: str
    after: str
    page: int | None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def marked(self) -> str:
        return marked(self.before, self.after)


@dataclass(frozen=True)
class Comparison:
    before: Edition
    after: Edition
    differences: list[Difference]
    rewordings: list[Rewording]

    @property
    def tally(self) -> str:
        return ", ".join(f"{len(self.of(fate)):,} {fate}" for fate in Fate if self.of(fate)) or "no results"

    def of(self, fate: Fate) -> list[Difference]:
        return [each for each in self.differences if each.change == fate]


def edition_before(store: Store, edition: Edition) -> Edition:
    earlier = [each for each in store.editions.of_document(edition.document) if each.number < edition.number]
    if before := next((each for each in reversed(earlier) if each.counts), None):
        return before
    raise DecisionError(f"{edition.document} has no edition with values before edition {edition.number}.")


def comparison_of(store: Store, before: Edition, after: Edition, untracked: Collection[str] = ()) -> Comparison:
    """What differs between any two editions. Of charts and changes of a test, only the words count."""
    if {before.sha256, after.sha256} & set(store.editions.unread()):
        raise DecisionError("This database lacks the candidates of one of the editions: run `cardledger restore`.")
    old, new = compared(store.values.of_edition(before.sha256), store.values.of_edition(after.sha256))
    differences = list(_differences(old, new, before, after))
    tracked = [each for each in differences if each.latest.family not in untracked]
    return Comparison(
        before=before,
        after=after,
        differences=[each for each in differences if each.latest.kind == Kind.RESULT and not each.latest.repeats],
        rewordings=list(dict.fromkeys(words for each in tracked for words in _rewordings(each))),
    )


def _differences(old: Sequence[Value], new: Sequence[Value], before: Edition, after: Edition) -> Iterator[Difference]:
    earlier = {value.id: Row.of(value, before) for value in old}
    for value in new:
        if value.reading:
            fate = Fate(value.change or (Fate.UNSURE if value.doubt else Fate.SAME))
            counterpart = earlier.get(value.earlier or "")
            row = Row.of(value, after)
            was = counterpart.printed if counterpart and row.value is None else row.printed
            words = marked(was, row.printed) if was != row.printed else None
            yield Difference(change=fate, before=counterpart, after=row, doubt=value.doubt, marked=words)
    for value in old:
        if value.removed:
            yield Difference(change=Fate.REMOVED, before=earlier[value.id], after=None)
        elif not value.reading and value.standing.public_id:
            doubt = "the reader does not see it: look for it, and add it again"
            yield Difference(change=Fate.UNSURE, before=earlier[value.id], after=None, doubt=doubt)


def _rewordings(difference: Difference) -> Iterator[Rewording]:
    before, after, row = difference.before, difference.after, difference.latest
    then, now = (each.context if each else "" for each in (before, after))
    is_sentence = not row.table and row.kind != Kind.CHART
    # A sentence about a change of the test is news by itself; one that came or went with its value is listed there.
    if ((before and after) or row.kind == Kind.TEST_CHANGE) and name_key(unnumbered(then)) != name_key(unnumbered(now)):
        yield Rewording(what="sentence" if is_sentence else "caption", before=then, after=now, page=row.page)
    if before and after and name_key(before.footnote or "") != name_key(after.footnote or ""):
        yield Rewording(what="footnote", before=before.footnote or "", after=after.footnote or "", page=row.page)
