"""Each sentence of a text is read for numbers, for a finding, and for a change of test."""

import re
from collections.abc import Iterator
from dataclasses import replace

from extract.domain.candidate import Kind
from extract.domain.flags import Flag
from extract.domain.names import name_key
from extract.domain.quantity import Unit
from extract.interpret import directions
from extract.interpret.outline import unnumbered
from extract.interpret.prose.findings import level_found
from extract.interpret.prose.numbers import NAMED_BRACKET, Numbers, Stated, bounded
from extract.interpret.prose.sentences import Prose, Sentence
from extract.interpret.prose.speakers import Owner, Speakers, Topic
from extract.interpret.reading import Header, Reading, Surroundings
from extract.interpret.scope import Scope

_NAME = (
    r"(?:the )?[“\"]?(?P<name>(?:[A-Z]|[τ𝜏]\W?)[\w’'.@²+–-]*\w"
    r"(?:(?: and| &| of)? (?:[A-Z][\w’'.²+–-]*|v?\d+(?:\.\d+)?(?![\d.]*%)))*)"
)
_NAMED_AFTER = re.compile(rf"(?: [\w@-]+){{0,3}}? (?:on|in) {_NAME}")
_NAMED_BEFORE = re.compile(rf"\b(?:[Oo]n|[Ii]n) {_NAME}")
_NAMED_FIRST = re.compile(r"On (?:the |our )?(?!this|these|average|other)(?P<name>[a-z][\w -]{5,40}),\s")
_NEW_CLAUSE = re.compile(r";|\b(?:while|whereas) (?=that|on|for)")
_NO_NAME = re.compile(r"Table|Fig|Section|Appendix|(?:US|UK|API|AI|English)$")
_LEAD_IN = re.compile(r"([A-Z][^.:]{2,50}): ")
_END_OF_CLAUSE = re.compile(r"[,;()—]| (?:and|but|while|compared|which|than)\b")
_QUALIFIER = re.compile(
    r" (?:(?:for|on|in|with|without|at|of(?! the time| them)) (?:[\w-]+ ?){1,4}?|[A-Za-z-]+(?: [a-z-]+)?)"
    r"(?=[,.;)]| and\b|$)"
)


class ProseReader:
    """For one document, whose texts it must be given in order."""

    def __init__(self, scope: Scope) -> None:
        self._scope, self._names, self._words = scope, scope.names, scope.vocabulary
        self._topics: dict[tuple[str, ...], Topic] = {}
        self._findings: set[tuple[object, ...]] = set()

    def readings(self, prose: Prose) -> Iterator[Reading]:
        if any(self._words.no_result_sections.make_up(unnumbered(heading)) for heading in prose.around.headings):
            return
        topic = self._topic(prose)
        for sentence in prose.sentences():
            speakers = Speakers(sentence.string, self._names.in_sentence(sentence.string), self._words, topic)
            if speakers.mentions or not prose.boxed:
                numbers = list(self._numbers(sentence, speakers)) if self._may_give_numbers(sentence, speakers) else []
                _name_in_parallel(numbers)
                yield from numbers or self._finding(sentence, speakers)
                yield from self._test_change(sentence)
                speakers.move_topic()

    def _may_give_numbers(self, sentence: Sentence, speakers: Speakers) -> bool:
        """Under the heading "Threshold", a sentence that names no model says only what the threshold is."""
        heading = "".join(sentence.prose.around.headings[-1:]).strip(".: ")
        defines = not speakers.mentions and self._words.not_result_cues.make_up(heading)
        return not defines and any(map(str.isdigit, sentence.string))

    def _topic(self, prose: Prose) -> Topic:
        if prose.owner:
            return Topic((prose.owner,), prose.owner)
        return self._topics.setdefault(prose.around.headings[:2], Topic(self._scope.subjects))

    def _numbers(self, sentence: Sentence, speakers: Speakers) -> Iterator[Reading]:
        stated = Numbers(sentence.string, self._scope, owned=bool(sentence.prose.owner)).results()
        quantities = [each.quantity for each in stated]
        for at, owner in enumerate(speakers.owners(quantities)):
            start = quantities[at - 1].span[1] if at else 0
            end = quantities[at + 1].span[0] if at + 1 < len(quantities) else len(sentence.string)
            reading = self._number(sentence, stated[at], start, end)
            _attribute(reading, owner, speakers)
            if reading.relative:
                reading.baseline = next((name for name in speakers.options() if name != owner.model), None)
            yield reading

    def _number(self, sentence: Sentence, stated: Stated, start: int, end: int) -> Reading:
        """From `start` to `end`, the sentence holds no other result."""
        quantity, string = stated.quantity, sentence.string
        before, after = string[start : quantity.span[0]], string[quantity.span[1] : end]
        name = self._name(string[: quantity.span[0]], after)
        around = replace(
            self._around(sentence), name=name, clauses=(_END_OF_CLAUSE.split(after, maxsplit=1)[0], before)
        )
        reading = sentence.number(quantity.anchor, around)
        reading.measure(
            bounded(quantity, before, after), quantity.unit or (Unit.RATE if 0 <= quantity.value <= 1 else Unit.SCORE)
        )
        reading.relative, reading.direction = stated.relative, directions.in_text(string)
        qualifier = _QUALIFIER.match(after)
        if qualifier and not self._names.mentions(after) and not (name and name in qualifier[0]):
            reading.headers = (Header(qualifier[0].strip(), "row"),)
        reading.doubt(Flag.MAYBE_NO_RESULT, when=not stated.sure or sentence.prose.boxed)
        return reading

    def _around(self, sentence: Sentence) -> Surroundings:
        """A few words and a colon at the start of a paragraph are a heading, whatever their type."""
        prose, headings = sentence.prose, sentence.prose.around.headings
        lead = _LEAD_IN.match(prose.text.string, prose.start)
        if lead and not self._names.mentions(lead[1]) and len(lead[1].split()) <= 6 and lead[1] not in headings:
            headings += (lead[1],)
        earlier = prose.text.string[prose.start : sentence.start][-1500:].strip()
        return replace(prose.around, headings=headings, sentence=sentence.string, earlier=earlier)

    def _name(self, before: str, after: str) -> str:
        """What the number is said to be "on": just after it, or else last before it."""
        before = _NEW_CLAUSE.split(before)[-1]
        found = [*filter(None, [_NAMED_AFTER.match(after)]), *reversed(list(_NAMED_BEFORE.finditer(before)))]
        found += filter(None, [_NAMED_FIRST.match(before)])
        if (bracketed := NAMED_BRACKET.search(before[-80:])) and re.search(r"[A-Z][\w-]*[A-Z]", bracketed["name"]):
            found.append(bracketed)  # a made-up name; an ordinary word there is more often a category
        names = (each["name"].rstrip(".") for each in found)
        return next((name for name in names if not self._names.mentions(name) and not _NO_NAME.match(name)), "")

    def _finding(self, sentence: Sentence, speakers: Speakers) -> Iterator[Reading]:
        """Findings about earlier models were made in their own cards, and a section often says its own twice."""
        level, owner = level_found(sentence.string, self._scope), speakers.of_sentence()
        if not level:
            return
        model, subjects = name_key(owner.model or ""), self._scope.subjects
        key = sentence.prose.around.headings[-1:], name_key(level), model, sentence.prose.cell
        if key not in self._findings and (not subjects or any(model.startswith(name_key(name)) for name in subjects)):
            self._findings.add(key)
            reading = sentence.in_words(Kind.RESULT, replace(self._around(sentence), earlier="", nearby=()))
            reading.headers = (Header(level, "row"),)
            _attribute(reading, owner, speakers)
            yield reading

    def _test_change(self, sentence: Sentence) -> Iterator[Reading]:
        if self._words.test_changes.search(sentence.string):
            yield sentence.in_words(Kind.TEST_CHANGE, self._around(sentence))


def _name_in_parallel(readings: list[Reading]) -> None:
    """In "61% on A and 85% on B, against 54% and 83%", the second list is of the first one's evaluations."""
    half = len(readings) // 2
    first, second = readings[:half], readings[half:]
    distinct = len({reading.around.name for reading in first}) == len(second) > 1
    if distinct and all(reading.around.name in ("", first[-1].around.name) for reading in second):
        for named, unnamed in zip(first, second, strict=True):
            unnamed.around = named.around


def _attribute(reading: Reading, owner: Owner, speakers: Speakers) -> None:
    reading.model = owner.model
    reading.doubt(Flag.MODEL_UNSURE if owner.model else Flag.NO_MODEL, when=not (owner.model and owner.sure))
    if not owner.sure:
        reading.other_models = tuple(name for name in speakers.options() if name != owner.model)[:3]
