"""Which model of the catalogue a printed name is, who made it, and whether the document is about it."""

from functools import cache
from typing import NamedTuple

from extract.domain.catalogue import Catalogue
from extract.domain.extraction import Facts
from extract.domain.names import tokens
from extract.interpret.models import ModelNames


class Identity(NamedTuple):
    id: str | None = None
    developer: str | None = None
    restated: bool | None = None


class ModelMatcher:
    def __init__(self, catalogue: Catalogue, facts: Facts, names: ModelNames) -> None:
        self._ids = {_key(name): model.id for model in catalogue.models for name in (model.name, *model.aliases)}
        self._facts, self._names = facts, names
        self.identify = cache(self._identify)

    def _identify(self, name: str | None) -> Identity:
        if not name:
            return Identity()
        model_id = self._ids.get(_key(name))
        maker = model_id.partition("/")[0] if model_id else self._names.maker(name)
        if any(self._is_subject(name, model_id, subject) for subject in self._facts.subjects):
            return Identity(model_id, self._facts.developer, restated=False)
        if maker and maker in {self._facts.developer, *map(self._names.maker, self._facts.subjects)}:
            made_here = " + " in name  # an earlier model with something added is a new one
            return Identity(model_id, self._facts.developer, restated=not made_here)
        return Identity(model_id, maker)

    def _is_subject(self, name: str, model_id: str | None, subject: str) -> bool:
        """The subject itself, under any of its names, or one of the variants that it comes in."""
        if model_id and model_id == self._ids.get(_key(subject)):
            return True
        own, its = tokens(name), tokens(subject)
        return own[: len(its)] == its or set(own) == set(its) or (len(own) > 1 and its[-len(own) :] == own)


def _key(name: str) -> str:
    return "".join(f"{word}." if word[0].isdigit() else word for word in tokens(name))
