"""Each sentence of a text is read for numbers, for a finding, and for a change of test."""

import re
from collections.abc import Iterator
from dataclasses import replace

from extract.domain.basis import Basis, Check
from extract.domain.candidate import Kind
from extract.domain.names import name_key
from extract.domain.quantity import Quantity, Unit
from extract.interpret import directions
from extract.interpret.outline import unnumbered
from extract.interpret.prose.evaluation_names import About, Naming
from extract.interpret.prose.findings import level_found
from extract.interpret.prose.numbers import Numbers, Stated, bounded
from extract.interpret.prose.owners import Owner, Owners, Topic
from extract.interpret.prose.sentences import Prose, Sentence
from extract.interpret.reading import Header, Reading, Surroundings
from extract.interpret.scope import Scope

_LEAD_IN = re.compile(r"([A-Z][^.:]{2,50}): ")
_MODE = re.compile(r" ?\(([^()%]*)\)| ([A-Z][\w-]+)")


class ProseReader:
    """For one document, whose texts it must be given in order."""

    def __init__(self, scope: Scope) -> None:
        self._scope, self._names, self._words = scope, scope.names, scope.vocabulary
        self._topics: dict[tuple[str, ...], Topic] = {}
        self._named_earlier = ""
        self._findings: set[tuple[object, ...]] = set()

    def readings(self, prose: Prose) -> Iterator[Reading]:
        if any(self._words.no_result_sections.make_up(unnumbered(heading)) for heading in prose.around.headings):
            return
        topic, self._named_earlier = self._topic(prose), ""
        for sentence in prose.sentences():
            owners = Owners(sentence.string, self._names.in_sentence(sentence.string), self._words, topic)
            if owners.mentions or not prose.boxed:
                numbers = self._numbers(sentence, owners) if self._may_give_numbers(sentence, owners) else []
                yield from numbers or self._finding(sentence, owners)
                yield from self._test_change(sentence)
                owners.move_topic()

    def _may_give_numbers(self, sentence: Sentence, owners: Owners) -> bool:
        """Under the heading "Threshold", a sentence that names no model says only what the threshold is."""
        heading = "".join(sentence.prose.around.headings[-1:]).strip(".: ")
        defines = not owners.mentions and self._words.not_result_cues.make_up(heading)
        return not defines and any(map(str.isdigit, sentence.string))

    def _topic(self, prose: Prose) -> Topic:
        if prose.owner:
            return Topic((prose.owner,), prose.owner)
        return self._topics.setdefault(prose.around.headings[:2], Topic(self._scope.subjects))

    def _numbers(self, sentence: Sentence, owners: Owners) -> list[Reading]:
        stated = Numbers(sentence.string, sentence.prose, self._scope).results()
        quantities = [each.quantity for each in stated]
        abouts, readings = Naming(sentence.string, quantities, self._scope).abouts(), []
        for number, about, owner in zip(stated, abouts, owners.owners(quantities), strict=True):
            readings.append(reading := self._number(sentence, number, about))
            _attribute(reading, owner, owners)
            reading.headers += self._mode(number.quantity, owner, owners)
            reading.labels_basis = Basis.said(", ".join(header.text for header in reading.headers), "sentence")
            if reading.relative:
                later = [mention.name for mention in owners.mentions if mention.start >= number.quantity.span[1]]
                reading.baseline = next((name for name in later + owners.options() if name != owner.model), None)
        self._named_earlier = next((about.name for about in reversed(abouts) if about.name), self._named_earlier)
        return readings

    def _number(self, sentence: Sentence, stated: Stated, about: About) -> Reading:
        quantity, string = stated.quantity, sentence.string
        reading = sentence.number(
            quantity.anchor, replace(self._around(sentence), name=about.name, clauses=about.clauses)
        )
        unit = quantity.unit or (Unit.RATE if 0 <= quantity.value <= 1 else Unit.SCORE)
        reading.measure(bounded(quantity, string), unit, Basis.said(quantity.printed, "sentence"))
        reading.relative, reading.direction = stated.relative, directions.in_text(string)
        reading.headers = (Header(about.label, "row"),) if about.label else ()
        reading.check(Check.IS_A_RESULT, holds=stated.sure and not sentence.prose.boxed)
        return reading

    def _mode(self, quantity: Quantity, owner: Owner, owners: Owners) -> tuple[Header, ...]:
        """What follows the model's name where it stands nearest: "Lumen 2 (no browsing)", "Lumen 2 API"."""
        its = [mention for mention in owners.mentions if mention.name == owner.model]
        nearest = next((mention for mention in reversed(its) if mention.end <= quantity.span[0]), next(iter(its), None))
        mode = _MODE.match(owners.sentence, nearest.end) if nearest else None
        said = (mode[1] or mode[2]) if mode else ""
        return (Header(said, "column"),) if said and self._words.conditions.search(said) else ()

    def _around(self, sentence: Sentence) -> Surroundings:
        """A few words and a colon at the start of a paragraph are a heading, whatever their type."""
        prose, headings = sentence.prose, sentence.prose.around.headings
        lead = _LEAD_IN.match(prose.text.string, prose.start)
        if lead and not self._names.mentions(lead[1]) and len(lead[1].split()) <= 6 and lead[1] not in headings:
            headings += (lead[1],)
        earlier = prose.text.string[prose.start : sentence.start][-1500:].strip()
        return replace(
            prose.around,
            headings=headings,
            sentence=sentence.string,
            earlier=earlier,
            named_earlier=self._named_earlier,
        )

    def _finding(self, sentence: Sentence, owners: Owners) -> Iterator[Reading]:
        """Findings about earlier models were made in their own cards, and a section often says its own twice."""
        level, owner = level_found(sentence.string, self._scope), owners.of_sentence()
        if not level:
            return
        model, subjects = name_key(owner.model or ""), self._scope.subjects
        key = sentence.prose.around.headings[-1:], name_key(level), model, sentence.prose.cell
        if key not in self._findings and (not subjects or any(model.startswith(name_key(name)) for name in subjects)):
            self._findings.add(key)
            reading = sentence.in_words(Kind.RESULT, replace(self._around(sentence), earlier="", nearby=()))
            reading.headers = (Header(level, "row"),)
            reading.labels_basis = Basis.said(level, "sentence")
            _attribute(reading, owner, owners)
            yield reading

    def _test_change(self, sentence: Sentence) -> Iterator[Reading]:
        if self._words.test_changes.search(sentence.string):
            yield sentence.in_words(Kind.TEST_CHANGE, self._around(sentence))


def _attribute(reading: Reading, owner: Owner, owners: Owners) -> None:
    reading.model = owner.model
    if owner.model:
        reading.model_basis = (Basis.said if owner.sure else Basis.inferred)(owner.model, "sentence")
    if not owner.sure:
        reading.other_models = tuple(name for name in owners.options() if name != owner.model)[:3]
