"""Values that the reader missed, and changes of a test that it did not notice."""

from collections.abc import Sequence
from datetime import UTC, datetime

from extract.domain.candidate import Candidate, Given, Kind, Origin, stable_id
from extract.domain.catalogue import Catalogue, Text
from extract.domain.decision import Action, Decision, Standing, Status, amended
from extract.domain.errors import DecisionError
from extract.domain.geometry import Box
from extract.domain.record import Record
from extract.domain.selection import Selection
from extract.domain.value import Value
from extract.review.decisions import rules
from extract.review.decisions.catalogue_entries import Namer
from extract.review.decisions.fixes import check_range, edited
from extract.review.decisions.lessons import lessons_of_names
from extract.review.decisions.neighbours import copies_of, family_near, has_digits_of
from extract.review.decisions.request import Edits, Receipt, Request
from extract.review.series import series_of
from extract.store.store import Store

_OPEN = (Status.UNVERIFIED, Status.REJECTED)


class Citation(Record):
    """Where in its document an added value stands, and how it is given."""

    page: int | None = None
    bbox: Box | None = None
    section: str = ""
    context: str = ""
    """The caption or sentence; for a secondary write-up, which one it is and where."""
    given: Given = Given.PRINTED
    secondary: bool = False


class Addition(Citation):
    sha256: str
    kind: Kind = Kind.RESULT
    printed: Text
    edits: Edits
    """Its model, its evaluation, and whatever else is known."""


def add(store: Store, curated: Catalogue, additions: Sequence[Addition], request: Request) -> Receipt:
    """Add values, which approves them. The request gives the reviewer and the reason, and may accept new names.

    A result is never there twice: one that is verified stays as it is, and one that waits gives way.
    """
    at, catalogue = datetime.now(UTC), amended(curated, store.amendments())
    namer = Namer(catalogue, request, at)
    staged = {sha256: store.values.of_edition(sha256) for sha256 in {each.sha256 for each in additions}}
    candidates = {each.id: each for each in (_candidate(store, it, namer, staged[it.sha256]) for it in additions)}
    known = store.values.by_id(candidates)
    present = {id_: value for id_, value in known.items() if value.is_offered or value.status != Status.UNVERIFIED}
    if rejected := next((value for value in present.values() if value.status == Status.REJECTED), None):
        raise DecisionError(f"{rejected.candidate.printed} was added here before, and rejected. Undo that instead.")
    decisions: dict[str, Decision] = {}
    for candidate in (each for id_, each in candidates.items() if id_ not in present):
        if not request.accept_range:
            check_range(candidate)
        copies = copies_of(candidate, staged[candidate.sha256])
        if decided := _decided_copy(candidate, copies, store):
            present[decided.id] = decided
            continue
        earlier, needs_two = _added_earlier(store, candidate), store.settings.second_reviewer
        decisions[candidate.id] = _decision(
            candidate, known.get(candidate.id), earlier, request, at, second_reviewer=needs_two
        )
        decisions |= {each.id: _replaced(each, request, at) for each in copies if not each.candidate.repeats}
    amendments = namer.amendments if decisions else []
    store.record_review([*amendments, *lessons_of_names(store, amendments, decisions.values()), *decisions.values()])
    return Receipt(decisions=tuple(decisions.values()), amendments=tuple(amendments), unchanged=tuple(present.values()))


def _decided_copy(candidate: Candidate, copies: Sequence[Value], store: Store) -> Value | None:
    """The copy that someone has approved or disputed already. One of another model or number refuses the addition."""
    if len({each.series for each in copies if not each.candidate.repeats}) > 1:
        raise DecisionError(
            f"{candidate.printed} could be any of {len(copies)} values that are there. Give its category."
        )
    originals = store.values.by_id([each.candidate.repeats or each.id for each in copies]).values()
    decided = [each for each in originals if each.status not in _OPEN or each.standing.first_reviewer]
    agreeing = (each for each in decided if has_digits_of(candidate, each.shown))
    same = next((each for each in agreeing if each.shown.model_id == candidate.model_id), None)
    if decided and not same:
        known = decided[0].shown
        raise DecisionError(
            f"{known.printed} is there already, as the result of {known.model}. Correct that value instead.",
            f"Its id is {known.id}.",
        )
    return same


def _replaced(value: Value, request: Request, at: datetime) -> Decision:
    reason = "A value that was added takes its place."
    return value.next_decision(Action.REJECT, rules.rejected(value), reviewer=request.reviewer, at=at, reason=reason)


def _candidate(store: Store, addition: Addition, namer: Namer, staged: Sequence[Value]) -> Candidate:
    edition = store.editions.get(addition.sha256)
    if not edition:
        raise DecisionError("There is no such edition.")
    _check(addition, store.editions.pages(addition.sha256))
    edits, in_words = addition.edits, addition.kind != Kind.RESULT or addition.given in (Given.WORDS, Given.CATEGORY)
    blank = Candidate(
        **addition.model_dump(exclude={"edits"}), id="", origin=Origin.REVIEWER, value=None, unit=None, model=None
    )
    section = addition.section or next((e.shown.section for e in staged if e.shown.page == addition.page), "")
    family = family_near(
        section, [(each.shown.section, each.shown.family) for each in staged]
    )  # for an evaluation that is new
    named = namer.named(blank.model_copy(update={"family": family}), edition.facts, edits)
    candidate = edited(named, edits if in_words else edits.model_copy(update={"value": addition.printed}))
    labels = tuple(filter(None, (candidate.metric, candidate.category, *candidate.conditions)))
    identity = (addition.page, addition.bbox, addition.printed, candidate.model_id, candidate.evaluation, *labels)
    label = namer.entry("evaluation", candidate).name
    return candidate.model_copy(
        update={"id": stable_id(addition.sha256, "added", *identity), "labels": labels, "evaluation_label": label}
    )


def _check(addition: Addition, pages: int | None) -> None:
    if not addition.edits.evaluation:
        raise DecisionError("Say which evaluation it is of.")
    if addition.kind == Kind.RESULT and not addition.edits.model:
        raise DecisionError(f"Say which model {addition.printed} is of.")
    if addition.secondary and not addition.context.strip():
        raise DecisionError("Say which write-up the value is from.")
    if addition.page is not None and not 1 <= addition.page <= (pages or 0):
        raise DecisionError(f"The edition has no page {addition.page}.")
    on_page = addition.page and addition.bbox and addition.bbox.width > 0 and addition.bbox.height > 0
    if addition.kind == Kind.RESULT and not addition.secondary and not (on_page if pages else addition.context.strip()):
        raise DecisionError("A value needs its anchor: a box on a page, or without pages its caption or sentence.")


def _added_earlier(store: Store, candidate: Candidate) -> Standing | None:
    """The same result as it was added by hand to the latest earlier edition that has it, if there is just one."""
    edition = store.editions.get(candidate.sha256)
    editions = store.editions.of_document(edition.document)[: edition.number - 1] if edition else []
    for earlier in reversed([each for each in editions if each.counts]):
        added = Selection(edition=earlier.sha256, origin=Origin.REVIEWER, once_verified=True, superseded=True)
        same = [
            value.standing
            for value in store.values.select(added)
            if (value.candidate.model_id, series_of(value.candidate)) == (candidate.model_id, series_of(candidate))
        ]
        if same:
            return same[0] if len(same) == 1 else None
    return None


def _decision(
    candidate: Candidate,
    before: Value | None,
    replaced: Standing | None,
    request: Request,
    at: datetime,
    *,
    second_reviewer: bool,
) -> Decision:
    offered = Standing(status=Status.UNVERIFIED, value=candidate, reading=None, added_by=request.reviewer)
    signed = {"reviewer": request.reviewer, "at": at, "reason": request.reason}
    value = Value(decision=Value().next_decision(Action.ADD, offered, **signed))
    standing = rules.approved(value, candidate, replaced)
    if second_reviewer:
        standing = rules.seconded(value, standing, request.reviewer)
    return (before or Value()).next_decision(Action.ADD, standing, **signed)
