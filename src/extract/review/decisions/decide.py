"""Carrying out a reviewer's request, all of it or none."""

from datetime import UTC, datetime

from extract.domain.candidate import Candidate
from extract.domain.catalogue import Catalogue
from extract.domain.decision import Action, Decision, Dispute, Standing, amended
from extract.domain.edition import Edition
from extract.domain.errors import DecisionError
from extract.domain.name_overrides import answered, moves
from extract.domain.notes import Lesson, Move, Name
from extract.domain.quantity import Unit
from extract.domain.value import Value
from extract.review.decisions import rules
from extract.review.decisions.catalogue_entries import Namer
from extract.review.decisions.fixes import check_range, edited
from extract.review.decisions.lessons import lesson_from, lessons_of_names
from extract.review.decisions.lookup import verified_earlier
from extract.review.decisions.request import Receipt, Request
from extract.review.decisions.staleness import check_seen, submission_of
from extract.review.decisions.targets import choose
from extract.review.decisions.undo import lessons_undone
from extract.store.store import Store
from extract.store.workspace import Workspace


def decide(workspace: Workspace, request: Request) -> Receipt:
    curated = workspace.curated()
    with workspace.open() as store:
        return decide_in(store, curated, request)


def decide_in(store: Store, curated: Catalogue, request: Request) -> Receipt:
    """Carry out a request within a transaction that the caller holds."""
    _check_complete(request)
    if repeated := check_seen(store, request):
        return Receipt(decisions=(), amendments=(), unchanged=tuple(repeated))
    values, left_flagged = choose(store, request)
    batch = _Batch(store, amended(curated, store.amendments()), request, values)
    decisions = {value.id: decision for value in values if (decision := batch.decision_on(value))}
    lesson = batch.lesson(values) if request.teach else None
    is_chosen = request.new_names or _names_in(request)
    named = lessons_of_names(store, batch.namer.amendments if is_chosen else (), decisions.values())
    unlearnt = lessons_undone(store, values, request.reviewer) if request.action == Action.UNDO else ()
    store.record_review([*batch.namer.amendments, *named, *filter(None, [lesson]), *unlearnt, *decisions.values()])
    return Receipt(
        decisions=tuple(decisions.values()),
        amendments=tuple(batch.namer.amendments),
        lesson=lesson,
        left_flagged=tuple(left_flagged),
        unchanged=tuple(value for value in values if value.id not in decisions),
    )


def _check_complete(request: Request) -> None:
    if request.action == Action.DISPUTE and not (request.reason or "").strip():
        raise DecisionError("A dispute needs a reason.")
    if request.action == Action.CORRECT and not request.edits:
        raise DecisionError("Say what to correct.", "Give --value, --unit, --model, --evaluation or another field.")
    if request.edits and request.action not in (Action.APPROVE, Action.CORRECT, Action.FIX):
        raise DecisionError(f"`{request.action}` changes no fields.")
    if request.teach and (request.action != Action.FIX or len(_names_in(request)) != 1):
        raise DecisionError("A lesson comes from fixing either a model or an evaluation.")


def _moves_overruled(store: Store, request: Request) -> list[Move]:
    """The moves in force of the fields that the request sets."""
    fields = [name for name in ("model", "evaluation", "category") if getattr(request.edits, name)]
    notes = store.editions.scoped(store.notes.in_force("move")) if fields else ()
    return [note for note in notes if isinstance(note, Move) and note.what in fields]


def _names_in(request: Request) -> list[Name]:
    names: tuple[Name, ...] = ("model", "evaluation")
    return [name for name in names if getattr(request.edits, name)]


class _Batch:
    def __init__(self, store: Store, catalogue: Catalogue, request: Request, values: list[Value]) -> None:
        self._store, self._request, self._at = store, request, datetime.now(UTC)
        self._catalogue, self._submission = catalogue, submission_of(request)
        self._editions = {sha256: store.editions.get(sha256) for sha256 in {each.candidate.sha256 for each in values}}
        self._moves = _moves_overruled(store, request)
        self._histories = store.values.histories(values if request.action == Action.UNDO else ())
        self._replaced = verified_earlier(store, values)
        self.namer = Namer(catalogue, request, self._at)

    def decision_on(self, value: Value) -> Decision | None:
        """The decision that the request makes on a value. None if it stands as asked already."""
        request, standing = self._request, self._standing(value)
        if (request.edits.value or request.edits.unit) and not request.accept_range:
            self._check_range(standing.value, value.candidate)
        if request.edits:
            by_hand = request.edits.restated is not None or (standing.restated_by_hand and not request.edits.model)
            spared = tuple(sorted({*standing.spared, *self._overruled(value)}))
            if spared != standing.spared or standing != value.standing:
                standing = standing.model_copy(update={"spared": spared, "restated_by_hand": by_hand})
        if standing.unexplained() == value.standing.unexplained() and request.action != Action.UNDO:
            return None
        is_settled = value.standing.dispute and not standing.dispute
        return value.next_decision(
            request.action,
            standing,
            reviewer=request.reviewer,
            at=self._at,
            reason=request.reason,
            resolution=rules.RESOLUTIONS.get(request.action) if is_settled else None,
            submission=self._submission,
        )

    def lesson(self, values: list[Value]) -> Lesson:
        entry = self.namer.entry(_names_in(self._request)[0], self._prepared(values[0]))
        readings = [value.reading or value.candidate for value in values]
        return lesson_from(self._request, self._at, readings, entry, self._edition(values[0]), self._catalogue)

    def _standing(self, value: Value) -> Standing:
        request = self._request
        match request.action:
            case Action.APPROVE:
                if value.standing.public_id and self._overruled(value):
                    raise DecisionError(f"{value.id} has been verified.", "Take it back from a move with `correct`.")
                approval = rules.approved(value, self._fixed(value), self._replaced.get(value.id))
                needs_two = self._store.settings.second_reviewer
                return rules.seconded(value, approval, request.reviewer) if needs_two else approval
            case Action.CORRECT:
                fixed = self._fixed(value) if value.standing.public_id else value.candidate
                overrules = bool(self._overruled(value)) or request.edits.restated not in (None, value.shown.restated)
                return rules.corrected(value, fixed, by_developer=request.by_developer, overrules_move=overrules)
            case Action.DISPUTE:
                dispute = Dispute(reason=request.reason or "", evidence=request.evidence, raised_by=request.reviewer)
                return rules.disputed(value, dispute)
            case Action.REJECT:
                return rules.rejected(value)
            case Action.UNDO:
                return rules.undone(value, self._histories[value.id])
            case Action.FIX:
                return rules.prepared(value, self._prepared(value), _names_in(request), request.checked)
            case Action.PUT_OFF:
                return rules.put_off(value)
            case Action.ADD | Action.IMPORT:
                raise DecisionError(f"{value.id} is there already.")
            case Action.CARRY | Action.MERGE:
                raise DecisionError("Decisions are carried over when editions are compared, never on request.")

    def _check_range(self, fixed: Candidate, before: Candidate) -> None:
        if (fixed.value, fixed.unit) == (before.value, before.unit):
            return
        table = self._store.values.of_table(fixed.table) if fixed.table and fixed.unit == Unit.SCORE else ()
        check_range(fixed, (each.reading for each in table if each.reading and each.reading.column == fixed.column))

    def _overruled(self, value: Value) -> set[str]:
        """The hashes of the moves that would undo what the request sets. A merged entry cannot be chosen at all."""
        if not self._moves:
            return set()
        named = self._prepared(value)
        reaching = [move for move in self._moves if moves(move, named, self._edition(value))]
        for move in reaching:
            if not (move.evaluation or move.document):
                raise DecisionError(f"{move.source} was merged into {move.target}. Name that, or undo the merge.")
        return {move.hash for move in reaching} - set(value.standing.spared)

    def _fixed(self, value: Value) -> Candidate:
        named = self.namer.named(value.candidate, self._edition(value).facts, self._request.edits)
        return edited(named, self._request.edits)

    def _prepared(self, value: Value) -> Candidate:
        edits = self._request.edits
        named = self.namer.renamed(value.candidate, self._edition(value).facts, edits, self._request.new_names)
        return answered(edited(named, edits), *edits.model_dump(exclude_none=True))

    def _edition(self, value: Value) -> Edition:
        edition = self._editions[value.candidate.sha256]
        assert edition
        return edition
