"""One header read as a model's name: whether it is one, where the name ends, and what else the header says."""

import re
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from extract.domain.names import is_coined
from extract.interpret.model_names import SIZE, SNAPSHOT, has_version
from extract.interpret.scope import Scope

CITATION = re.compile(
    r"\s?(?:\[(?:[\d, –-]+|[A-Za-z]{2,4}\+? ?\d\d[a-z]?)\]"
    r"|\([^()]*(?:et al\.?,?|[A-Za-z],) (?:19|20)\d\d[a-z]?(?:;[^()]*)?\))"
)
_BRACKETED = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_DEPENDENT = re.compile(r"[+−–↳└⌞-]\s?\w|\(|w/|with(out)?\b", re.IGNORECASE)
_END_OF_NAME = re.compile(r"[(\[,:↑↓]|\s[+–—]\s?|\s-\s|\s(?:with|without|w/o?)\s")
_PRODUCT = re.compile(r"[A-Z][A-Za-z]+ ")  # that a model is in: "Operator o3"
_OF_THE_NAME = re.compile(
    rf"{SNAPSHOT.pattern}|\((?:{SIZE.pattern})(?:[ ,/]+(?:{SIZE.pattern}))*\)|(?<= )(?:{SIZE.pattern})\b"
)
_VERSION_FIRST = re.compile(r"\d+(?:\.\d+)? ")
_MOST_WORDS = 20


class HeaderKind(Enum):
    MODEL = auto()
    """It opens with a name of a known family, or is what the document calls its own model."""
    PEOPLE = auto()
    SHAPED = auto()
    """An unknown name with a version or a size."""
    SIZE = auto()
    SAFEGUARD = auto()
    DEPENDENT = auto()
    """As "+ safeguards", it is of the model before it."""
    NO_MODEL = auto()
    """A summary, a difference, a metric or a baseline alone."""
    UNKNOWN = auto()


class NamedModel(NamedTuple):
    model: str | None
    baseline: str | None = None
    rest: tuple[str, ...] = ()
    """What else the header says: a mode, a metric."""


class ModelHeaders:
    def __init__(self, scope: Scope) -> None:
        self._names, self._words, self._subjects = scope.names, scope.vocabulary, scope.subjects
        self.kind = cache(lambda text: self._kind(self._in_full(text)))
        self.is_baseline = cache(self._is_baseline)
        self.split = cache(lambda text: self._split(self._in_full(text)))

    def _in_full(self, text: str) -> str:
        """The header with the subject's stem before a version and a variant: "2.5 Pro" in a card of Gemini."""
        version, stem = _VERSION_FIRST.match(text), "".join(self._subjects[:1]).partition(" ")[0]
        whole = self._names.mentions(f"{stem} {text}") if version else []
        return f"{stem} {text}" if version and whole and whole[0].end > len(stem) + 1 + version.end() else text

    def _kind(self, text: str) -> HeaderKind:
        words, bare = self._words, _BRACKETED.sub("", text).strip()
        if self._opens_with_model(text):
            return HeaderKind.MODEL
        if _DEPENDENT.match(text) or words.conditions.make_up(text):
            return HeaderKind.DEPENDENT
        if self.is_baseline(text) or words.of_other_columns.make_up(bare) or words.measures.make_up(bare):
            return HeaderKind.NO_MODEL
        if SIZE.fullmatch(self.split(text).model or ""):
            return HeaderKind.SIZE
        if words.people.search(bare) and not (is_coined(bare) or words.evaluation_nouns.search(bare)):
            return HeaderKind.PEOPLE
        if words.safeguards.search(bare):
            return HeaderKind.SAFEGUARD
        return HeaderKind.SHAPED if has_version(text) or SIZE.search(text) else HeaderKind.UNKNOWN

    def _opens_with_model(self, text: str) -> bool:
        """Whether the text is about a model, and does not only speak of one in passing."""
        first = next(iter(self._names.mentions(text)), None)
        if first is None or self.is_baseline(text) or len(text.split()) >= _MOST_WORDS:
            return self._words.own_model.make_up(text)
        return len(text[: first.start].split()) <= (3 if first.versioned else 1)

    def is_plainly_a_model(self, text: str) -> bool:
        """Whether the header names one model, and no mere family as do "Input Llama Guard" or "Claude Code"."""
        first = next(iter(self._names.mentions(self._in_full(text))), None)
        if first is None:
            return self.kind(text) is HeaderKind.MODEL
        return first.versioned or (first.start, first.end) == (0, len(text))

    def _is_baseline(self, text: str) -> bool:
        """Whether the header gives only a baseline: "vs. Lumen 1"."""
        versus = self._words.versus.pattern.match(text := text.lstrip("("))
        return versus is not None and bool(self._names.mentions(self._in_full(text[versus.end() :].strip(" ."))))

    def goes_on_with(self, name: str, text: str) -> bool:
        """Whether a header only completes the name in the header outside it, as "8B" and "Flash" do."""
        tail = self._names.is_tail(text, name) and not self._words.conditions.make_up(text)
        is_a_size_or_date = not _OF_THE_NAME.sub("", f" {text}").strip()
        return tail or (is_a_size_or_date and text not in name)

    def added_to(self, base: str | None, text: str) -> NamedModel:
        """What a dependent header makes of the model before it: a variant of it, or that model under a condition."""
        variant, *rest = _parts(text)
        if base and variant.startswith("+") and self._names.is_tail(variant.lstrip("+ "), base):
            return NamedModel(f"{base} {variant}", None, tuple(rest))
        return NamedModel(base, None, (text,))

    def _split(self, header: str) -> NamedModel:
        """Parts a header that fuses model, mode, date and baseline."""
        versus = self._words.versus.search(header)
        own, other = (header[: versus.start()], header[versus.end() :].strip(" .")) if versus else (header, "")
        if own.rstrip().endswith("("):
            own, other = own.rstrip(" ("), other.removesuffix(")")
        other = self._in_full(other)
        if other and not (self._names.mentions(other) or has_version(other)):
            own, other = header, ""
        name, rest = self._name_and_rest(own.strip()) if own.strip() else (None, ())
        return NamedModel(name, self._name_and_rest(other)[0] if other else None, rest)

    def _name_and_rest(self, text: str) -> tuple[str | None, tuple[str, ...]]:
        words, mentions = self._words, self._names.mentions(text)
        if words.own_model.make_up(text):
            return (self._subjects[0] if len(self._subjects) == 1 else None), ()
        start, known_end = (mentions[0].start, mentions[0].end) if mentions else (0, 1)
        if start and _PRODUCT.fullmatch(text, 0, start) and not words.conditions.search(text[:start]):
            start = 0
        known = mentions or words.people.search(text)
        stops = (_END_OF_NAME, words.conditions.pattern, words.measures.pattern) if known else (_END_OF_NAME,)
        found = (stop.start() for pattern in stops for stop in pattern.finditer(text, known_end))
        end = min((at for at in found if text[at - 1] != "-"), default=len(text))
        name, rest = text[start:end].strip(" -").replace(" -", "-"), f" {CITATION.sub('', text[end:]).strip()}"
        dates_and_sizes = [each[0].strip() for each in _OF_THE_NAME.finditer(rest)]
        return " ".join([name, *dates_and_sizes]), (*_parts(text[:start]), *_parts(_OF_THE_NAME.sub("", rest)))


def _parts(text: str) -> list[str]:
    return [part for each in _BRACKETED.split(text) if each and (part := each.strip(" ,:–—-()"))]
