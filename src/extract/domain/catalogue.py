"""The catalogue: what curators know of developers, documents, evaluations and models."""

import re
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from extract.domain.extraction import StatedDate
from extract.domain.quantity import Direction, Unit
from extract.domain.record import Record
from extract.domain.vocabulary import Vocabulary

Id = Annotated[str, StringConstraints(pattern=r"^[^\s/A-Z]+$")]
ScopedId = Annotated[str, StringConstraints(pattern=r"^[^\s/A-Z]+/[^\s/A-Z]+$")]
"""The owner's id, a slash and a name: `xai/agentharm`."""
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Address = Annotated[str, StringConstraints(pattern=r"^https?://\S+$")]


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"must be a regular expression ({error})") from error
    return pattern


Pattern = Annotated[Text, AfterValidator(_compiles)]
"""A regular expression, searched for without regard to case."""
_SAYS_CARD = r"(system|model)[-_ ]?card(?!s)"


class Scoped(Record):
    id: ScopedId

    @property
    def developer(self) -> str:
        return self.id.partition("/")[0]


class IndexPage(Record):
    """A page, sitemap or feed on which a developer lists its cards."""

    title: Text
    address: Address
    kind: Literal["page", "sitemap", "feed"] = "page"
    follow: tuple[Pattern, ...] = ()
    """Addresses of pages that are no cards but may link to one, such as announcements."""


class Developer(Record):
    id: Id
    name: Text
    aliases: tuple[Text, ...] = ()
    """Other ways in which its documents name it."""
    indexes: tuple[IndexPage, ...] = ()
    places: tuple[Address, ...] = ()
    """The hosts, or folders on them, where its cards may be. By default, the hosts of its indexes."""
    cards: tuple[Pattern, ...] = (_SAYS_CARD,)
    """Addresses of cards, or of their landing pages."""
    card_titles: tuple[Pattern, ...] = (_SAYS_CARD,)
    """Words of a link that make it a card, whatever its address looks like."""
    card_pages: tuple[Pattern, ...] = ()
    """Addresses of pages that are the card themselves, even if they link to a PDF."""


class Document(Scoped):
    title: Text
    addresses: Annotated[tuple[Address, ...], Field(min_length=1)]
    """The most durable first."""
    published: StatedDate | None = None
    subjects: tuple[Text, ...] = ()


class Family(Record):
    """Evaluations of one property. Sharing a family does not make them comparable."""

    id: Id
    name: Text
    description: Text
    definition: tuple[Text, ...] = ()
    """Paragraphs for its page: what it covers, and how to read its values."""
    tracked: bool = True
    cues: tuple[Text, ...] = ()
    """Words of a heading or caption that put an unmatched value plainly in this family."""


class KindOfTest(StrEnum):
    STATIC_BENCHMARK = "static benchmark"
    ADAPTIVE_ATTACK = "adaptive attack"
    AUTOMATED_AUDIT = "automated audit"
    FRAMEWORK_DETERMINATION = "framework determination"
    RED_TEAMING = "red teaming"
    QUALITATIVE_ASSESSMENT = "qualitative assessment"


class AliasedName(Record):
    """A category or a condition, with the other names under which documents print it."""

    name: Text
    aliases: tuple[Text, ...] = ()


class Metric(Record):
    name: Text
    aliases: tuple[Text, ...] = ()
    direction: Direction | None = None
    unit: Unit | None = None
    """The usual unit. None where there is none, as for a result in words."""
    usual: bool = False
    """Of several metrics, the one that is meant where a document names none."""


class Benchmark(Record):
    """A public test. Each developer's run of it is an evaluation of its own."""

    id: Id
    name: Text
    description: Text
    family: Id
    kind: KindOfTest = KindOfTest.STATIC_BENCHMARK
    aliases: tuple[Text, ...] = ()
    parts: tuple[Text, ...] = ()
    metrics: tuple[Metric, ...] = ()
    categories: tuple[AliasedName, ...] = ()
    conditions: tuple[AliasedName, ...] = ()
    run_by: tuple[Id, ...] = ()
    """Short for one evaluation `<developer>/<id>` for each of these developers."""

    def as_run_by(self, developer: str) -> "Evaluation":
        shared = {field: value for field, value in self if field not in ("id", "run_by")}
        return Evaluation(id=f"{developer}/{self.id}", benchmark=self.id, **shared)


class Evaluation(Scoped):
    """A test as one developer runs it."""

    name: Text
    description: str = ""
    family: Id | None = None
    """None only for an entry that a reviewer accepted as printed."""
    kind: KindOfTest | None = None
    benchmark: Id | None = None
    aliases: tuple[Text, ...] = ()
    """Names under which documents print it: in a heading, caption, row, column or sentence."""
    parts: tuple[Text, ...] = ()
    """Names of its sub-tests. One is found like an alias, and is then the value's category."""
    needs: tuple[Text, ...] = ()
    """If given, one of these must also stand in the value's headers, caption or headings."""
    unless: tuple[Text, ...] = ()
    """A value with one of these in its headers, caption or headings is of another evaluation."""
    metrics: tuple[Metric, ...] = ()
    categories: tuple[AliasedName, ...] = ()
    conditions: tuple[AliasedName, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        """All by which it is found."""
        return self.name, *self.aliases, *self.parts


class ModelFamily(Record):
    """How a developer names a line of models, so that next month's model is recognised too."""

    name: Text
    developer: Id
    stems: Annotated[tuple[Text, ...], Field(min_length=1)]
    """Words that start a model's name: Claude, and also Opus, since tables print "Opus 4.1"."""
    variants: tuple[Text, ...] = ()
    """Words that may follow within the name: Flash, mini, Instruct."""


class Model(Scoped):
    name: Text
    aliases: tuple[Text, ...] = ()
    released: StatedDate | None = None
    """By default, the date of its own card."""
    line: Text | None = None
    """By default, its name without the version: Claude Opus."""
    predecessor: Annotated[str, StringConstraints(pattern=r"^(none|[^\s/A-Z]+/[^\s/A-Z]+)$")] | None = None
    """By default, the model before it in its line."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.aliases


class Catalogue(Record):
    developers: tuple[Developer, ...] = ()
    documents: tuple[Document, ...] = ()
    families: tuple[Family, ...] = ()
    benchmarks: tuple[Benchmark, ...] = ()
    evaluations: tuple[Evaluation, ...] = ()
    """Includes those that a benchmark's `run_by` stands for."""
    model_families: tuple[ModelFamily, ...] = ()
    models: tuple[Model, ...] = ()
    vocabulary: Vocabulary = Vocabulary()

    @cached_property
    def untracked_families(self) -> frozenset[str]:
        return frozenset(family.id for family in self.families if not family.tracked)
