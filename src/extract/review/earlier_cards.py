"""A card checked against the ledger: the verified values that it restates, and the evaluations that it lacks."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from extract.domain.candidate import Kind
from extract.domain.catalogue import Catalogue
from extract.domain.catalogue_index import CatalogueIndex
from extract.domain.decision import amended
from extract.domain.edition import Edition
from extract.domain.plurals import counted
from extract.domain.value import Row, Value
from extract.review.explanations import Explanations
from extract.review.series import RESULTS, Closeness, agreement, is_measured, is_telling
from extract.review.timeline import omissions, timeline_ahead
from extract.store.store import Store

_VERIFIED = RESULTS.model_copy(update={"once_verified": True})
_VERDICTS = {Closeness.SAME: "agrees", Closeness.ROUNDED: "agrees within rounding", Closeness.DIFFERS: "differs"}


@dataclass(frozen=True)
class RestatedValue:
    """A value, and what another card's verified value says of the same model and series."""

    value: Row
    verified: Row
    """From the model's own card, or else the earliest."""
    evidence: str | None = None
    """What the agreeing numbers of this model in its table speak for."""
    test_changes: tuple[Row, ...] = ()
    explanation: str | None = None
    """The later card's reason for a number that differs. `explained` looks for it."""

    @property
    def differs(self) -> bool:
        return agreement(self.value, self.verified) == Closeness.DIFFERS

    @property
    def verdict(self) -> str:
        return _VERDICTS[agreement(self.value, self.verified)]


@dataclass(frozen=True)
class MissingEvaluation:
    """A tracked evaluation that the predecessor's card has verified values of, and this card lacks."""

    evaluation: str
    name: str
    family: str | None
    predecessor: str
    """The earlier model's name."""
    values: tuple[Row, ...]
    """From the earlier card."""


def restated_values(store: Store, values: Iterable[Value]) -> dict[str, RestatedValue]:
    """By id, those of the printed values whose model and series have a verified value in another document."""
    wanted = [value for value in values if value.series and value.shown.model_id and not is_measured(value.shown)]
    among = tuple({(value.shown.model_id or "", value.series or "") for value in wanted})
    verified = defaultdict(list)
    for id_, sha256, model, series in (
        store.values.series_of(_VERIFIED.model_copy(update={"models_and_series": among})) if among else ()
    ):
        verified[model, series].append((sha256, id_))
    if not verified:
        return {}
    editions, index = {edition.sha256: edition for edition in store.editions.all()}, store.entries.index()
    rows = [Row.of(value, editions[value.candidate.sha256]) for value in wanted]
    ids = {row.id: _of_first_card(row, verified[row.model_id or "", row.series or ""], editions, index) for row in rows}
    loaded = store.values.by_id({id_ for its in ids.values() for id_ in its})
    others = {id_: Row.of(value, editions[value.candidate.sha256]) for id_, value in loaded.items()}
    # Where one card prints the result twice, the closer number stands for it.
    found = [
        RestatedValue(row, min(map(others.__getitem__, its), key=partial(agreement, row)))
        for row in rows
        if (its := ids[row.id])
    ]
    may_explain = RESULTS.model_copy(update={"kind": Kind.TEST_CHANGE})
    changes = tuple(store.rows(may_explain)) if any(each.differs for each in found) else ()
    return {each.value.id: replace(each, evidence=_evidence(each, found), test_changes=changes) for each in found}


def explained(restated: Mapping[str, RestatedValue], explanations: Explanations) -> dict[str, RestatedValue]:
    """The same, with the cards' explanations. It reads the archive, so close the store first."""

    def reason(each: RestatedValue) -> str | None:
        later = max(each.value, each.verified, key=lambda row: (bool(row.restated), row.published or ""))
        return explanations.of(later, each.test_changes) if each.differs else None

    return {id_: replace(each, explanation=reason(each)) for id_, each in restated.items()}


def missing_evaluations(store: Store, curated: Catalogue, edition: Edition) -> list[MissingEvaluation]:
    """What to look for before signing the edition off. A candidate that is not rejected counts as reported."""
    catalogue = amended(curated, store.amendments())
    tracked = _VERIFIED.model_copy(update={"without_families": curated.untracked_families})
    earlier, has = map(store.reports.evaluations_reported, (tracked, RESULTS))
    names = {evaluation.id: evaluation.name for evaluation in catalogue.evaluations}
    timeline, found = timeline_ahead(store, catalogue, edition), []
    for each in omissions(edition.document, timeline, earlier, has.get(edition.document, ())):
        its = tracked.model_copy(update={"document": each.earlier_card, "evaluation_id": each.evaluation})
        rows, name = tuple(store.rows(its)), names.get(each.evaluation, each.evaluation)
        found.append(MissingEvaluation(each.evaluation, name, rows[0].family, each.predecessor.name, rows))
    return found


def _of_first_card(
    row: Row, verified: Sequence[tuple[str, str]], editions: Mapping[str, Edition], index: CatalogueIndex | None
) -> list[str]:
    """Of these editions and ids, the ids in the model's own card, or else in the earliest other one."""

    def rank(edition: Edition) -> tuple[bool, str, str]:
        is_own = index and index.is_restated(row.model_id or "", edition.facts) is False
        return not is_own, edition.facts.published or "", edition.document

    cards = (editions[sha256] for sha256, _ in verified if editions[sha256].document != row.document)
    first = min(cards, key=rank, default=None)
    return [id_ for sha256, id_ in verified if first and sha256 == first.sha256]


def _evidence(one: RestatedValue, found: Iterable[RestatedValue]) -> str | None:
    """None if only numbers like 0 and 100% agree, which may be chance."""
    place = one.value.table or one.value.id, one.value.model_id
    column = [each for each in found if (each.value.table or each.value.id, each.value.model_id) == place]
    agreeing = [each for each in column if not each.differs]
    if not any(is_telling(each.value) for each in agreeing):
        return None
    restated = counted(len(column), "restated number")
    return f"{len(agreeing)} of {restated} of {one.value.model} here as verified: evidence for the model and series."
