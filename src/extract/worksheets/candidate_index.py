"""The candidates, under every name by which a curator might know them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from extract.catalogue.similarity import Likeness, likeness, words
from extract.domain.catalogue import Catalogue
from extract.domain.value import Row

Names = frozenset[str]

_FILLER = re.compile(r"\s(?:evaluation|eval|benchmark|test)s?$", re.IGNORECASE)


class CandidateIndex:
    def __init__(self, rows: Sequence[Row], catalogue: Catalogue) -> None:
        self.rows = rows
        self._models = {each.id: each.names for each in catalogue.models}
        self._tests = {each.id: each.names for each in catalogue.evaluations}
        self._tests |= {each.id: (each.name, *each.aliases, *each.parts) for each in catalogue.benchmarks}
        self._addresses = {each.id: each.addresses for each in catalogue.documents}
        self._titles = {row.document: row.title or "" for row in rows}
        makers = [name for each in catalogue.developers for name in (each.id, each.name)]
        self._makers = frozenset(word for name in makers for word in words(name))
        self._lines = self._makers | {word for each in catalogue.model_families for word in words(each.name)}
        self._by_model: defaultdict[Names, list[Row]] = defaultdict(list)
        for row in rows:
            self._by_model[self._model_names(row)].append(row)
        self._evaluation_names = {row.id: self._names_of_evaluation(row) for row in rows}
        self._all_evaluations = frozenset().union(*self._evaluation_names.values())
        self.of_model, self.documents = cache(self._of_model), cache(self._documents)
        self.fitting = cache(self._fitting)
        self._evaluation_likeness = cache(self._likeness_of_evaluation)

    def is_model(self, name: str) -> bool:
        return bool(self.of_model(name))

    def is_evaluation(self, name: str) -> bool:
        return bool(self._evaluation_likeness(name, self._all_evaluations))

    def _of_model(self, name: str) -> list[tuple[Likeness, Row]]:
        alike = ((likeness(name, names, self._lines), rows) for names, rows in self._by_model.items())
        return [(level, row) for level, rows in alike if level for row in rows]

    def _fitting(self, model: str, evaluation: str) -> list[tuple[Likeness, Likeness, Row]]:
        """The candidates that may be of this model and this evaluation, with how sure each of the two is."""
        alike = ((level, self._of_evaluation(evaluation, row), row) for level, row in self.of_model(model))
        return [each for each in alike if each[1]]

    def _of_evaluation(self, name: str, row: Row) -> Likeness:
        """How surely a name is the row's evaluation, perhaps with its label ("StrongReject: violence") or just that."""
        names = self._evaluation_names[row.id]
        level = self._evaluation_likeness(name, names)
        if level == Likeness.SURE:
            return level
        labelled = (f"{each} {label}" for each in names for label in (*row.labels, " ".join(row.labels)))
        if level and likeness(name, labelled) == Likeness.SURE:
            return Likeness.SURE
        return max(level, Likeness.DOUBTFUL if likeness(name, row.labels) == Likeness.SURE else Likeness.NONE)

    def _likeness_of_evaluation(self, name: str, ours: Names) -> Likeness:
        return max(likeness(each, ours, self._makers) for each in (name, _FILLER.sub("", name)))

    def _documents(self, name: str) -> dict[str, Likeness]:
        """By id, the documents that a cell may mean."""
        alike = {
            id_: Likeness.SURE if name in self._addresses.get(id_, ()) else likeness(name, _titles(id_, title))
            for id_, title in self._titles.items()
        }
        return {id_: level for id_, level in alike.items() if level}

    def _model_names(self, row: Row) -> Names:
        return _names(row.model, row.model_id, *self._models.get(row.model_id or "", ()))

    def _names_of_evaluation(self, row: Row) -> Names:
        listed = (*self._tests.get(row.evaluation or "", ()), *self._tests.get(row.benchmark or "", ()))
        return _names(row.evaluation, row.evaluation_label, *listed)


def _titles(id_: str, title: str) -> Iterable[str]:
    name = id_.partition("/")[2]
    return id_, title, name, *(f"{name} {kind}" for kind in ("card", "system card", "model card", "pdf"))


def _names(*names: str | None) -> Names:
    return frozenset(filter(None, names))
