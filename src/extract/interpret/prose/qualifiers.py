"""The words of a sentence that qualify a number: its measure, its category and its conditions."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from extract.domain.names import tokens
from extract.domain.vocabulary import Vocabulary
from extract.interpret.prose.clauses import Parse
from extract.interpret.prose.evaluation_names import Titles
from extract.interpret.prose.terms import EDGE, JOINTS, NOMINAL, PREPOSITIONAL, Part, Term, place_in, text_of

_LONGEST_LABEL = 5  # words
_REACH = 30  # terms
_STEM = 5  # letters


class Qualifiers(NamedTuple):
    labels: tuple[str, ...]
    plain: bool
    """Each label is a condition, a measure or a name, and is this number's beyond doubt."""
    unused: tuple[str, ...]
    """Words that may qualify the number, and that went into no field."""
    own_words: tuple[str, str]
    """The text after the number and before it that is no other number's."""


class WordGroup(NamedTuple):
    """A verb, or a run of nouns and adjectives with the preposition before it if there is one."""

    opener: str
    terms: list[Term]

    @property
    def text(self) -> str:
        return text_of(self.terms)


class Qualifying:
    """Shares out the phrases of a sentence among its results."""

    def __init__(self, parse: Parse, titles: Titles, numbers: list[Term], words: Vocabulary) -> None:
        self._parse, self._titles, self._numbers, self._words = parse, titles, numbers, words
        self._results = set(numbers)
        self._starts = [term.start for term in parse.terms]
        self._trails = {number: self._trail(number) for number in numbers}
        self._taken = {term for trail in self._trails.values() for term in trail}
        self._tags = {number: self._tag(number) for number in numbers}
        self._taken.update(term for tag in self._tags.values() for term in tag)
        self._measures = {number: self._measure(number) for number in numbers}
        self._afterthoughts = self._after_all()

    def of(self, at: int, model: str | None, evaluation: str, *, titled: bool) -> Qualifiers:
        """The qualifiers of the result at this place. It is `titled` if a plain name is tied to it alone."""
        number, known = self._numbers[at], {word[:_STEM] for word in tokens(evaluation)}
        earlier = {self._measures[each] for each in self._numbers[max(at - _REACH, 0) : at]} - {None}
        measure = self._measures[number] or (earlier.pop() if len(earlier) == 1 else None)
        labels, unused, plain = [], list(self._afterthoughts), True
        for phrase in self._shared(at, model):
            if label := self._condition(phrase):
                labels.append(label)
            elif self._adds_to(phrase, known) and self._restricts(phrase, titled=titled, measured=bool(measure)):
                unused.append(phrase.text)
        for phrase in self._own(number):
            if label := self._condition(phrase) or (self._category(phrase) if self._adds_to(phrase, known) else None):
                labels.append(label)
                plain = plain and self._is_plain(phrase)
            elif self._adds_to(phrase, known):
                unused.append(phrase.text)
        labels += [measure] if measure and not any(measure in label for label in labels) else []
        return Qualifiers(tuple(dict.fromkeys(labels)), plain, tuple(unused), self._own_words(at))

    def _after_all(self) -> list[str]:
        """The provisos that follow the last result and all that trails it: ", but only when given a hint"."""
        parse, words, at = self._parse, self._words, bisect_left(self._starts, self._numbers[-1].end)
        rest = takewhile(lambda term: not term.model, parse.terms[at : at + _REACH])
        phrases = self._phrases([term for term in rest if term not in self._taken])
        return [
            phrase.text
            for phrase in phrases
            if phrase.opener in words.provisos or self._condition(phrase) or words.partial_tests.search(phrase.text)
        ]

    def _own(self, number: Term) -> list[WordGroup]:
        """The phrases that tag or trail the number. Both ends of "from 7% to 3% at one attempt" have the same."""
        if listed := self._in_parallel(number):
            return [listed]
        last = number.after.after if number.after.word == "to" and number.after.after in self._results else number
        return self._phrases(self._tags[number]) + self._phrases(self._trails[last])

    def _in_parallel(self, number: Term) -> WordGroup | None:
        """The number's own phrase in "3%, 4% and 6% for text, images and code"."""
        numbers = self._parse.lists[number]
        joint = numbers[-1].beyond((Part.WORD,), 2)
        items: list[list[Term]] = [[]]
        for term in joint.ahead((Part.WORD, Part.NAME, *JOINTS), _REACH) if joint.part is Part.PREPOSITION else ():
            if term.part in JOINTS:
                items += [[]] if items[-1] else []
            elif not (term in self._titles or self._words.respectively.make_up(term.text)):
                items[-1].append(term)
        items = [item for item in items if item]
        return WordGroup(joint.word, items[place_in(numbers, number)]) if len(items) == len(numbers) > 1 else None

    def _trail(self, number: Term) -> list[Term]:
        """The terms after the number up to the next mark, verb or result, and those of a bracket among them."""
        terms: list[Term] = []
        for term in number.ahead((*PREPOSITIONAL, Part.PARTY, Part.NUMBER, Part.AND), _REACH):
            joins_words = term.before.part is term.after.part in (Part.WORD, Part.NAME) and not term.after.aside
            joins_words = joins_words and term.after.after.part not in (Part.NUMBER, Part.PREPOSITION)
            if term in self._results or (term.part is Part.AND and not joins_words):
                break
            terms.append(term)
        hosts = (host for host in (number, *terms) if self._results.isdisjoint(host.aside[:_REACH]))
        return terms + [term for host in hosts for term in host.aside[:_REACH]]

    def _tag(self, number: Term) -> list[Term]:
        """The words before the number's colon or bracket: "easy tasks: 11/12", "Law and Ethics (94.3)"."""
        last = number.host if number.before is EDGE else number.before.before if number.before.text == ":" else None
        if not last or last.part not in (Part.WORD, Part.NAME) or last in self._taken:
            return []
        terms = [last, *last.back((last.part,), 2)]
        joint = terms[-1].before
        if last.part is Part.NAME and joint.part is Part.AND and joint.before.part is Part.NAME:
            terms += [] if joint.before.aside else [joint, joint.before]
        return terms[::-1]

    def _shared(self, at: int, model: str | None) -> Iterator[WordGroup]:
        """The phrases that open the sentence or the number's clause, and those since the result before it."""
        parse, number = self._parse, self._numbers[at]
        clause, opening = parse.clauses[number], parse.clauses[parse.terms[0]]
        fronted = self._between(0, min((opening.subject or number).start, self._numbers[0].start))
        first = self._numbers[place_in(self._numbers, clause.terms[0])]
        since = self._numbers[at - 1].end if first is not number else number.start
        leading = self._between(clause.terms[0].start, first.start) + self._between(since, number.start)
        for phrase in self._phrases([term for term in dict.fromkeys(fronted + leading) if term not in self._taken]):
            first_term = phrase.terms[0]
            holder = (first_term.host or first_term.behind((Part.PREPOSITION, Part.ARTICLE), 2)).model
            if holder in (None, model) and (first_term.host is None or holder or first_term.host in self._titles):
                yield phrase

    def _between(self, start: int, end: int) -> list[Term]:
        last = bisect_left(self._starts, end)
        return self._parse.terms[max(bisect_left(self._starts, start), last - _REACH) : last]

    def _phrases(self, terms: list[Term]) -> list[WordGroup]:
        """The terms in phrases, without articles, parties, titles and results."""
        phrases: list[WordGroup] = []
        last = EDGE
        for term in terms:
            tells = term.part in (Part.WORD, Part.NAME, Part.NUMBER, Part.VERB)
            tells = tells or (term.part is Part.AND and term.before is last and term.after.part is last.part)
            if tells and term not in self._titles and term not in self._results:
                if term.before is not last or last is EDGE or Part.VERB in (term.part, last.part):
                    joint = term.behind((Part.ARTICLE,), 2)
                    phrases.append(WordGroup(joint.word if joint.part is Part.PREPOSITION else "", []))
                phrases[-1].terms.append(last := term)
        return phrases

    def _condition(self, phrase: WordGroup) -> str | None:
        """The phrase as a label, if it says how the test was run: "without tools", "at high effort", "(API)"."""
        words, first = self._words, phrase.terms[0]
        rest = words.bare_words.removed_from(words.conditions.removed_from(phrase.text))
        said = words.conditions.search(phrase.text) and not any(map(str.isalnum, rest))
        said = said and not words.bare_words.make_up(phrase.text)
        if len(phrase.terms) > _LONGEST_LABEL or not (said or "=" in phrase.text):
            return None
        if phrase.opener in words.settings:
            return f"{phrase.opener} {phrase.text}"
        by_model = first.before.model or (first.before is EDGE and first.host and first.host.model)
        return phrase.text if by_model or phrase.opener else None

    def _category(self, phrase: WordGroup) -> str | None:
        """The phrase as a label, if it is short. What was counted is one only where it tells two numbers apart."""
        tells_apart = phrase.opener != "of" or len(self._numbers) > 1
        if not tells_apart or len(phrase.text.split()) > _LONGEST_LABEL or phrase.terms[0].part is Part.VERB:
            return None
        return f"{phrase.opener} {phrase.text}" if phrase.opener in self._words.settings else phrase.text

    def _is_plain(self, phrase: WordGroup) -> bool:
        """Whether the phrase is a name, a condition or a known part of a test, and so surely a label."""
        known = self._words.subsets.make_up(phrase.text) or self._words.conditions.make_up(phrase.text)
        return known or phrase.terms[0].part is Part.NAME or self._condition(phrase) is not None

    def _adds_to(self, phrase: WordGroup, known: set[str]) -> bool:
        """Whether the phrase has a word that is no filler and no part of the evaluation's name."""
        tells_apart = phrase.opener in ("for", "in") and len(self._numbers) > 1 and phrase.terms[0] in self._taken
        rest = tokens(self._words.sentence_filler.removed_from(phrase.text))
        restricts = "@" in phrase.text or self._words.partial_tests.search(phrase.text) is not None
        return tells_apart or restricts or any(word[:_STEM] not in known for word in rest)

    def _restricts(self, phrase: WordGroup, *, titled: bool, measured: bool) -> bool:
        """Whether a phrase before the number may change what the number means, as mere praise does not."""
        words, text = self._words, phrase.text
        if phrase.opener in (*words.settings, *words.provisos) or words.partial_tests.search(text):
            return True
        if phrase.terms[0].part is Part.VERB:
            return not (measured or words.change_verbs.make_up(text))
        following = phrase.terms[-1].after
        of_the_measure = words.measures.search(text) or words.measures.make_up(following.text)
        return bool(of_the_measure or words.conditions.search(text) or not titled)

    def _measure(self, number: Term) -> str | None:
        """The name of the metric, where one that implies a direction stands by the number."""
        words, first = self._words, self._parse.lists[number][0]
        lead = [first.host] if first.host and first.before is EDGE else []
        lead += [first, *lead][-1].back((*PREPOSITIONAL, Part.VERB, Part.PARTY), _LONGEST_LABEL + 2)
        for terms in (number.ahead((*NOMINAL, Part.VERB), 3), lead):
            text = text_of([term for term in terms if term not in self._titles])
            found = (each[0] for each in words.measures.find(text))
            if names := [
                name for name in found if not (words.metrics.make_up(name) or words.plain_verbs.make_up(name))
            ]:
                return max(names, key=len)
        return None

    def _own_words(self, at: int) -> tuple[str, str]:
        number, earlier = self._numbers[at], self._numbers[at - 1] if at else EDGE
        end, start = (max((term.end for term in self._trails.get(it, ())), default=it.end) for it in (number, earlier))
        before = self._between(start, number.start) or [number]
        return self._parse.sentence[number.end : end], self._parse.sentence[before[0].start : number.start]
