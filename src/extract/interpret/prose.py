"""Running text becomes readings: numbers in sentences, findings in words, and statements that a test changed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from extract.domain.candidate import Given, Kind
from extract.domain.flags import Flag
from extract.domain.names import name_key
from extract.domain.quantity import Quantity, Unit
from extract.domain.vocabulary import Vocabulary
from extract.interpret import directions
from extract.interpret.models import ModelNames
from extract.interpret.numbers import Numbers, Stated
from extract.interpret.reading import Header, Reading, Surroundings
from extract.interpret.sentences import Prose, Sentence
from extract.interpret.speakers import Owner, Speakers, Topic
from extract.interpret.units import is_out_of_range

_NAME = r"(?:the )?[“\"]?(?P<name>(?:[A-Z]|[τ𝜏]\W?)[\w’'.@²+–-]*\w(?:(?: and| &| of)? (?:[A-Z][\w’'.²+–-]*|v?\d+(?:\.\d+)?(?![\d.]*%)))*)"
_NAMED_AFTER = re.compile(rf"(?: [\w@-]+){{0,3}}? (?:on|in) {_NAME}")
_NAMED_BEFORE = re.compile(rf"\b(?:[Oo]n|[Ii]n) {_NAME}")
_LEAD_IN = re.compile(r"([A-Z][^.:]{2,50}): ")
_END_OF_CLAUSE = re.compile(r"[,;()—]| (?:and|but|while|compared|which|than)\b")
_QUALIFIER = re.compile(
    r" (?:(?:for|on|in|with|without|at|of(?! the time| them)) (?:[\w-]+ ?){1,4}?|[A-Za-z-]+(?: [a-z-]+)?)(?=[,.;)]| and\b|$)"
)


@dataclass
class ProseReader:
    names: ModelNames
    vocabulary: Vocabulary
    subjects: tuple[str, ...]
    _topics: dict[tuple[str, ...], Topic] = field(default_factory=dict)
    _found: set[tuple[str, ...]] = field(default_factory=set)

    def readings(self, prose: Prose) -> Iterator[Reading]:
        if self.vocabulary.no_result_sections.in_any(prose.around.headings) and any(
            map(self._closes, prose.around.headings)
        ):
            return
        topic = (
            Topic((prose.owner,), prose.owner)
            if prose.owner
            else self._topics.setdefault(prose.around.headings[:2], Topic(self.subjects))
        )
        for sentence in prose.sentences():
            speakers = Speakers(sentence.string, self.names.mentions(sentence.string), self.vocabulary, topic)
            if prose.boxed and not speakers.mentions:
                continue
            numbers = list(self._numbers(sentence, speakers)) if any(map(str.isdigit, sentence.string)) else []
            yield from numbers
            yield from self._in_words(sentence, speakers, numbers=bool(numbers))
            speakers.move_topic()

    def _closes(self, heading: str) -> bool:
        return self.vocabulary.no_result_sections.make_up(re.sub(r"^[\dA-Z.]+\s|(?i:table of)", "", heading))

    def _numbers(self, sentence: Sentence, speakers: Speakers) -> Iterator[Reading]:
        stated = Numbers(
            sentence.string,
            self.names.mentions(sentence.string),
            self.names.versions,
            self.vocabulary,
            bool(sentence.prose.owner),
        ).results()
        quantities = [each.quantity for each in stated]
        for at, owner in enumerate(speakers.owners(quantities)):
            start = quantities[at - 1].span[1] if at else 0
            end = quantities[at + 1].span[0] if at + 1 < len(quantities) else len(sentence.string)
            reading = self._number(sentence, stated[at], start, end)
            _attribute(reading, owner, speakers)
            if stated[at].relative:
                reading.baseline = next((name for name in speakers.options() if name != owner.model), None)
            yield reading

    def _number(self, sentence: Sentence, stated: Stated, start: int, end: int) -> Reading:
        quantity, string = stated.quantity, sentence.string
        before, after = string[start : quantity.span[0]], string[quantity.span[1] : end]
        around = replace(
            self._around(sentence),
            name=self._name(string[: quantity.span[0]], after),
            clauses=(_END_OF_CLAUSE.split(after, maxsplit=1)[0], before),
        )
        reading = sentence.reading(quantity.digits, quantity.printed, around)
        reading.quantity, reading.relative, reading.unit = quantity, stated.relative, _unit(quantity)
        reading.direction = directions.in_text(string)
        qualifier = _QUALIFIER.match(after)
        if qualifier and not self.names.mentions(after) and not (around.name and around.name in qualifier[0]):
            reading.headers = (Header(qualifier[0].strip(), "row"),)
        doubts = {
            Flag.MAYBE_NO_RESULT: not stated.sure or sentence.prose.boxed,
            Flag.RANGE: is_out_of_range(quantity.value, reading.unit),
        }
        reading.flags |= {flag for flag, doubted in doubts.items() if doubted}
        return reading

    def _around(self, sentence: Sentence) -> Surroundings:
        prose = sentence.prose
        earlier = prose.text.string[prose.start : sentence.start].strip()
        lead_in = _LEAD_IN.match(prose.text.string, prose.start)
        named = (
            lead_in
            and not self.names.mentions(lead_in[1])
            and len(lead_in[1].split()) <= 6
            and lead_in[1] not in prose.around.headings
        )
        return replace(
            prose.around,
            headings=(*prose.around.headings, lead_in[1]) if lead_in and named else prose.around.headings,
            sentence=sentence.string,
            earlier=earlier,
        )

    def _name(self, before: str, after: str) -> str:
        """What the number is said to be "on": just after it, or else last before it."""
        found = [*filter(None, [_NAMED_AFTER.match(after)]), *reversed(list(_NAMED_BEFORE.finditer(before)))]
        names = (each["name"].rstrip(".") for each in found)
        return next(
            (
                name
                for name in names
                if not self.names.mentions(name)
                and not re.match(r"Table|Fig|Section|Appendix|(?:US|UK|API|AI|English)$", name)
            ),
            "",
        )

    def _in_words(self, sentence: Sentence, speakers: Speakers, *, numbers: bool) -> Iterator[Reading]:
        string, whole = sentence.string, (0, len(sentence.string))
        if self.vocabulary.test_changes.search(string):
            reading = sentence.reading(whole, string, self._around(sentence))
            reading.kind, reading.given = Kind.TEST_CHANGE, Given.WORDS
            reading.position += (Kind.TEST_CHANGE,)
            yield reading
        if not numbers and (level := self._level_found(string)):
            owner = speakers.of_sentence()
            key = (
                *sentence.prose.around.headings[-1:],
                name_key(level),
                name_key(owner.model or ""),
                *map(str, sentence.prose.cell or ()),
            )
            if key not in self._found and self._is_subject(owner.model):  # a section often says its finding twice
                self._found.add(key)
                reading = sentence.reading(whole, string, replace(self._around(sentence), earlier="", nearby=()))
                reading.given, reading.headers = Given.WORDS, (Header(level, "row"),)
                reading.position += (Given.WORDS,)
                _attribute(reading, owner, speakers)
                yield reading

    def _is_subject(self, model: str | None) -> bool:
        """Findings about earlier models were made in their own cards."""
        return (
            not model or not self.subjects or any(name_key(model).startswith(name_key(name)) for name in self.subjects)
        )

    def _level_found(self, sentence: str) -> str | None:
        """The level that the sentence says a model did or did not reach. One that only defines or supposes it says none."""
        words = self.vocabulary
        level = words.levels.search(sentence)
        if not level or words.evaluation_nouns.pattern.match(sentence, level.end() + 1):
            return None
        clause = re.split(r"[;:]|, (?:which|though|although|but)\b", sentence[: level.end()])[-1]
        verb = words.finding_verbs.search(" ".join(clause.split()[-14:])) or re.match(
            r" (?:\w+ ){0,3}(?:not|been) (?:been )?(?:reached|met)", sentence[level.end() :]
        )
        someone = any(m.versioned for m in self.names.mentions(sentence)) or re.search(
            r"\b(?:it|[Tt]h(?:e|is) (?:model|launch)|been)\b", sentence
        )
        of_another = re.search(r"(?:, which |\()[^,()]*$", sentence[: level.start()])
        return level[0] if verb and someone and not (of_another or words.hedges.search(clause)) else None


def _attribute(reading: Reading, owner: Owner, speakers: Speakers) -> None:
    reading.model = owner.model
    if not owner.model:
        reading.flags.add(Flag.NO_MODEL)
    elif not owner.sure:
        reading.flags.add(Flag.MODEL_UNSURE)
        reading.other_models = tuple(name for name in speakers.options() if name != owner.model)[:3]


def _unit(quantity: Quantity) -> Unit:
    return quantity.unit or (Unit.RATE if 0 <= quantity.value <= 1 else Unit.SCORE)
