"""Which model of the catalogue a printed name is, who made it, and whether the document is about it."""

from functools import cache
from typing import NamedTuple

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
        self._ids = {_key(name): model.id for model in catalogue.models for name in model.names}
        self._facts, self._names = interpretation.facts, interpretation.names
        self._opening = f"{name_key(interpretation.opening)} "
        self._siblings = catalogue.vocabulary.siblings
        own = [developer for developer in catalogue.developers if developer.id == self._facts.developer]
        self._developer_names = Phrases(name for developer in own for name in (developer.name, *developer.aliases))
        self.identify = cache(self._identify)

    def _identify(self, name: str | None) -> Identity:
        if not name:
            return Identity()
        developer, subjects = self._facts.developer, self._facts.subjects
        model_id = self._ids.get(_key(name))
        maker = model_id.partition("/")[0] if model_id else self._names.maker(name)
        product = not maker and self._developer_names.search(name)  # "Meta AI": the subject as it is deployed
        if product or any(self._is_subject(name, model_id, subject) for subject in subjects):
            return Identity(model_id, developer, restated=False)
        if maker and maker in {developer, *map(self._names.maker, subjects)}:
            made_here = " + " in name  # an earlier model with something added is a new one
            return Identity(model_id, developer, restated=not made_here)
        return Identity(model_id, maker)

    def _is_subject(self, name: str, model_id: str | None, subject: str) -> bool:
        """The subject under any name, or a snapshot or mode of it; a sibling if new or introduced with it."""
        own, its = tokens(name), tokens(subject)
        if own[1 : len(its) + 1] == its:  # after a word such as "new"
            own = own[1:]
        if (model_id and model_id == self._ids.get(_key(subject))) or set(own) == set(its):
            return True
        if own[: len(its)] == its:
            sibling = model_id and self._siblings.make_up(own[len(its)])
            return not sibling or " ".join(own[: len(its) + 1]) + " " in self._opening
        return len(own) > 1 and its[-len(own) :] == own


def _key(name: str) -> str:
    return "".join(f"{word}." if word[0].isdigit() else word for word in tokens(name))
