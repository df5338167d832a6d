"""The score of each evaluation that a reading may be of: its clues, added up."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from extract.domain.candidate import Evidence, Suggestion
from extract.interpret.weights import ClueWeight as Weight
from extract.match.clues import Clue

_QUOTED = 60  # characters of evidence to either side of a name


class ScoredEvaluation(NamedTuple):
    """The clues for one evaluation, best first."""

    score: int
    clues: list[Clue]

    def suggestion(self) -> Suggestion:
        best_by_place = {clue.place: clue for clue in reversed(self.clues)}.values()
        evidence = (
            Evidence(
                place=clue.place,
                text=clue.text[max(clue.hit.start - _QUOTED, 0) : clue.hit.end + _QUOTED],
                alias=clue.hit.alias,
            )
            for clue in sorted(best_by_place, key=lambda clue: -clue.score)
        )
        return Suggestion(evaluation=self.clues[0].evaluation.id, score=self.score, evidence=tuple(evidence))


def ranked_evaluations(clues: Iterable[Clue], name: str, *, several: bool) -> list[ScoredEvaluation]:
    """The best first. `name` is what the caption or the sentence calls it."""
    by_evaluation: defaultdict[str, list[Clue]] = defaultdict(list)
    for clue in sorted(clues, key=lambda clue: -clue.score):
        by_evaluation[clue.evaluation.id].append(clue)
    ranked = [ScoredEvaluation(_score(its, name, several=several), its) for its in by_evaluation.values()]
    return sorted(ranked, key=lambda scored: -scored.score)


def _score(clues: list[Clue], name: str, *, several: bool) -> int:
    """The best clue's score, and a little for each other kind of place that agrees.

    Among several evaluations, only the value's own header or clause can make a match, whatever the caption says.
    """
    others = {clue.place for clue in clues if clue.score > Weight.FAINT} - {clues[0].place}
    score = clues[0].score + sum(Weight.PARAGRAPH_AGREES if at == "nearby" else Weight.PLACE_AGREES for at in others)
    own = (clue for clue in clues if clue.header or (clue.place == "sentence" and clue.printed in name))
    capped = several and not any(clue.score >= Weight.MATCH for clue in own)
    return round(min(score, Weight.MATCH - 2 if capped else 100))
