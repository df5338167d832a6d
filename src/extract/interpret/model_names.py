"""Recognising the names of models, including those that no catalogue has yet."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from extract.domain.catalogue import Catalogue
from extract.domain.names import tokens

_PIECE = re.compile(
    r"(?P<joint>[-‐–_ \u2009]?)(?P<word>\d+(?:\.\d+)*[A-Za-z]*\d*[A-Za-z]?|[^\W\d_]+(?:\d+(?:\.\d+)*[A-Za-z]?)?)"
)
_VERSION = re.compile(r"[A-Za-z]?\d{1,2}(?:\.\d+)*[a-z]?")
SIZE = re.compile(r"(?<![^\W_])(?:\d+x|A)?\d+(?:\.\d+)?(?:[bMTE]| ?B)(?![^\W_])")
SNAPSHOT = re.compile(
    r" ?\((?!1[3-9]\d\d\)|1\d[4-9]\d\))"  # neither a year nor a month and day, and so a rating
    r"(?:(?:Preview |Experimental )?[\d/-]{4,10}|GA|[Nn]ew|[Oo]ld|[Pp]review"
    r"|(?:\d\d? )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.? ?[\d, ’']*)\)"
    r"| (?:0\d|1[0-2])-?[0-3]\d(?![\d.%])| \d{4}-\d\d-\d\d| 00\d\b| GA\b"
)
_NOT_A_VERSION = re.compile(r" ?(?:%|percent|/ ?\d|of\b|out of|times|-shot|±)")
_VERSION_AND_VARIANT = re.compile(r"(?<![\w.-])(\d+\.\d+) [A-Z]")
_PRODUCT = re.compile(r" [A-Z]|\.[a-z]| (?:models|family|series)\b")
_SUFFIXES = {
    "based",
    "level",
    "like",
    "class",
    "specific",
    "series",
    "family",
    "style",
    "generated",
    "powered",
    "era",
    "as",
}


class Mention(NamedTuple):
    name: str
    start: int
    end: int
    versioned: bool
    """False for a bare family name: "Claude"."""


class ModelNames:
    """A name is a family's stem and then versions, sizes and variants, for as long as they last."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._vocabulary = catalogue.vocabulary
        self._makers: dict[str, str | None] = {}
        self._variants: dict[str | None, set[str]] = {}
        for family in catalogue.model_families:
            self._makers.update((stem.lower(), family.developer) for stem in family.stems)
            words = {word for variant in family.variants for word in tokens(variant)}
            self._variants.setdefault(family.developer, set()).update(words)
        self._lower_case = {"mini", "nano"}
        self._in_full: dict[str, str] = {}
        self._stem_of: dict[str, str] = {}
        self.versions: set[str] = set()
        """Those of the names met so far. Text drops the stem at times: "2.5 Pro", "Claude 2 and 1.3"."""
        self._compile()

    def _compile(self) -> None:
        stems = "|".join(re.escape(stem).replace(r"\ ", "[ -]") for stem in sorted(self._makers, key=len, reverse=True))
        self._stems = re.compile(rf"(?<![\w/])(?<!\w-)(?:{stems or '(?!)'})(?![^\W\d_])", re.IGNORECASE)
        self._found: dict[str, list[Mention]] = {}

    def learn(self, names: Iterable[str], maker: str | None = None) -> None:
        """Names that a title or a table shows to be models' are then known in sentences, as are their kin."""
        before = len(self._makers), sum(map(len, self._variants.values()))
        for name in names:
            first = re.match(r"[^\W\d_]{2,}", name)
            if not self._stems.match(name) and first and (maker or has_version(name)):
                self._makers.setdefault(first[0].lower(), maker)
                self._compile()
            if self._stems.match(name):
                words = [word.lower() for word in re.findall(r"(?<=[ -])[A-Z][A-Za-z]*\b", name.partition("(")[0])]
                self._variants.setdefault(self.maker(name), set()).update(words)
        if before != (len(self._makers), sum(map(len, self._variants.values()))):
            self._found.clear()

    def maker(self, name: str) -> str | None:
        stem = self._stems.search(name)
        return self._makers.get(stem[0].lower(), self._makers.get(stem[0].lower().replace("-", " "))) if stem else None

    def mentions(self, text: str) -> list[Mention]:
        if text not in self._found:
            found: list[Mention] = []
            for stem in self._stems.finditer(text):
                if not found or stem.start() >= found[-1].end:
                    mention = self._mention(text, stem)
                    if mention.versioned or not stem[0].islower():
                        found.append(mention)
            self._found[text] = found
            self.versions.update(word for mention in found for word in tokens(mention.name) if "." in word)
        return self._found[text]

    def introduce(self, subjects: tuple[str, ...], opening: str) -> None:
        """Learn how the document may shorten its own models' names: "Sonnet" where it has only one."""
        self._lower_case.update(word for subject in subjects for word in tokens(subject)[1:] if word.isalpha())
        self._found.clear()
        own = {name for name in self.named_in(opening) if any(name.startswith(f"{subject} ") for subject in subjects)}
        options: defaultdict[str, set[str]] = defaultdict(set)
        for name in (*subjects, *own):
            for word in set(tokens(name)) & self._makers.keys():
                options[word].add(name)
        self._stem_of = {tokens(s)[1]: s.split()[0] for s in subjects if re.match(r"[^\W\d_]+ \d+\.\d+\b", s)}
        self._in_full = {word: names.pop() for word, names in options.items() if len(names) == 1}

    def in_sentence(self, sentence: str) -> list[Mention]:
        """The models that it names, in full or by a short name that is not the start of a product's ("Claude Code")."""
        named = [
            mention if mention.versioned else mention._replace(name=self._in_full[mention.name.lower()], versioned=True)
            for mention in self.mentions(sentence)
            if mention.versioned
            or (mention.name.lower() in self._in_full and not _PRODUCT.match(sentence, mention.end))
        ]
        stemless = [each for each in self._stemless(sentence) if not any(m.start <= each.start < m.end for m in named)]
        return [self._reissued(sentence, each) for each in sorted(named + stemless, key=lambda mention: mention.start)]

    def _reissued(self, sentence: str, mention: Mention) -> Mention:
        """The "upgraded Lumen 2" is another model than Lumen 2."""
        word = sentence[: mention.start].removesuffix(" ").rpartition(" ")[2]
        if not self._vocabulary.reissues.make_up(word):
            return mention
        return mention._replace(name=f"{word.lower()} {mention.name}", start=mention.start - len(word) - 1)

    def _stemless(self, sentence: str) -> Iterator[Mention]:
        """As "2.5 Pro" in a card of Gemini 2.5."""
        for found in _VERSION_AND_VARIANT.finditer(sentence) if self._stem_of else ():
            stem = self._stem_of.get(found[1])
            whole = self.mentions(f"{stem} {sentence[found.start() : found.start() + 40]}") if stem else []
            if whole and len(own := whole[0].name.partition(" ")[2]) > len(found[1]):
                yield whole[0]._replace(start=found.start(), end=found.start() + len(own))

    def named_in(self, text: str) -> list[str]:
        """The models that the text names in full, each once."""
        return list(dict.fromkeys(mention.name for mention in self.mentions(text) if mention.versioned))

    def _mention(self, text: str, stem: re.Match[str]) -> Mention:
        variants = self._variants.get(self.maker(stem[0]), set())
        end, numbered = stem.end(), any(map(str.isdigit, stem[0]))
        while True:
            piece = _PIECE.match(text, end)
            if snapshot := SNAPSHOT.match(text, end):
                end = snapshot.end()
            elif piece and self._belongs(piece, variants, numbered=numbered):
                end, numbered = piece.end(), numbered or _VERSION.fullmatch(piece["word"]) is not None
            else:
                break
        name = text[stem.start() : end]
        return Mention(name, stem.start(), end, numbered or end > stem.end() or "-" in name or " " in name)

    def _belongs(self, piece: re.Match[str], variants: set[str], *, numbered: bool) -> bool:
        word = piece["word"]
        if not piece["joint"].isspace():
            is_a_word = word.islower() and word.isalpha() and len(word) > 3 and not (numbered or word in variants)
            return word.lower() not in _SUFFIXES and not (
                is_a_word and not self._vocabulary.model_variants.make_up(word)
            )
        if SIZE.fullmatch(word):
            return True
        if _VERSION.fullmatch(word):
            return not numbered and not _NOT_A_VERSION.match(piece.string, piece.end())
        variant = word.lower() in variants or self._vocabulary.model_variants.make_up(word)
        return variant and (not word.islower() or word in self._lower_case)

    def is_tail(self, text: str, name: str) -> bool:
        """Whether the text only goes on with that name, as "8B" under a header "Llama 3.1" does."""
        whole = f"{name} {text}"
        return any(mention.end == len(whole) and mention.start < len(name) for mention in self.mentions(whole))


def has_version(name: str) -> bool:
    """Whether an unknown name has the shape of a model's: a word or two and then a version or a size."""
    return (
        re.match(r"[^\W\d_]{2,}(?:[ -][A-Z][A-Za-z]*){0,2}[ -]?[A-Za-z]?\d{1,3}(?:\.\d+)?[A-Za-z]?\b(?!%|-shot)", name)
        is not None
    )
