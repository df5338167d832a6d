"""Whose result a number in a sentence is."""

import re
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from typing import NamedTuple

from extract.domain.names import name_key, tokens
from extract.domain.quantity import Quantity
from extract.domain.vocabulary import Vocabulary
from extract.interpret.model_names import Mention, has_version
from extract.interpret.prose.sentences import in_brackets

_FOR = re.compile(
    r"\)?(?: [\w’'-]+){0,5}? (?:for|by|with|from)(?: both| the)?(?: original| previous| earlier)? | of | \((?:for )?"
)
_FOR_A_STRANGER = re.compile(r" for ([A-Z][\w-]+(?: [A-Z][a-z]+)? \d+(?:\.\d+)?)\b(?![.\d]*%)")
_JUST_BEFORE = re.compile(
    r"(?:[’']s?)?(?: [a-z@\d-]+){0,3}? ?[(:] ?(?:[a-z]+ ){0,6}"  # Y (85%)
    r"|[’']s?(?: [a-z@\d-]+){0,3} "  # Y's 85%
    r"|,? (?:which|at|with only|whose) (?:[\w-]+ ){0,5}"  # Y, which scored 85%
)
_AND = re.compile(r"(?: \([^()]*\))?(?:,| and|, and| or|, or) (?:both )?")
_PEOPLE = re.compile(
    r"\b(?:(?!(?:the|of|and|a|where|while|whereas)\b)[\w-]+ ){0,5}?[\w-]+"
    r"(?= (?:of|is|was|at|scored?|achieved?|averaged?) [^.,;]{0,14}$| ?\($)"
)
_PEOPLE_AFTER = re.compile(
    r" (?:that|for|achieved by|scored by) (?:the )?((?:[\w-]+ ){0,2}?[\w-]+)(?= (?:achieve|score|on\b|in\b)|[,.;)])"
)
_BEFORE_BRACKET = re.compile(r"([\w-]+) \($")
_SHARED = re.compile(r"\)(?:,? and [\w-]+ \([^()]*\))? (\w+(?: \w+)?)")
_SET_AGAINST = re.compile(r"\b(?:compared (?:to|with)|versus|vs\.?|against|(?:up|down) from) (?:\w+ ){0,3}$")
_REST_OF_LIST = re.compile(r"(?:(?:,| and|, and) [\d.]+%?)+ for ")
_ASIDE_ENDED = re.compile(r", where [^,]*, and ")
_CHANGE = re.compile(r"\bfrom (?:[a-z]+ ){0,2}$")


class Owner(NamedTuple):
    model: str | None
    sure: bool


@dataclass
class Topic:
    """What the sentences so far were about, for those that say only "it"."""

    subjects: tuple[str, ...]
    model: str | None = None
    rival: str | None = None

    def default(self) -> Owner:
        if self.model:
            return Owner(
                self.model, sure=len(self.subjects) == 1 and name_key(self.model) == name_key(self.subjects[0])
            )
        return Owner(self.subjects[0] if self.subjects else None, sure=False)


@dataclass
class Owners:
    """The models of one sentence: those that it speaks of, and those that it only compares them with."""

    sentence: str
    mentions: list[Mention]
    vocabulary: Vocabulary
    topic: Topic
    _compared: list[Mention] = field(default_factory=list)

    def __post_init__(self) -> None:
        for earlier, mention in zip([None, *self.mentions], self.mentions, strict=False):
            between = self.sentence[earlier.end if earlier else 0 : mention.start]
            lead = " ".join(re.split(r"[,;:(]|\d%", between)[-1].split()[-5:])
            opened = self.sentence.rfind("(", 0, mention.start)
            aside = in_brackets(self.sentence, mention.start) and not re.search(
                r"\d[%)]|\d\.\d", self.sentence[opened : mention.start]
            )
            if (
                aside
                or self.vocabulary.comparisons.search(lead)
                or (earlier in self._compared and _AND.fullmatch(between))
            ):
                self._compared.append(mention)
        self._spoken_of = [mention for mention in self.mentions if mention not in self._compared]

    def move_topic(self) -> None:
        if self._spoken_of:
            self.topic.model = self._spoken_of[0].name
        if self.mentions:
            self.topic.rival = self._compared[0].name if self._compared else None

    def of_sentence(self) -> Owner:
        return (
            Owner(self._spoken_of[0].name, sure=len(self._spoken_of) == 1) if self._spoken_of else self.topic.default()
        )

    def options(self) -> list[str]:
        return list(
            dict.fromkeys(
                [*(mention.name for mention in self.mentions), *filter(None, [self.topic.model]), *self.topic.subjects]
            )
        )

    def owners(self, quantities: list[Quantity]) -> list[Owner]:
        if "respectively" in self.sentence and (paired := self._respectively(quantities)):
            return paired
        owners = self._in_parallel(quantities)
        for at, quantity in list(enumerate(quantities))[len(owners) :]:
            start = quantities[at - 1].span[1] if at else 0
            end = quantities[at + 1].span[0] if at + 1 < len(quantities) else len(self.sentence)
            after_an_aside = at > 1 and _ASIDE_ENDED.search(self.sentence, quantities[at - 2].span[1], quantity.span[0])
            previous = owners[-2 if after_an_aside else -1] if at else None
            owners.append(self._beside(quantity, start, end) or self._by_clause(quantity, start, previous))
        return owners

    def _in_parallel(self, quantities: list[Quantity]) -> list[Owner]:
        """The opening numbers of "X and Y score 94% and 93%"."""
        models = self._listed([(mention.start, mention.end) for mention in self._spoken_of])
        paired = models > 1 and models == self._listed([quantity.span for quantity in quantities])
        return [Owner(mention.name, sure=False) for mention in self._spoken_of[:models]] if paired else []

    def _listed(self, spans: list[tuple[int, int]]) -> int:
        """How many of the first spans are joined by "and" or commas."""
        joined = (_AND.fullmatch(self.sentence, a[1], b[0]) for a, b in pairwise(spans))
        return 1 + sum(1 for _ in takewhile(bool, joined))

    def _respectively(self, quantities: list[Quantity]) -> list[Owner]:
        before = [mention for mention in self.mentions if quantities and mention.end <= quantities[0].span[0]]
        for models in (before, self._spoken_of, self.mentions, self._compared):
            if len(models) > 1 and len(quantities) == len(models):
                return [Owner(mention.name, sure=True) for mention in models]
            if len(models) > 1 and len(quantities) == len(models) + 1 and models is self._compared:
                return [
                    self._by_clause(quantities[0], 0, None),
                    *(Owner(mention.name, sure=False) for mention in models),
                ]
        return []

    def _beside(self, quantity: Quantity, start: int, end: int) -> Owner | None:
        """As in "85% for Y", "Y (85%)", "Y's 85%" and "the expert baseline of 42%"."""
        left, right = quantity.span
        after = next((mention for mention in self.mentions if right <= mention.start < end), None)
        if (
            after
            and (link := _FOR.fullmatch(self.sentence, right, after.start))
            and not self.vocabulary.comparisons.search(link[0])
            and not self.sentence.startswith(":", after.end)
        ):
            return Owner(after.name, sure=not link[0].endswith(("with ", "of ")))
        people = _PEOPLE_AFTER.match(self.sentence, right, end)
        if people and self.vocabulary.people.search(people[1]):
            return Owner(people[1], sure=False)
        stranger = _FOR_A_STRANGER.match(self.sentence, right, end)
        if stranger and has_version(stranger[1]):
            return Owner(stranger[1], sure=False)
        before = next((mention for mention in reversed(self.mentions) if start <= mention.end <= left), None)
        if before and (link := _JUST_BEFORE.fullmatch(self.sentence, before.end, left)):
            listed = (
                before in self._compared
                and "which" not in link[0]
                and self.sentence[before.start - 1] != "("
                and (":" in link[0] or ("(" in link[0] and len(link[0].split()) > 2))
            )
            paired = before in self._compared and self.sentence.startswith((" vs", " versus"), right)
            another = self.vocabulary.people.search(link[0]) or self.vocabulary.comparisons.search(link[0])
            if not (listed or paired or another):
                return Owner(before.name, sure=True)
        return self._people_before(self.sentence[max(start, before.end if before else 0) : left], right)

    def _people_before(self, lead: str, right: int) -> Owner | None:
        """Two may share their last words: "the consensus (54%) and median (42%) expert baseline"."""
        words, own, shared = self.vocabulary, _BEFORE_BRACKET.search(lead), _SHARED.match(self.sentence, right)
        if own and shared and words.people.make_up(shared[1]):
            return Owner(f"{own[1]} {shared[1]}", sure=False)
        if not words.people.search(lead[-45:]):
            return None
        for start in (word.start() for word in re.finditer(r"\S+", lead)):
            found = _PEOPLE.match(lead, start)
            if found and words.people.search(found[0]):
                people = _last_clause(found[0].removesuffix(" performance").removeprefix("The "), words)
                return None if words.result_words.search(people) else Owner(people, sure=False)
        return None

    def _for_whom(self, quantity: Quantity) -> Owner | None:
        """The first numbers of "against 54% and 83% for Y"."""
        rest = _REST_OF_LIST.match(self.sentence, quantity.span[1])
        return next((Owner(each.name, sure=False) for each in self.mentions if rest and each.start == rest.end()), None)

    def _by_clause(self, quantity: Quantity, start: int, previous: Owner | None) -> Owner:
        left = quantity.span[0]
        lead = self.sentence[start:left]
        own = next((mention for mention in reversed(self._spoken_of) if mention.end <= left), None)
        if own and own.start >= start:
            coordinated = any(_AND.fullmatch(self.sentence, other.end, own.start) for other in self._spoken_of)
            return Owner(own.name, sure=not (coordinated or _CHANGE.search(lead)))
        if previous and _SET_AGAINST.search(lead):
            rival = self._compared[0].name if self._compared else self.topic.rival
            return self._for_whom(quantity) or Owner(rival or previous.model, sure=False)
        if (
            previous
            and previous.model == self.topic.rival
            and not self.mentions
            and re.search(r"\bto (?:[a-z]+ ){0,2}$", lead)
        ):
            return Owner(self.topic.model, sure=False)
        if previous:
            few = len(set(map(tokens, self.options()[: len(self.mentions)]))) <= 2
            return Owner(previous.model, previous.sure and few and not (own and own.name != previous.model))
        if self._spoken_of and not (
            self.vocabulary.model_pronouns.search(lead) or in_brackets(self.sentence, self._spoken_of[0].start)
        ):
            return Owner(self._spoken_of[0].name, sure=False)
        if _CHANGE.search(lead) and self.topic.rival and self.topic.model:
            return Owner(self.topic.rival, sure=False)
        default = self.topic.default()
        return Owner(default.model, default.sure and not _CHANGE.search(lead) and not self._compared)


def _last_clause(phrase: str, vocabulary: Vocabulary) -> str:
    verbs = [found.end() for words in (vocabulary.comparisons, vocabulary.result_verbs) for found in words.find(phrase)]
    ends = (end for end in verbs if end < len(phrase) and not vocabulary.summaries.make_up(phrase[:end]))
    return phrase[max(ends, default=0) :].strip()
