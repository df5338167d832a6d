"""The line of a table's headers that names the models, chosen by scoring each line against having none."""

from extract.domain.vocabulary import Vocabulary
from extract.interpret.hypotheses import Ranking, share
from extract.interpret.tables.header_lines import HeaderLine, HeaderLines, PlacedHeader
from extract.interpret.tables.model_headers import HeaderKind, ModelHeaders
from extract.interpret.weights import ModelLineWeight as Weight


class ModelLine:
    def __init__(self, lines: HeaderLines, headers: ModelHeaders, vocabulary: Vocabulary) -> None:
        self._lines, self._headers, self._words = lines, headers, vocabulary
        scores: dict[HeaderLine | None, float] = {None: Weight.NO_LINE}
        scores |= {line: score for line in lines.cells if (score := self._score(line)) > 0}
        ranking = Ranking(scores)
        self.best = ranking.best
        """None where the whole table is of one model, which is named outside it."""
        self.leads = ranking.leads(Weight.MARGIN, unless=self._agrees)

    def is_titled(self, line: HeaderLine) -> bool:
        return self._words.model_headers.make_up(self._lines.title(line).partition("(")[0])

    def may_be_methods(self, line: HeaderLine) -> bool:
        """Whether its title also suits ways of using or training one model."""
        return self._words.method_headers.search(self._lines.title(line)) is not None

    def is_under_test(self, header: PlacedHeader) -> bool:
        """Whether the header names a model, and no attacker or judge."""
        return self._headers.kind(header.text) is HeaderKind.MODEL and not self._is_assisting(header.line)

    def _is_assisting(self, line: HeaderLine) -> bool:
        return self._words.assisting_models.search(self._lines.title(line)) is not None

    def _score(self, line: HeaderLine) -> float:
        words, title, across = self._words, self._lines.title(line), line.axis == "column"
        aside = (HeaderKind.NO_MODEL,) if across else (HeaderKind.NO_MODEL, HeaderKind.DEPENDENT)
        kinds = [kind for text in self._lines.texts(line) if (kind := self._headers.kind(text)) not in aside]
        named = HeaderKind.MODEL in kinds
        evidence = (
            (Weight.ANY_NAMED, named),
            (Weight.SHARE_NAMED, named * share(kinds, HeaderKind.MODEL, HeaderKind.PEOPLE)),
            (Weight.SHARE_SHAPED, (across and len(kinds) > 1) * share(kinds, HeaderKind.SHAPED)),
            (Weight.SHARE_SIZES, share(kinds, HeaderKind.SIZE)),
            (Weight.SHARE_SAFEGUARDS, (line.number >= 0) * share(kinds, HeaderKind.SAFEGUARD)),
            (Weight.TITLED, self.is_titled(line)),
            (Weight.TITLED_AS_ASSISTING, self._is_assisting(line)),
            (Weight.TITLED_OTHERWISE, words.evaluation_headers.make_up(title) or words.category_headers.make_up(title)),
        )
        return sum(weight * amount for weight, amount in evidence)

    def _agrees(self, rival: HeaderLine | None) -> bool:
        """Whether a rival line only groups the models or gives their sizes, so that no value has two."""
        if not (rival and self.best and rival.axis == self.best.axis):
            return False
        named = ({header.line for header in its if self.is_under_test(header)} for its in self._lines.over.values())
        apart = not any({rival, self.best} <= lines for lines in named)
        return apart or self._lines.groups(rival, self.best) or self._lines.groups(self.best, rival)
