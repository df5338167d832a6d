"""Which model of the catalogue a printed name is, who made it, and whether the document is about it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from extract.catalogue.versions import model_key
from extract.domain.catalogue import Catalogue
from extract.domain.names import name_key, tokens
from extract.domain.vocabulary import Phrases
from extract.interpret.document import Interpretation


class Identity(NamedTuple):
    id: str | None = None
    developer: str | None = None
    restated: bool | None = None


class ModelMatcher:
    """Names match whatever their case and punctuation, but never with another version or variant."""

    def __init__(self, catalogue: Catalogue, interpretation: Interpretation) -> None:
        self._ids = {model_key(name): model.id for model in catalogue.models for name in model.names}
        self._facts, self._names = interpretation.facts, interpretation.names
        self._introduced = f" {name_key(interpretation.opening)} {name_key(interpretation.headings)} "
        self._words = catalogue.vocabulary
        own = [developer for developer in catalogue.developers if developer.id == self._facts.developer]
        self._developer_names = Phrases(name for developer in own for name in (developer.name, *developer.aliases))
        self.identify = cache(self._identify)

    def _identify(self, name: str | None) -> Identity:
        if not name:
            return Identity()
        developer, subjects = self._facts.developer, self._facts.subjects
        model_id = self._ids.get(model_key(name))
        maker = model_id.partition("/")[0] if model_id else self._names.maker(name)
        # "Meta AI" is the subject as it is deployed, and "Input filter" a part of that.
        product = not maker and (self._developer_names.search(name) or self._words.safeguards.search(name))
        if product or any(self._is_subject(name, model_id, subject) for subject in subjects):
            return Identity(model_id, developer, restated=False)
        if maker and maker in {developer, *map(self._names.maker, subjects)}:
            made_here = " + " in name  # an earlier model with something added is a new one
            return Identity(model_id, developer, restated=not made_here)
        return Identity(model_id, maker)

    def _is_subject(self, name: str, model_id: str | None, subject: str) -> bool:
        """Whether it is the subject under any name, a size, snapshot or mode of it, or a sibling that comes with it."""
        if model_id and model_id == self._ids.get(model_key(subject)):
            return True
        own, its = tokens(name), tokens(subject)
        added, dropped = [word for word in own if word not in its], [word for word in its if word not in own]
        if not self._without_modes(dropped):
            sibling = (dropped and added) or (model_id and self._words.siblings.in_any(added))
            return not sibling or f" {name_key(name)} " in self._introduced
        bare = self._without_modes(own)
        return len(bare) > 1 and list(its[-len(bare) :]) == bare

    def _without_modes(self, words: Sequence[str]) -> list[str]:
        return [word for word in words if not self._words.conditions.make_up(word)]
