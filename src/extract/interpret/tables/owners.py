"""Whose results a table holds: each value's model and baseline, with the words that they rest on."""

from functools import cache, cached_property
from typing import NamedTuple

from extract.domain.basis import Basis, Where
from extract.domain.names import is_coined, name_key, tokens
from extract.interpret.reading import Surroundings
from extract.interpret.scope import Scope
from extract.interpret.tables.header_lines import HeaderLine, HeaderLines, PlacedHeader
from extract.interpret.tables.model_headers import HeaderKind, ModelHeaders, NamedModel
from extract.interpret.tables.model_line import ModelLine

_MOST_OTHERS = 3


class Whose(NamedTuple):
    named: NamedModel
    basis: Basis | None
    others: tuple[str, ...] = ()
    """Whose the value might be instead, where the basis proves nothing."""


class TableOwners:
    def __init__(self, lines: HeaderLines, around: Surroundings, scope: Scope) -> None:
        self._lines, self._around, self._scope, self._words = lines, around, scope, scope.vocabulary
        self._headers, self._on_axis = ModelHeaders(scope), cache(self._read_axis)
        self._models = ModelLine(lines, self._headers, scope.vocabulary)
        self.line, self.leads = self._models.best, self._models.leads

    def whose(self, headers: list[PlacedHeader]) -> tuple[Whose, list[PlacedHeader]]:
        """The model and baseline of a value, and those of its headers that name neither."""
        versus = next((header for header in headers if self._headers.is_baseline(header.text)), None)
        axis = self.line.axis if self.line else None
        whose, used = self._on_axis(tuple(each for each in headers if each is not versus and each.line.axis == axis))
        if versus:
            whose = whose._replace(named=whose.named._replace(baseline=self._headers.split(versus.text).baseline))
        return whose, [header for header in headers if header is not versus and header not in used]

    def _read_axis(self, headers: tuple[PlacedHeader, ...]) -> tuple[Whose, list[PlacedHeader]]:
        """The model that a value's headers on the models' axis name, and those of them that went into the name."""
        own = next((header for header in headers if header.line == self.line), None)
        named = [header for header in headers if self._models.is_under_test(header)]
        inner = [header for header in named if not own or self._lines.groups(own.line, header.line)]
        chosen = inner[-1] if inner else own if own in named or not named else named[-1]
        if not chosen:
            return self._outside, []
        whose, used = self._of_header(chosen), [chosen]
        for header in headers[headers.index(chosen) + 1 :]:
            is_a_rank = header.text.isdigit() and self._words.not_results.make_up(self._lines.title(header.line))
            if whose.named.model and not is_a_rank and self._headers.goes_on_with(whose.named.model, header.text):
                whose = whose._replace(named=whose.named._replace(model=f"{whose.named.model} {header.text}"))
                used.append(header)
        own_words = set(tokens(whose.named.model or ""))  # as "Gemini" over "1.5 Pro"
        return whose, used + [each for each in headers if tokens(each.text) and own_words.issuperset(tokens(each.text))]

    def _of_header(self, header: PlacedHeader) -> Whose:
        """Where one header of a line is a model, each of the others must be one, or be known not to be."""
        text, place, kind = header.text, header.line.axis, self._headers.kind(header.text)
        if kind is HeaderKind.DEPENDENT:
            return self._of_dependent(header)
        if kind is HeaderKind.NO_MODEL:
            return self._guessed(NamedModel(self._outside.named.model, None, (text,)), text, place)
        named = self._headers.split(text)
        if kind is HeaderKind.SIZE:
            family = self._outside
            whole = named._replace(model=" ".join(filter(None, [family.named.model, named.model])))
            if self._named_in_caption == [family.named.model] or self._is_alone(self._around.caption):
                return Whose(whole, Basis.inferred(text, place, "a size of the one model that the table is about"))
            return self._guessed(whole, text, place)
        several = len(self._scope.names.named_in(text)) > 1 + bool(named.baseline)
        if not named.model or several or self._words.versus.search(named.model):
            return self._guessed(named, text, place)
        among_models = any(map(self._headers.is_plainly_a_model, self._lines.texts(header.line)))
        titled = self._models.is_titled(header.line) and (among_models or not self._models.may_be_methods(header.line))
        if self._headers.is_plainly_a_model(text) or titled:
            return Whose(named, Basis.said(text, place))
        if among_models and (kind in (HeaderKind.SHAPED, HeaderKind.PEOPLE) or is_coined(named.model)):
            return Whose(named, Basis.inferred(text, place, "a name in a line of models"))
        return self._guessed(named, text, place)

    def _of_dependent(self, header: PlacedHeader) -> Whose:
        cells = self._lines.cells[header.line]
        earlier = (PlacedHeader(header.line, cell) for cell in reversed(cells[: cells.index(header.cell)]))
        parent = next((each for each in earlier if self._headers.kind(each.text) is not HeaderKind.DEPENDENT), None)
        whose = self._of_header(parent) if parent else self._outside
        return whose._replace(named=self._headers.added_to(whose.named.model, header.text))

    def _guessed(self, named: NamedModel, words: str, place: Where) -> Whose:
        options = dict.fromkeys([*self._scope.names.named_in(words), *self._named_in_caption, *self._scope.subjects])
        others = tuple(name for name in options if name != named.model)[:_MOST_OTHERS]
        return Whose(named, Basis.inferred(words, place) if named.model else None, others)

    @cached_property
    def _named_in_caption(self) -> list[str]:
        """The models that the corner, or else the caption, names."""
        names = self._scope.names
        in_caption = dict.fromkeys(mention.name for mention in names.in_sentence(self._around.caption))
        return names.named_in(self._around.corner) or list(in_caption)

    @property
    def is_named_outside(self) -> bool:
        return bool(self._named_in_caption)

    @cached_property
    def _outside(self) -> Whose:
        """The model of a value whose headers name none: the caption's, or else the document's subject."""
        around, named = self._around, self._named_in_caption
        nearby = self._scope.names.named_in("".join(around.nearby[:1]))
        subjects = sorted(self._scope.subjects, key=lambda name: name not in nearby)
        model = next(iter(named or subjects or nearby), None)
        headers = [text for line in self._lines.cells for text in self._lines.texts(line)]
        guarded = self._words.safeguards.in_any([around.caption, around.corner, *headers])
        if not (self.line or guarded) and all(map(self._names_no_system, self._lines.cells)):
            if len(named) == 1 and not self._is_named_in_passing(named[0]):
                return Whose(NamedModel(model), Basis.said(named[0], "caption"))
            if model and self._is_alone(around.caption, *headers, *around.headings[-1:], *around.nearby[:1]):
                proof = "the document's one subject, and no other system is named near the table"
                return Whose(NamedModel(model), Basis.inferred(model, "title", proof))
        words = " ".join([*named, *nearby]) or model or ""
        return self._guessed(NamedModel(model), words, "caption" if named else "nearby")

    def _is_named_in_passing(self, model: str) -> bool:
        """Whether the caption names it as a means or a standard: "with Lumen Guard", "relative to Lumen 2"."""
        before, named, _ = self._around.caption.partition(f" {model}")
        return bool(named) and any(found.end() == len(before) for found in self._words.in_passing.find(before))

    def _is_alone(self, *texts: str) -> bool:
        """Whether the document has one subject, and these texts name no other model and no safeguard."""
        subjects = set(map(name_key, self._scope.subjects))
        named = {name_key(name) for text in texts for name in self._scope.names.named_in(text)}
        return len(subjects) == 1 and named <= subjects and not self._words.safeguards.in_any(texts)

    def _names_no_system(self, line: HeaderLine) -> bool:
        """Whether a line of headers is known to be something else: by its title, or by each of its headers."""
        words = self._words
        titles = (words.evaluation_headers, words.category_headers, words.assisting_models, words.metrics)
        known = (words.measures, words.behaviours, words.conditions, words.summaries, words.result_words, words.sampled)
        is_titled = any(each.search(self._lines.title(line)) for each in titles)
        return is_titled or all(any(each.search(text) for each in known) for text in self._lines.texts(line))
