"""The part of the catalogue from which values and editions derive their fields."""

from collections.abc import Iterable

from extract.domain.catalogue import Catalogue, Document, Evaluation, Model
from extract.domain.extraction import Facts
from extract.domain.names import tokens
from extract.domain.record import Record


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

    @classmethod
    def of(cls, catalogue: Catalogue) -> "CatalogueIndex":
        words = {word for model in catalogue.models for name in model.names for word in tokens(name)}
        return cls(
            evaluations={},
            models={},
            families=tuple(family.id for family in catalogue.families),
            siblings=tuple(sorted(filter(catalogue.vocabulary.siblings.make_up, words))),
            documents=catalogue.documents,
        ).with_entries((*catalogue.evaluations, *catalogue.models))

    def with_entries(self, entries: Iterable[Model | Evaluation]) -> "CatalogueIndex":
        """The index with those of these entries whose ids it lacks."""
        evaluations, models = dict(self.evaluations), dict(self.models)
        for entry in entries:
            if isinstance(entry, Model):
                models.setdefault(entry.id, entry.names)
            else:
                evaluations.setdefault(entry.id, (entry.benchmark, entry.family))
        return self.model_copy(update={"evaluations": evaluations, "models": models})

    def has(self, what: str, id_: str) -> bool:
        """Whether there is a "model", an "evaluation" or a "family" with this id."""
        return id_ in (self.models if what == "model" else self.evaluations if what == "evaluation" else self.families)

    def ids_changed_since(self, before: "CatalogueIndex") -> set[str]:
        changed = {
            *(self.evaluations.items() ^ before.evaluations.items()),
            *(self.models.items() ^ before.models.items()),
        }
        return {id_ for id_, _ in changed} | (set(self.models) if self.siblings != before.siblings else set())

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
