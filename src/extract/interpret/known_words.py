"""The words that OCR may be believed to have read: those of the document's own text, and of the catalogue."""

from functools import cache, cached_property

from extract.catalogue.versions import model_key
from extract.domain.catalogue import Catalogue
from extract.domain.names import tokens
from extract.interpret.model_names import ModelNames
from extract.read.blocks import Contents, Figure, Grid
from extract.read.text import Text


class KnownWords:
    def __init__(self, contents: Contents, catalogue: Catalogue, names: ModelNames) -> None:
        self._contents, self._catalogue, self._names = contents, catalogue, names
        self.has_model = cache(self._has_model)

    def _has_model(self, name: str) -> bool:
        """Whether the catalogue or the text has this very name, or this name after its brand."""
        key = model_key(name)
        return key in self._models or (name[0].isalpha() and any(each.endswith(key) for each in self._models))

    def has_words(self, text: str) -> bool:
        """Whether the text is of known words alone. A number is known only within a metric or a condition."""
        words = self._catalogue.vocabulary
        rest = words.conditions.removed_from(words.measures.removed_from(text))
        return self._words.issuperset(tokens(rest))

    @cached_property
    def _texts(self) -> list[str]:
        texts: list[Text] = []
        for block in self._contents.blocks:
            if isinstance(block, Grid | Figure):
                texts += [block.caption.text] if block.caption else []
                texts += [cell.text for cell in block.cells] if isinstance(block, Grid) else []
            else:
                texts.append(block.text)
        return [" ".join(word.text for word in text.words if not word.doubt) for text in texts]

    @cached_property
    def _models(self) -> set[str]:
        printed = (name for text in self._texts for name in self._names.named_in(text))
        return set(map(model_key, (*printed, *(name for model in self._catalogue.models for name in model.names))))

    @cached_property
    def _words(self) -> frozenset[str]:
        listed = (name for evaluation in self._catalogue.evaluations for name in evaluation.names)
        return frozenset(tokens(" ".join((*self._texts, *listed))))
