"""The decisions on one value: which of them hold, and what stands where two clones have each decided."""

from collections.abc import Iterable, Sequence

from extract.domain.decision import CARRIER, Action, Decision, Dispute, Standing, Status
from extract.domain.digest import digest
from extract.domain.value import MEANING_FIELDS, NUMBER_FIELDS, SETUP_PARTS

EDITABLE = (
    "printed", "unit", "direction", "model_id", "evaluation", "baseline", "metric", "category", "conditions", "labels",
    "restated",
)  # fmt: skip
"""The fields that a reviewer can set, besides the setup."""
_DECIDED = tuple(dict.fromkeys((*NUMBER_FIELDS, *MEANING_FIELDS, *EDITABLE[1:], "setup")))


class History:
    """Built from a value's decisions in the order of the log. Each names those it follows, so a fork shows."""

    def __init__(self, decisions: Sequence[Decision]) -> None:
        self.decisions = decisions
        self._by_hash = {decision.hash: decision for decision in decisions}
        self._joins: dict[frozenset[str], Decision | None] = {}
        followed = {hash_ for decision in decisions for hash_ in decision.follows}
        self._heads = [decision.hash for decision in decisions if decision.hash not in followed]

    @property
    def last(self) -> Decision | None:
        """The decision that stands. After a fork that is one of the last ones, or a dispute between them."""
        return self._joined(self._heads)

    @property
    def heads(self) -> tuple[str, ...]:
        """The hashes of the last decisions, if there are several."""
        return tuple(self._heads) if len(self._heads) > 1 else ()

    def line(self) -> list[Decision]:
        """The decisions that lead to `last`, the oldest first, undone ones included."""
        return self._line_to(self.last)

    def in_force(self) -> list[Decision]:
        """Those of `line` that have not been undone or replaced."""
        return in_force(self.line())

    def entries(self) -> tuple[str, ...]:
        """The models and evaluations that the decisions in force name, on every side of a fork."""
        lines = (self._line_to(self._by_hash[hash_]) for hash_ in self._heads)
        return entries_of(decision for line in lines for decision in in_force(line))

    def _line_to(self, decision: Decision | None) -> list[Decision]:
        line = []
        while decision:
            line.append(decision)
            decision = self._joined(decision.follows[:1] if decision.action == Action.MERGE else decision.follows)
        return line[::-1]

    def _joined(self, hashes: Sequence[str]) -> Decision | None:
        """The decision that stands where these are the last ones."""
        if len(hashes) == 1:
            return self._by_hash.get(hashes[0])
        if (key := frozenset(hashes)) not in self._joins:
            self._joins[key] = self._join([decision for decision in self.decisions if decision.hash in key])
        return self._joins[key]

    def _join(self, heads: Sequence[Decision]) -> Decision | None:
        if not heads:
            return None
        lines = {head.hash: in_force(self._line_to(head)) for head in heads}
        shared = set.intersection(*(self._ancestors(head) for head in heads))
        start = self._joined(self._last_of(shared))
        # A side on which no person changed anything, or only put the value off, gives way.
        deciding = [head for head in heads if _is_news(head, lines[head.hash], start, shared)]
        if not deciding:
            return max(reversed(heads), key=lambda head: head.action == Action.CARRY)
        if len({outcome(head.standing) for head in deciding}) == 1:
            return deciding[0]
        return _dispute_between(deciding)

    def _ancestors(self, decision: Decision) -> set[str]:
        found, waiting = set(), list(decision.follows)
        while waiting:
            if (hash_ := waiting.pop()) not in found and hash_ in self._by_hash:
                found.add(hash_)
                waiting += self._by_hash[hash_].follows
        return found

    def _last_of(self, hashes: set[str]) -> list[str]:
        followed = {each for hash_ in hashes for each in self._by_hash[hash_].follows}
        return sorted(hashes - followed)


def in_force(line: Iterable[Decision]) -> list[Decision]:
    """The decisions of a line that have not been undone. One that is carried over replaces one that was."""
    decisions: list[Decision] = []
    for decision in line:
        is_carried = decision.action == Action.CARRY
        if decisions and (decision.action == Action.UNDO or (is_carried and decisions[-1].action == Action.CARRY)):
            decisions.pop()
        if decision.action != Action.UNDO and (not is_carried or decision.original.id != decision.id):
            decisions.append(decision)
    return decisions


def entries_of(decisions: Iterable[Decision], known: Iterable[str] = ()) -> tuple[str, ...]:
    """The ids of the models and evaluations that the decisions name, with those that are known already."""
    values = (decision.standing.value for decision in decisions)
    return tuple(sorted({*known, *(id_ for value in values for id_ in (value.model_id, value.evaluation) if id_)}))


def outcome(standing: Standing) -> object:
    """What was decided, whoever decided it: equal for two decisions that agree."""
    if standing.status == Status.REJECTED:
        return Status.REJECTED
    status = Status.VERIFIED if standing.status == Status.CORRECTED else standing.status
    return status, standing.dispute, *(getattr(standing.value, field) for field in _DECIDED)


def conflict(sides: Sequence[Decision]) -> Dispute:
    """The dispute between decisions that were made without knowledge of each other."""
    accounts = "; ".join(_account(side, sides) for side in sides)
    evidence = "Decisions " + " and ".join(side.hash[:12] for side in sides)
    return Dispute(reason=f"Decided differently in two clones: {accounts}", evidence=evidence, raised_by=CARRIER)


def _is_news(head: Decision, held: Sequence[Decision], start: Decision | None, shared: set[str]) -> bool:
    if head.action == Action.CARRY and not any(
        each.action != Action.CARRY and each.hash not in shared for each in held
    ):
        return False
    if start:
        return outcome(head.standing) != outcome(start.standing) or head.standing.spared != start.standing.spared
    standing = head.standing
    return standing.status != Status.UNVERIFIED or bool(standing.fixes or standing.first_reviewer)


def _dispute_between(heads: Sequence[Decision]) -> Decision:
    """It shows the latest side that keeps the value, and stays in the dataset if any side had put it there."""
    shown = max(reversed(heads), key=lambda head: head.standing.status not in (Status.REJECTED, Status.UNVERIFIED))
    public_id = next(filter(None, (head.standing.public_id for head in (shown, *heads))), None)
    dispute = conflict(heads)
    changes = {"status": Status.DISPUTED, "dispute": dispute, "public_id": public_id, "original": None}
    return Decision(
        action=Action.MERGE,
        reviewer=CARRIER,
        at=heads[-1].at,
        reason=dispute.reason,
        standing=shown.standing.model_copy(update=changes),
        previous=shown.hash,
        settles=tuple(head.hash for head in heads if head is not shown),
        hash=digest([head.hash for head in heads]),
    )


def _account(side: Decision, sides: Sequence[Decision]) -> str:
    """Who did what, with the fields in which the sides differ."""
    accounts = [editable(each.standing) for each in sides]
    differing = [name for name in accounts[0] if len({account[name] for account in accounts}) > 1]
    own = editable(side.standing)
    details = [f"{name} {own[name] or 'none'}" for name in differing if name != "printed"]
    details += [f'"{side.reason}"'] if side.reason else []
    said = f"{side.original.reviewer} chose to {side.action} {own['printed']}"
    return f"{said} ({', '.join(details)})" if details else said


def editable(standing: Standing, *, as_read: bool = False) -> dict[str, object]:
    """The fields that a reviewer can set, by the names under which they are shown; as decided, or as read."""
    value = (as_read and standing.reading) or standing.value
    setup = {name: getattr(value.setup, part) for part, name in SETUP_PARTS.items()}
    return {field: getattr(value, field) for field in EDITABLE} | setup
