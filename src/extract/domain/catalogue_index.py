"""The part of the catalogue from which values and editions derive their fields."""

from collections.abc import Iterable
from functools import cached_property

from pydantic import Field

from extract.domain.candidate import Candidate, Kind
from extract.domain.catalogue import Catalogue, Document, Evaluation, Model
from extract.domain.extraction import Facts
from extract.domain.names import tokens
from extract.domain.record import Record
from extract.domain.series import NO_ALIASES, Aliases, SeriesKey, form_key

RULES = 3
"""Raise it when values derive something new from the index, so that existing databases derive it too."""
ANY_BASELINE = "a baseline"
"""Stands among the ids that a value cites for its baseline, which is known only by name."""


class CatalogueIndex(Record):
    """Small enough to be kept in the database, and to be read in every transaction that changes a value."""

    evaluations: dict[str, tuple[str | None, str | None]]
    """The benchmark and the family of each."""
    models: dict[str, tuple[str, ...]]
    """The names of each."""
    families: tuple[str, ...]
    siblings: tuple[str, ...]
    """The words that follow a subject's name in another model's name, such as "mini"."""
    documents: tuple[Document, ...]
    aliases: dict[str, Aliases] = Field(default_factory=dict)
    """By evaluation, where it has any."""
    rules: int = 0

    @classmethod
    def of(cls, catalogue: Catalogue) -> "CatalogueIndex":
        words = {word for model in catalogue.models for name in model.names for word in tokens(name)}
        return cls(
            evaluations={},
            models={},
            rules=RULES,
            families=tuple(family.id for family in catalogue.families),
            siblings=tuple(sorted(filter(catalogue.vocabulary.siblings.make_up, words))),
            documents=catalogue.documents,
        ).with_entries((*catalogue.evaluations, *catalogue.models))

    def with_entries(self, entries: Iterable[Model | Evaluation]) -> "CatalogueIndex":
        """The index with those of these entries whose ids it lacks."""
        evaluations, models, aliases = dict(self.evaluations), dict(self.models), dict(self.aliases)
        for entry in entries:
            if isinstance(entry, Model):
                models.setdefault(entry.id, entry.names)
            elif entry.id not in evaluations:
                evaluations[entry.id] = (entry.benchmark, entry.family)
                if (its := Aliases.of(entry)) != NO_ALIASES:
                    aliases[entry.id] = its
        return self.model_copy(update={"evaluations": evaluations, "models": models, "aliases": aliases})

    def aliases_of(self, evaluation: str | None) -> Aliases:
        return self.aliases.get(evaluation or "", NO_ALIASES)

    def series_key(self, value: Candidate, developer: str | None) -> SeriesKey:
        baseline = value.baseline and self._first_names.get(form_key(value.baseline), value.baseline)
        return SeriesKey.of(value, developer, self.aliases_of(value.evaluation), baseline)

    def in_series(self, candidates: Iterable[Candidate], developer: str | None) -> list[Candidate]:
        """The candidates of a document of this developer's, with the results' series ids."""
        return [
            each.model_copy(update={"series": self.series_key(each, developer).id})
            if each.kind == Kind.RESULT
            else each
            for each in candidates
        ]

    @cached_property
    def _first_names(self) -> dict[str, str]:
        return {form_key(name): names[0] for names in reversed(self.models.values()) for name in names}

    def has(self, what: str, id_: str) -> bool:
        """Whether there is a "model", an "evaluation" or a "family" with this id."""
        return id_ in (self.models if what == "model" else self.evaluations if what == "evaluation" else self.families)

    def ids_changed_since(self, before: "CatalogueIndex") -> set[str]:
        changed = {
            *(self.evaluations.items() ^ before.evaluations.items()),
            *(self.models.items() ^ before.models.items()),
        }
        ids = {id_ for id_, _ in changed} | (set(self.models) if self.siblings != before.siblings else set())
        ids |= {id_ for id_ in self.evaluations if self.aliases_of(id_) != before.aliases_of(id_)}
        return ids | ({ANY_BASELINE} if self.models != before.models else set())

    def is_restated(self, model_id: str, facts: Facts) -> bool | None:
        """False for a model that the document is about, True for its developer's others, and None for a rival's."""
        if model_id.partition("/")[0] != facts.developer:
            return None
        names = self.models.get(model_id) or (model_id.partition("/")[2],)
        return not any(self._is_subject(tokens(name), tokens(subject)) for name in names for subject in facts.subjects)

    def _is_subject(self, name: tuple[str, ...], subject: tuple[str, ...]) -> bool:
        """The same words, a mode or snapshot of the subject, or the subject without its first words."""
        if set(name) == set(subject):
            return True
        if name[: len(subject)] == subject:
            return name[len(subject)] not in self.siblings
        return len(name) > 1 and subject[-len(name) :] == name
