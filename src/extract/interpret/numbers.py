"""Which numbers of a sentence are results."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from extract.domain.quantity import Quantity, Unit, find_quantities
from extract.domain.vocabulary import Vocabulary
from extract.interpret.models import Mention

_PART_OF_NAME = re.compile(
    r"(?:[^\W\d_][-‐@_]?|\d[-/:]|[§#]\s?|\b(?:[Vv]ersion|Sections?|Tables?|Figures?|Appendix|[kKnNpT] ?[=<>]) ?)$"
)
_NAME_GOES_ON = re.compile(r"[-‐]?[^\W\d_]|/\d|[-:]\d")
_AFTER_A_NAME = re.compile(r"\b[A-Z][\w-]* $")
_HOW_FAR = 5  # words that may stand between a cue and its number
_MEASURED_OTHERWISE = re.compile(r"cost[- ]per|speed-?up|time[- ]horizon|uplift|net worth|balance", re.IGNORECASE)
_RELATIVE = re.compile(
    r" ?(?:fewer|less|more|lower|higher|smaller|better|worse|reduction|decrease|increase|improvement|relative)\b"
)
_LEAD_OVER = re.compile(
    r"(?:(?:out|under)perform|surpass|exceed|beat|trail|lead)\w* [^,;%]* by (?:\w+ ){0,2}$|(?:uplift|margin|gap|lead) of (?:\w+ )?$"
)
_LEAD_AFTER = re.compile(r" (?:uplift|margin|gap|lead)\b")
_OWN_PRONOUN = re.compile(r"\b(?:[Ii]ts?|[Tt]he (?:new |final )?(?:model|agent)|[Aa]gent|[Oo]ur model)\b")


class Stated(NamedTuple):
    quantity: Quantity
    sure: bool
    relative: bool


@dataclass
class Numbers:
    sentence: str
    mentions: list[Mention]
    versions: set[str]
    vocabulary: Vocabulary
    owned: bool
    """The sentence stands in a column of one model's results."""

    def results(self) -> list[Stated]:
        words, sentence = self.vocabulary, self.sentence
        self._measured = self.owned or bool(words.result_verbs.search(sentence) or words.measures.search(sentence))
        self._of_a_model = self.owned or any(mention.versioned for mention in self.mentions)
        stated: list[Stated] = []
        for quantity in find_quantities(sentence):
            before, after = sentence[: quantity.span[0]], sentence[quantity.span[1] :]
            lead = _LEAD_OVER.search(before[-70:]) or _LEAD_AFTER.match(
                after
            )  # only repeats the two results that it lies between
            if not (lead or self._is_part_of_name(quantity, before, after) or self._is_a_setting(before, after)):
                sure = self._is_result(quantity, before, after, bool(stated))
                if sure is not None:
                    relative = quantity.unit is Unit.PERCENT and bool(_RELATIVE.match(after) or before.endswith(" by "))
                    stated.append(Stated(quantity, sure and not relative, relative))
        return stated

    def _is_part_of_name(self, quantity: Quantity, before: str, after: str) -> bool:
        if any(mention.start <= quantity.digits[0] < mention.end for mention in self.mentions):
            return True
        if quantity.printed in self.versions and (
            after[1:2].isupper() or not re.search(r"\b(?:of|scor\w+|achiev\w+) $", before)
        ):
            return True
        cited = before.rfind("[") > before.rfind("]") and quantity.unit is None
        versioned = (
            quantity.unit is None and _AFTER_A_NAME.search(before) and not self.vocabulary.measures.search(before[-12:])
        )
        return bool(cited or versioned or _PART_OF_NAME.search(before[-12:]) or _NAME_GOES_ON.match(after))

    def _is_a_setting(self, before: str, after: str) -> bool:
        """A size, a threshold, an aim or a share of the training data."""
        words = self.vocabulary
        lead = " ".join(re.split(r"[;:]|, (?:and|but|while) |\d%", before)[-1].split()[-_HOW_FAR:])
        cue = max((found.end() for found in words.not_result_cues.find(lead)), default=0)
        overruled = words.result_verbs.search(lead[cue:]) or words.measures.search(lead[cue:])
        of_what = re.match(r" (?:of(?: [\w’'-]+){1,4}|[\w-]+)", after)
        named = of_what and re.split(r" (?:on|in|for|with|and|that|when|across|compared)\b", of_what[0])[0]
        supposed = words.hedges.search(re.split(r"[,;:]", before)[-1])
        return bool(supposed or (cue and not overruled) or (named and words.not_result_objects.search(named)))

    @staticmethod
    def _is_listed(before: str) -> bool:
        """As in a bullet that says only "SWE-bench: 19%"."""
        return re.fullmatch(r"[^.:%]{3,70}: ", before) is not None

    def _is_result(self, quantity: Quantity, before: str, after: str, in_a_list: bool) -> bool | None:
        """True where it surely is, False where it may be, None where it is not."""
        words = self.vocabulary
        someone = self._of_a_model or bool(_OWN_PRONOUN.search(before) or words.people.search(before[-40:]))
        if quantity.unit in (Unit.PERCENT, Unit.COUNT):
            outcome = words.outcomes.search(" ".join(after.split()[:4])) is not None
            if self._of_a_model or (someone and (self._measured or outcome)):
                return self._measured or outcome
            measured = (
                words.measures.search(self.sentence) or words.result_verbs.search(before) or self._is_listed(before)
            )
            return False if measured or (outcome and not after.startswith(" of them")) else None
        if quantity.unit is Unit.OTHER:
            return (
                False
                if _MEASURED_OTHERWISE.search(self.sentence) and re.search(r"\b(?:is|was|of|to|at)(?: \w+)? $", before)
                else None
            )
        if quantity.unit is not None or not self._measured:
            return None
        near = f"{' '.join(before.split()[-2:])} | {' '.join(after.split()[:1])}"
        if "." in quantity.printed:
            judged = (
                in_a_list or words.measures.search(near) or words.result_verbs.search(" ".join(before.split()[-6:]))
            )
            placed = before.endswith("(") or (self._of_a_model and re.search(r"(?:\bfrom|\bto|[’']s|\bat) $", before))
            if someone:
                return True if judged else False if placed else None
            return (
                False
                if in_a_list or (judged and words.result_verbs.search(self.sentence)) or re.match(r" on [A-Z]", after)
                else None
            )
        rated = re.search(r"(?i)\b(?:score|rating|elo|scored|scores) (?:of )?\||\| elo\b", near)
        return False if rated and someone and not re.match(r" (?!on|in|Elo|and|for|points)[a-z]", after) else None
