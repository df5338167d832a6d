"""Tying a value to the catalogue's model and evaluation. Only here, on a reviewer's word, are new ones made."""

from collections.abc import Collection, Iterable
from datetime import datetime
from functools import cached_property
from typing import TypeVar

from extract.catalogue.search import evaluations_of
from extract.domain.candidate import Candidate, Kind
from extract.domain.catalogue import Catalogue, Evaluation, Model
from extract.domain.catalogue_index import CatalogueIndex
from extract.domain.decision import Amendment, NewEvaluation, NewModel
from extract.domain.edition import UNKNOWN
from extract.domain.errors import DecisionError
from extract.domain.extraction import Facts
from extract.domain.name_overrides import entry_of, name_keys, ties_to
from extract.domain.names import name_key, slug, tokens
from extract.domain.notes import Name
from extract.review.decisions.request import Edits, Request

Entry = TypeVar("Entry", Model, Evaluation)


def unmatched(candidate: Candidate) -> list[Name]:
    """Which of model and evaluation the candidate needs from the catalogue, and lacks."""
    needed: dict[Kind, tuple[Name, ...]] = {Kind.RESULT: ("model", "evaluation"), Kind.TEST_CHANGE: ("evaluation",)}
    return [what for what in needed.get(candidate.kind, ()) if not entry_of(candidate, what)]


class Namer:
    """Serves one request, and collects the entries that it adds to the catalogue."""

    def __init__(self, catalogue: Catalogue, request: Request, at: datetime) -> None:
        self.amendments: list[Amendment] = []
        self._catalogue, self._request, self._at = catalogue, request, at
        self._models = {model.id: model for model in catalogue.models}
        self._evaluations = {evaluation.id: evaluation for evaluation in catalogue.evaluations}

    @cached_property
    def _index(self) -> CatalogueIndex:
        return CatalogueIndex.of(self._catalogue)

    def named(self, candidate: Candidate, facts: Facts, edits: Edits) -> Candidate:
        """The candidate with its model and evaluation resolved to catalogue entries."""
        if candidate.kind == Kind.CHART:
            return candidate
        edits = edits if candidate.kind == Kind.RESULT else edits.model_copy(update={"model": None})
        return self.renamed(candidate, facts, edits, ("model", "evaluation")).model_copy(update={"new_names": ()})

    def renamed(self, candidate: Candidate, facts: Facts, edits: Edits, as_printed: Collection[Name] = ()) -> Candidate:
        """The candidate with the names that the reviewer gives or takes as printed, and any other left as it is."""
        printed = [what for what in unmatched(candidate) if what in as_printed]
        if edits.evaluation or "evaluation" in printed:
            candidate = self._with_evaluation(candidate, facts.developer or UNKNOWN, edits.evaluation)
        if edits.model or "model" in printed:
            candidate = self._with_model(candidate, facts, edits.model)
        return candidate.model_copy(update={"new_names": tuple(n for n in candidate.new_names if n not in printed)})

    def entry(self, what: Name, named: Candidate) -> Model | Evaluation:
        return self._models[named.model_id or ""] if what == "model" else self._evaluations[named.evaluation or ""]

    def _with_evaluation(self, candidate: Candidate, developer: str, given: str | None) -> Candidate:
        name = given or candidate.evaluation_label or candidate.benchmark or ""
        own = [evaluation for evaluation in self._evaluations.values() if evaluation.developer == developer]
        entry = self._evaluations.get(name) or _called(name, own)
        if not entry:
            self._check_may_add(candidate, "evaluation", name)
            entry = self._add_evaluation(self._new_evaluation(candidate, name, developer, as_printed=not given))
        return candidate.model_copy(update=ties_to(entry))

    def _new_evaluation(self, candidate: Candidate, name: str, developer: str, *, as_printed: bool) -> Evaluation:
        benchmark = next((each for each in self._catalogue.benchmarks if each.id == candidate.benchmark), None)
        if benchmark and as_printed:
            return benchmark.as_run_by(developer)
        if public := next((each for each in evaluations_of(developer, self._catalogue) if each.id == name), None):
            return public
        family = self._request.family
        if family and family not in {each.id for each in self._catalogue.families}:
            raise DecisionError(f'The catalogue has no family "{family}".')
        return Evaluation(id=f"{developer}/{slug(name)}", name=name, family=family or candidate.family)

    def _add_evaluation(self, entry: Evaluation) -> Evaluation:
        if entry.id not in self._evaluations:
            self.amendments.append(NewEvaluation(reviewer=self._request.reviewer, at=self._at, entry=entry))
        return self._evaluations.setdefault(entry.id, entry)

    def _with_model(self, candidate: Candidate, facts: Facts, given: str | None) -> Candidate:
        name = given or candidate.model or ""
        is_printed = not candidate.model_id and name_key(name) == name_key(candidate.model or "")
        developer = self._maker(None if is_printed else given, candidate, facts)
        scope = [model for model in self._models.values() if given or model.developer == developer]
        entry = self._models.get(name) or _called(name, scope)
        if not entry:
            self._check_may_add(candidate, "model", name)
            entry = self._add_model(Model(id=f"{developer}/{slug(name)}", name=name))
        ties: dict[str, object] = {**ties_to(entry)}
        if given and entry.id != candidate.model_id:
            restated = self._index.with_entries([entry]).is_restated(entry.id, facts)
            ties |= {"model": entry.name, "other_models": (), "restated": restated}
        return candidate.model_copy(update=ties)

    def _maker(self, name: str | None, candidate: Candidate, facts: Facts) -> str:
        """A model's developer. For a typed name, whoever has such a model family, or else the publisher."""
        if not name:
            return candidate.model_developer or (candidate.restated is not None and facts.developer) or UNKNOWN
        families = self._catalogue.model_families
        makers = (each.developer for each in families if tokens(name)[:1] in map(tokens, each.stems))
        return next(makers, facts.developer or UNKNOWN)

    def _add_model(self, entry: Model) -> Model:
        if entry.id not in self._models:
            self.amendments.append(NewModel(reviewer=self._request.reviewer, at=self._at, entry=entry))
        return self._models.setdefault(entry.id, entry)

    def _check_may_add(self, candidate: Candidate, what: str, name: str) -> None:
        which = candidate.id or candidate.printed
        if not slug(name):
            raise DecisionError(f"{which} names no {what}.", f"Say which it is with --{what}.")
        if not (self._request.accept_names or what in self._request.new_names):
            close = [each.evaluation for each in candidate.suggestions if what == "evaluation"]
            hint = f" (closest: {', '.join(close)})" if close else ""
            raise DecisionError(
                f'{which}: the catalogue has no {what} "{name}".',
                f"Name one that it has with --{what} ID{hint}, or add this one with --accept-names.",
            )


def _called(name: str, entries: Iterable[Entry]) -> Entry | None:
    """The one entry that has exactly this name or alias."""
    found = [entry for entry in entries if name_key(name) in name_keys(entry)]
    return found[0] if len(found) == 1 else None
