"""The candidates, under every name by which a curator might know them."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache

from extract.catalogue.similarity import Likeness, likeness, words
from extract.domain.candidate import Kind
from extract.domain.catalogue import Benchmark, Catalogue, Evaluation
from extract.domain.flags import Flag
from extract.domain.selection import Selection
from extract.domain.value import Row
from extract.store.workspace import Workspace
from extract.worksheets.document_names import DocumentNames
from extract.worksheets.evaluation_wordings import is_captioned, is_split_otherwise

Names = frozenset[str]
Fit = tuple[Likeness, Likeness, Row]
"""How surely a value is of a model, and of an evaluation."""

RESULTS = Selection(kind=Kind.RESULT, repeats=False)
_FILLER = re.compile(r"\s(?:evaluation|eval|benchmark|test)s?$", re.IGNORECASE)


class CandidateIndex:
    def __init__(self, rows: Sequence[Row], catalogue: Catalogue, documents: DocumentNames) -> None:
        self.rows, self.documents = rows, documents.called
        self._models = {each.id: each.names for each in catalogue.models}
        tests: list[Evaluation | Benchmark] = [*catalogue.evaluations, *catalogue.benchmarks]
        self._tests = {each.id: (each.name, *each.aliases) for each in tests}
        self._parts = {each.id: frozenset(each.parts) for each in tests}
        makers = [name for each in catalogue.developers for name in (each.id, each.name)]
        self._makers = frozenset(word for name in makers for word in words(name))
        self._lines = self._makers | {word for each in catalogue.model_families for word in words(each.name)}
        self._by_model: defaultdict[Names, list[Row]] = defaultdict(list)
        for row in rows:
            self._by_model[self._model_names(row)].append(row)
        self._evaluation_names = {row.id: self._names_of_evaluation(row) for row in rows}
        self._of_table: defaultdict[str | None, set[str | None]] = defaultdict(set)
        self._documents_of: defaultdict[Names, set[str]] = defaultdict(set)
        for row in rows:
            self._of_table[row.table].add(row.evaluation or row.evaluation_label)
            self._documents_of[self._evaluation_names[row.id]].add(row.document)
        self._documents_naming = cache(self._documents_with)
        self._all_evaluations = frozenset().union(*self._evaluation_names.values(), *self._parts.values())
        self.of_model, self._alike = cache(self._of_model), cache(self._all_alike)
        self._evaluation_likeness = cache(self._likeness_of_evaluation)

    def is_model(self, name: str) -> bool:
        return bool(self.of_model(name))

    def is_evaluation(self, name: str) -> bool:
        return bool(self._evaluation_likeness(name, self._all_evaluations))

    def is_entry_of(self, name: str, row: Row) -> bool:
        """Whether the name is surely that of the entry that the row has, or would be given as printed."""
        listed = (*self._tests.get(row.evaluation or "", ()), *self._parts_named(row))
        entry = _names(row.evaluation, *listed) if row.evaluation else _names(row.evaluation_label)
        return self._evaluation_likeness(name, entry) == Likeness.SURE

    def _of_model(self, name: str) -> list[tuple[Likeness, Row]]:
        alike = ((likeness(name, names, self._lines), rows) for names, rows in self._by_model.items())
        return [(level, row) for level, rows in alike if level for row in rows]

    def _all_alike(self, model: str, evaluation: str) -> list[Fit]:
        return [(level, self._of_evaluation(evaluation, row), row) for level, row in self.of_model(model)]

    def fitting(self, model: str, evaluation: str, details: str = "", documents: Collection[str] = ()) -> list[Fit]:
        """The candidates that may be of this model and this evaluation, with how sure each of the two is.

        A caption counts only in a document that has no evaluation of that very name. `details` are the labels.
        """
        alike = [each for each in self._alike(model, evaluation) if not documents or each[2].document in documents]
        named = self._documents_naming(evaluation)
        for place, (level, _, row) in enumerate(alike):
            if self._is_worded_otherwise(evaluation, details, row, by_caption=row.document not in named):
                alike[place] = level, Likeness.SURE, row
        return [each for each in alike if each[1]]

    def _is_worded_otherwise(self, name: str, details: str, row: Row, *, by_caption: bool) -> bool:
        if is_split_otherwise(name, details, self._evaluation_names[row.id], row):
            return True
        # A caption speaks for a value only if its whole table is of one evaluation, or the row names its part.
        part = (row.evaluation_label or "").rpartition(":")[2]
        is_whole = len(self._of_table[row.table]) == 1 or set(words(part)) <= set(words(details))
        return by_caption and bool(row.table) and is_whole and is_captioned(name, row)

    def _documents_with(self, name: str) -> set[str]:
        sure = (
            its for names, its in self._documents_of.items() if self._evaluation_likeness(name, names) == Likeness.SURE
        )
        return set().union(*sure)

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

    def _model_names(self, row: Row) -> Names:
        return _names(row.model, row.model_id, *self._models.get(row.model_id or "", ()))

    def _names_of_evaluation(self, row: Row) -> Names:
        listed = (*self._tests.get(row.evaluation or "", ()), *self._tests.get(row.benchmark or "", ()))
        return _names(row.evaluation, row.evaluation_label, *listed, *self._parts_named(row))

    def _parts_named(self, row: Row) -> list[str]:
        """The parts of its evaluation that the row's own labels name. Another part's name is not one of its names."""
        parts = self._parts.get(row.evaluation or row.benchmark or "", ())
        labels = _names(row.evaluation_label, row.category, *row.labels)
        return [part for part in parts if likeness(part, labels) == Likeness.SURE]


def index_of(workspace: Workspace, selection: Selection) -> CandidateIndex:
    """An index of the selected values that have an anchor."""
    catalogue = workspace.catalogue()
    with workspace.open() as store:
        rows, editions, fetches = store.rows(selection), store.editions.all(), store.editions.fetches()
    anchored = [row for row in rows if Flag.NO_ANCHOR not in row.flags]
    return CandidateIndex(anchored, catalogue, DocumentNames(editions, fetches, catalogue))


def _names(*names: str | None) -> Names:
    return frozenset(filter(None, names))
