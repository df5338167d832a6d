"""One value has one history: what a person decides on its copy in one edition reaches its copies in later ones."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from extract.domain.candidate import Kind
from extract.domain.decision import ACCEPTED, CARRIER, Action, Decision, Standing, Status
from extract.domain.value import Value, same_number
from extract.lineage.carry_over_rules import OF_ITS_NUMBER, OF_ITS_PLACE, blank, is_blank, whole, without_verdict
from extract.lineage.history import History, conflict, in_force, outcome

_NO_LONGER = "The decision that was carried over no longer holds."


@dataclass(frozen=True)
class LogOrder:
    places: Mapping[str, str]
    """By hash, where each decision stands in the log. Places sort in the log's order."""
    knew: Callable[[str, str], bool]
    """Whether whoever wrote at the first place had what stands at the second."""


@dataclass
class Copy:
    """A value in one edition."""

    value: Value
    history: History
    order: LogOrder
    before: list["Copy"] = field(default_factory=list)
    """Its copies in earlier editions, the oldest first."""

    @cached_property
    def acts(self) -> list[tuple[str, Decision]]:
        """What people did to this very copy and still holds, with places. Undoing a carried decision is such an act."""
        line = self.history.line()
        undoings = (
            each
            for number, each in enumerate(line)
            if each.action == Action.UNDO and [last.action for last in in_force(line[:number])[-1:]] == [Action.CARRY]
        )
        acts = (*(each for each in in_force(line) if each.action != Action.CARRY), *undoings)
        return sorted(((self.place_of(act), act) for act in acts), key=lambda act: act[0])

    def place_of(self, decision: Decision) -> str:
        hashes = decision.follows if decision.action == Action.MERGE else (decision.hash,)
        return max(self.order.places[hash_] for hash_ in hashes)


class Carrier:
    """Goes through one document's editions, the oldest first."""

    def __init__(self, editions: Sequence[str], at: datetime) -> None:
        self._numbers = {sha256: number for number, sha256 in enumerate(editions)}
        self._at = at
        self._copies: dict[str, Copy] = {}
        self._bearers: dict[str, Copy] = {}
        """By public id, the latest copy so far."""

    def decision_for(self, copy: Copy) -> Decision | None:
        """What is to be put on record so that the copy follows its earlier ones, if anything."""
        copy.before = self._copies_before(copy.value)
        now = copy.value.untaught
        held = now.original if now.original and now.original.id != copy.value.id else None
        if not (copy.before or held) or not (due := self._due(copy, now)):
            return None
        standing, reason = due
        cited = standing.original if standing.original and standing.original.id != copy.value.id else None
        if (held and held.hash, now.status) == (cited and cited.hash, standing.status):
            return None
        # Unread, it is not paired with the copy between, on which two clones' decisions may have met in a dispute.
        is_unpaired = not (copy.acts or copy.value.reading)
        if is_unpaired and now.status == Status.DISPUTED and held and cited and held.hash == cited.hash:
            return None
        # It follows an edition that has since been put after it, and has nothing new to take from those before.
        if held and not cited and self._numbers.get(held.sha256, -1) > self._number_of(copy):
            return None
        return copy.value.next_decision(Action.CARRY, standing, reviewer=CARRIER, at=self._at, reason=reason)

    def add(self, copies: Iterable[Copy]) -> None:
        """Take note of an edition's copies, as they stand once their decisions are on record."""
        linked = [(copy, self._copies_before(copy.value)) for copy in copies]
        for copy, before in linked:
            copy.before = before
            self._copies[copy.value.id] = copy
            if public_id := copy.value.standing.public_id:
                self._bearers[public_id] = copy

    def passed_on(self) -> set[str]:
        """The ids of the disputed copies whose dispute a later copy has, or has had."""
        return {
            earlier.value.id
            for copy in self._copies.values()
            for earlier in copy.before
            if (dispute := earlier.value.untaught.dispute)
            and any(decision.standing.dispute == dispute for decision in copy.history.decisions)
        }

    def _copies_before(self, value: Value) -> list[Copy]:
        """The log's word on which value this is outweighs a newer reader's pairing."""
        standing = value.standing
        named = (standing.replaces, standing.original.id if standing.original else None)
        logged = [*map(self._copies.get, filter(None, named)), self._bearers.get(standing.public_id or "")]
        last = max(filter(None, logged), key=self._number_of, default=None)
        paired = self._copies.get(value.earlier or "")
        if paired and (not last or any(each is last for each in paired.before)):
            last = paired
        return [*last.before, last] if last else []

    def _due(self, copy: Copy, now: Standing) -> tuple[Standing, str | None] | None:
        """The standing that the copy should have, and the reason to log with it. None leaves it as it is."""
        if copy.acts:
            return self._with_later_acts(copy, *_own(copy), copy.acts[-1], copy.before)
        reading = copy.value.reading or now.reading
        if not reading or reading.repeats:
            return None
        sources = [each for each in copy.before if self._is_settled(each)]
        has_verdict = now.status != Status.UNVERIFIED
        twins = (each for each in reversed(sources) if _is_same(each, copy, as_logged=has_verdict))
        if twin := next(twins, None):
            standing, reason = _cited(twin, whole(twin.value.untaught, reading))
            acts = [act for each in (*twin.before, twin) for act in each.acts]
            if not acts or is_blank(standing):
                return standing, reason
            since = copy.before[len(twin.before) + 1 :]
            return self._with_later_acts(copy, standing, reason, max(acts, key=lambda act: act[0]), since)
        still_holds = now.original and now.original.sha256 in self._numbers
        if still_holds and (has_verdict or not copy.value.reading):
            return None
        if sources and copy.value.reading:
            return _cited(
                sources[-1], without_verdict(sources[-1].value.untaught, reading, is_sure=not copy.value.doubt)
            )
        return None if still_holds else (blank(reading), _NO_LONGER)

    def _with_later_acts(
        self, copy: Copy, standing: Standing, reason: str | None, last: tuple[str, Decision], sources: Sequence[Copy]
    ) -> tuple[Standing, str | None]:
        """The standing after what was done to earlier copies that its last act did not know of."""
        place, own = last
        unseen = [(at, act, each) for each in sources for at, act in each.acts if not copy.order.knew(place, at)]
        if not unseen:
            return standing, reason
        unseen.sort(key=lambda each: each[0])
        at, act, source = unseen[-1]
        theirs, is_same = source.value.untaught, _is_same(source, copy, as_logged=True)
        is_rival = not copy.order.knew(at, place) and (is_same or theirs.status == Status.REJECTED)
        ids = {each.value.standing.public_id for each in (source, copy)} - {None}
        if len(ids) > 1 and standing.public_id and not is_rival:  # they were verified as two values
            return standing, reason
        merged = standing
        for _, each, its_copy in unseen:
            merged = _with_fields(merged, each, its_copy, with_number=_is_same(its_copy, copy, as_logged=True))
        merged = _with_verdict(merged, standing, theirs, is_same=is_same)
        if (outcome(merged), merged.spared) == (outcome(standing), standing.spared):
            return standing, reason
        if is_rival and not is_blank(standing) and standing.status != Status.UNVERIFIED:
            dispute, public_id = conflict([own, act]), merged.public_id or standing.public_id
            marks = {"status": Status.DISPUTED, "dispute": dispute, "public_id": public_id}
            return standing.model_copy(update={**marks, "original": act.original}), dispute.reason
        return merged.model_copy(update={"original": act.original}), act.reason

    def _is_settled(self, copy: Copy) -> bool:
        """A copy that only follows a later edition, which has since been put after it, is no source."""
        original = copy.value.untaught.original
        return bool(copy.acts) or not original or self._numbers.get(original.sha256, 0) <= self._number_of(copy)

    def _number_of(self, copy: Copy) -> int:
        return self._numbers[copy.value.candidate.sha256]


def _own(copy: Copy) -> tuple[Standing, str | None]:
    """The standing and the reason that the copy's own acts gave it, before anything was carried over onto them."""
    held = copy.history.in_force()
    if held and held[-1].action == Action.CARRY and copy.place_of(held[-1]) > copy.acts[-1][0]:
        last = held[-2] if len(held) > 1 else copy.acts[-1][1]
        return last.standing.model_copy(update={"original": last.original}), last.reason
    return copy.value.untaught, None


def _cited(source: Copy, standing: Standing) -> tuple[Standing, str | None]:
    decision = source.value.decision
    if not decision or is_blank(standing):
        return blank(standing.reading or standing.value), _NO_LONGER
    return standing.model_copy(update={"original": decision.original}), decision.reason


def _is_same(source: Copy, copy: Copy, *, as_logged: bool) -> bool:
    """Whether a verdict on the one holds for the other. `as_logged` also trusts the numbers that reviewers saw."""
    value, theirs = copy.value, source.value.untaught
    if theirs.value.kind == Kind.CHART and theirs.status == Status.VERIFIED:  # it may have been redrawn
        return False
    if value.earlier == source.value.id and not (value.change or value.doubt):
        return True
    ours = value.untaught
    return as_logged and same_number(theirs.reading or theirs.value, ours.reading or ours.value)


def _with_fields(standing: Standing, act: Decision, source: Copy, *, with_number: bool) -> Standing:
    """The standing with the fields that the act changed, as they now are on the copy on which it was made."""
    before = next((each.standing.value for each in source.history.decisions if each.hash == act.previous), None)
    before, theirs = before or act.standing.reading or act.standing.value, source.value.untaught
    left_out = (*OF_ITS_PLACE, "flags", *(() if with_number else OF_ITS_NUMBER))
    fields = {
        name: getattr(theirs.value, name) for name in act.standing.differences_from(before) if name not in left_out
    }
    parts = (part for part, words in act.standing.value.setup if words != getattr(before.setup, part))
    setup = standing.value.setup.model_copy(update={part: getattr(theirs.value.setup, part) for part in parts})
    return standing.model_copy(
        update={
            "value": standing.value.model_copy(update={**fields, "setup": setup}),
            "spared": tuple(sorted({*standing.spared, *theirs.spared})),
            "restated_by_hand": standing.restated_by_hand or theirs.restated_by_hand,
        }
    )


def _with_verdict(merged: Standing, own: Standing, theirs: Standing, *, is_same: bool) -> Standing:
    """A verdict on another number can withdraw, dispute or uphold a verified value, but verifies nothing."""
    verdict = {"status": theirs.status, "dispute": theirs.dispute, "put_off": False}
    if is_same:
        public_id = None if theirs.status == Status.UNVERIFIED else own.public_id or theirs.public_id
        marks = {"public_id": public_id, "corrected_by": theirs.corrected_by, "first_reviewer": theirs.first_reviewer}
        return merged.model_copy(update=verdict | marks)
    if own.status == Status.UNVERIFIED:
        return merged.model_copy(update={"dispute": theirs.dispute})
    if own.status == Status.REJECTED or not (own.public_id and (theirs.public_id or theirs.status == Status.DISPUTED)):
        return merged
    if theirs.status not in ACCEPTED:
        return merged.model_copy(update=verdict)
    corrected_by = own.corrected_by or ("reviewer" if merged.value != own.value else None)
    status = Status.CORRECTED if corrected_by else Status.VERIFIED
    return merged.model_copy(update=verdict | {"status": status, "corrected_by": corrected_by})
