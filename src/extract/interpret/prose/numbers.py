"""Which numbers of a sentence are results."""

import re
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from extract.domain.quantity import Bound, Quantity, Unit, find_quantities
from extract.interpret.prose.sentences import Prose
from extract.interpret.scope import Scope

_PART_OF_NAME = re.compile(
    r"(?:[^\W\d_][-‐@_]?|\d[-/:]|[§#]\s?|\b(?:[Vv]ersion|Sections?|Tables?|Figures?|Appendix|[kKnNpT] ?[=<>]) ?)$"
)
_NAME_GOES_ON = re.compile(r"[-‐]?[^\W\d_]|/\d|[-:]\d")
_AFTER_A_NAME = re.compile(r"\b[A-Z][\w-]* $")
_AFTER_A_SCORE = re.compile(r"\b(?:of|scor\w+|achiev\w+) $")
_OF_WHAT = re.compile(r" (?:of(?: (?!(?:on|in|for|with|and|that|when|across|compared)\b)[\w’'-]+){1,4}|[\w-]+)")
_RATED = re.compile(r"\b(?:score|rating|elo|scored|scores) (?:of )?\||\| elo\b", re.IGNORECASE)
_NAMED_BRACKET = re.compile(r"(?P<name>\b[A-Z][\w.+-]*(?: [A-Z\d][\w.+-]*)*)(?: \(|: )(?:[\d.]+%? (?:vs\.?|versus) )?$")
_LISTED = re.compile(r"[^.:%]{3,70}: ")  # a bullet that says only "SWE-bench: 19%"
_MOVED_TO = re.compile(r"\b(?:fell|falls|rose|rises|improved?s?) to $")
_STATED = re.compile(r"\b(?:is|was|of|to|at)(?: \w+)? $")
_CROSS_REFERENCE = re.compile(r"Sec|Tab|Fig|Eq|App")
_YEAR = re.compile(r"(?:19|20)\d\d")
_RELATIVE = re.compile(
    r" ?(?:fewer|less|more|lower|higher|smaller|better|worse|reduction|(?:de|in)crease|improvement|relative)\b"
)
_LEAD_BEFORE = re.compile(
    r"(?:(?:out|under)perform|surpass|exceed|beat|trail|lead)\w* [^,;%]* by (?:\w+ ){0,2}(?:[\d.]+% [^,;%]* and )?$"
    r"|(?:uplift|margin|gap|lead) of (?:\w+ )?$"
)
_LEAD_AFTER = re.compile(r" (?:uplift|margin|gap|lead)\b")
_QUOTED = re.compile(r"“[^”]*$|^[^\"]*(?:\"[^\"]*\"[^\"]*)*\"[^\"]*$")
_IS_A_THRESHOLD = re.compile(r" (?:to be|as|is) (?:[\w-]+ ){1,3}threshold")
_BOUND_WORDS: dict[Bound, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "≤": (
        ("as much as ", "at most ", "no more than ", "ed up to ", "s up to ", "of up to "),
        (" or less", " or lower", " or fewer"),
    ),
    "≥": (("at least ", "no less than "), (" or more", " or higher", " or better")),
    "<": (("less than ", "fewer than ", " under "), ()),
    ">": (("more than ", "greater than ", " over "), ()),
    "~": (("about ", "around ", "roughly ", "approximately ", "nearly ", "almost "), ()),
}
_CUE_REACH = 5  # words that may stand between a cue and its number


class Belief(Enum):
    NO = auto()
    MAYBE = auto()
    SURE = auto()


class Stated(NamedTuple):
    quantity: Quantity
    sure: bool
    relative: bool


class Spot(NamedTuple):
    """A number, with the sentence to either side of it."""

    before: str
    quantity: Quantity
    after: str

    def words_before(self, count: int) -> str:
        return " ".join(self.before.split()[-count:])

    def words_after(self, count: int) -> str:
        return " ".join(self.after.split()[:count])


class Numbers:
    def __init__(self, sentence: str, prose: Prose, scope: Scope) -> None:
        owned = bool(prose.owner)
        self._sentence, self._words, self._versions = sentence, scope.vocabulary, scope.names.versions
        self._mentions = scope.names.mentions(sentence)
        self._measured = owned or bool(
            self._words.result_verbs.search(sentence) or self._words.measures.search(sentence)
        )
        self._of_a_model = owned or bool(scope.names.in_sentence(sentence))
        self._off_topic = not self._of_a_model and bool(
            self._words.not_result_topics.search(sentence) or self._is_on_the_making(prose.around.headings)
        )

    def _is_on_the_making(self, headings: tuple[str, ...]) -> bool:
        return self._words.making_sections.in_any(headings) and not self._words.result_words.in_any(headings)

    def results(self) -> list[Stated]:
        stated: list[Stated] = []
        for quantity in () if self._off_topic else find_quantities(self._sentence):
            spot = Spot(self._sentence[: quantity.span[0]][-400:], quantity, self._sentence[quantity.span[1] :][:200])
            ruled_out = self._is_part_of_name(spot) or _is_a_lead(spot) or self._is_a_setting(spot)
            if not ruled_out and (belief := self._belief(spot, in_a_list=bool(stated))) is not Belief.NO:
                relative = _is_relative(spot, stated[-1] if stated else None)
                stated.append(Stated(quantity, belief is Belief.SURE and not relative, relative))
        return stated

    def _is_part_of_name(self, spot: Spot) -> bool:
        before, quantity, after = spot
        if any(mention.start <= quantity.digits[0] < mention.end for mention in self._mentions):
            return True
        if quantity.printed in self._versions and (after[1:2].isupper() or not _AFTER_A_SCORE.search(before)):
            return True
        cited = before.rfind("[") > before.rfind("]")
        versioned = _AFTER_A_NAME.search(before[-40:]) and not self._words.measures.search(before[-12:])
        return bool(
            (quantity.unit is None and (cited or versioned))
            or _PART_OF_NAME.search(before[-12:])
            or _NAME_GOES_ON.match(after)
        )

    def _is_a_setting(self, spot: Spot) -> bool:
        """A size, a threshold, an aim, a supposition or a share of the training data."""
        words = self._words
        lead = " ".join(re.split(r"[;:]|, (?:and|but|while) |\d%", spot.before)[-1].split()[-_CUE_REACH:])
        cue = max((found.end() for found in words.not_result_cues.find(lead)), default=0)
        cued = cue and not (words.result_verbs.search(lead[cue:]) or words.measures.search(lead[cue:]))
        cued = cued and not (self._of_a_model and lead.endswith((" in", " on")))  # "crossed the threshold on 3/6 tasks"
        of_what = _OF_WHAT.match(spot.after)
        saving = _RELATIVE.match(spot.after) and words.not_result_objects.search(spot.words_after(3))
        supposed = words.hedges.search(re.split(r"[,;:]", spot.before)[-1])
        quoted = (
            _QUOTED.search(spot.before)
            and len(spot.before.rpartition("“" if "“" in spot.before else '"')[2].split()) > 3
        )
        return bool(
            supposed
            or cued
            or saving
            or quoted
            or _IS_A_THRESHOLD.match(spot.after)
            or (spot.quantity.unit is Unit.PERCENT and words.other_measures.make_up(spot.words_after(2)))
            or (of_what and words.not_result_objects.search(of_what[0]) and not words.outcomes.make_up(of_what[0]))
        )

    def _belief(self, spot: Spot, *, in_a_list: bool) -> Belief:
        unit, words = spot.quantity.unit, self._words
        someone = self._of_a_model or bool(
            words.model_pronouns.search(spot.before) or words.people.search(spot.before[-40:])
        )
        if unit in (Unit.PERCENT, Unit.COUNT):
            return self._of_share(spot, someone=someone, in_a_list=in_a_list)
        if unit is Unit.OTHER:
            return self._of_other(spot, in_a_list=in_a_list)
        if unit is None and (self._follows_a_name(spot) or (in_a_list and self._follows_people(spot))):
            return Belief.MAYBE
        if unit is Unit.PERCENTAGE_POINTS or not self._measured:
            return Belief.NO
        if "." in spot.quantity.printed:
            return self._of_decimal(spot, someone=someone, in_a_list=in_a_list)
        rated = _RATED.search(f"{spot.words_before(2)} | {spot.words_after(1)}") or (
            in_a_list and re.match(r" (?:on|for) [A-Z]", spot.after)
        )
        counts_things = re.match(r" (?!on|in|and|for|points)[a-z]", spot.after)
        return Belief.MAYBE if rated and someone and not counts_things else Belief.NO

    def _follows_a_name(self, spot: Spot) -> bool:
        """As in "GPQA (55.7 vs. 50.2)", "(MATH: 74.9)" and "Lumen 2 (1331)"."""
        named = _NAMED_BRACKET.search(spot.before[-80:])
        if not named or _CROSS_REFERENCE.match(named["name"]) or not re.match(r"[),;]| vs| versus", spot.after):
            return False
        if "." in spot.quantity.printed:
            return self._of_a_model
        rated = self._words.measures.search(self._sentence) and not _YEAR.fullmatch(spot.quantity.printed)
        return bool(rated) and any(mention.end == len(spot.before) - 2 for mention in self._mentions)

    def _follows_people(self, spot: Spot) -> bool:
        """As in "the human baseline (0.6)"."""
        return "." in spot.quantity.printed and self._words.people.search(spot.words_before(3)) is not None

    def _of_share(self, spot: Spot, *, someone: bool, in_a_list: bool) -> Belief:
        words = self._words
        outcome = words.outcomes.search(spot.words_after(4)) and not spot.after.startswith(" of them")
        if someone and (self._measured or outcome):
            return Belief.SURE
        counted = "." in spot.quantity.printed and not bounded(spot.quantity, self._sentence).bound
        signs = (
            self._of_a_model or in_a_list or outcome or counted,
            words.measures.search(self._sentence) or words.result_verbs.search(spot.before),
            _LISTED.fullmatch(spot.before) or _MOVED_TO.search(spot.before),
            spot.before.endswith(" in ") and spot.after.startswith(" of "),
            spot.after.startswith((")", ",", ";")) and _NAMED_BRACKET.search(spot.before[-80:]),
            spot.before.startswith(("Out of ", "Of ", "Across ")) and words.outcomes.search(spot.before),
        )
        return Belief.MAYBE if any(signs) else Belief.NO

    def _of_other(self, spot: Spot, *, in_a_list: bool) -> Belief:
        """Money, time or a multiple."""
        printed = spot.quantity.printed
        stated = self._words.other_measures.search(self._sentence) and _STATED.search(spot.before)
        multiple = self._of_a_model and self._measured and printed[-1] in "×x" and "." in printed
        return Belief.MAYBE if stated or multiple or (in_a_list and "." in printed) else Belief.NO

    def _of_decimal(self, spot: Spot, *, someone: bool, in_a_list: bool) -> Belief:
        words = self._words
        near = f"{spot.words_before(2)} {spot.words_after(1)}"
        judged = in_a_list or words.measures.search(near) or words.result_verbs.search(spot.words_before(6))
        if someone:
            placed = spot.before.endswith("(") or (
                self._of_a_model and spot.before.endswith(("from ", " to ", "’s ", "'s ", " at "))
            )
            return Belief.SURE if judged else Belief.MAYBE if placed else Belief.NO
        moved = spot.before.endswith(" from ") and words.measures.search(spot.words_before(3))
        likely = (
            moved
            or in_a_list
            or (judged and words.result_verbs.search(self._sentence))
            or re.match(r" on [A-Z]", spot.after)
        )
        return Belief.MAYBE if likely else Belief.NO


def _is_relative(spot: Spot, previous: Stated | None) -> bool:
    """As in "26% fewer", and both of "fell by 69% for A and 75% for B"."""
    goes_on = previous and previous.relative and spot.before.endswith(" and ")
    return spot.quantity.unit is Unit.PERCENT and bool(
        _RELATIVE.match(spot.after) or spot.before.endswith(" by ") or goes_on
    )


def _is_a_lead(spot: Spot) -> bool:
    """One model's lead over another only repeats the two results that it lies between."""
    return bool(_LEAD_BEFORE.search(spot.before[-90:]) or _LEAD_AFTER.match(spot.after))


def bounded(quantity: Quantity, sentence: str) -> Quantity:
    """With the bound that the words beside it give: "up to 25%", "5% or less"."""
    before, after = sentence[: quantity.span[0]], sentence[quantity.span[1] :]
    said = (
        bound for bound, (lead, tail) in _BOUND_WORDS.items() if before.lower().endswith(lead) or after.startswith(tail)
    )
    return replace(quantity, bound=quantity.bound or next(said, None))
