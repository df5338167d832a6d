"""Rival readings of one thing, ranked by their scores."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

H = TypeVar("H")


class Ranking(Generic[H]):
    """Of hypotheses with equal scores, the one given first is the best."""

    def __init__(self, scores: Mapping[H, float]) -> None:
        self.scores = scores
        self.best = max(scores, key=scores.__getitem__)

    def leads(self, margin: float, *, unless: Callable[[H], bool]) -> bool:
        """Whether the best leads each rival by the margin. `unless` tells those that only say the same thing."""
        close = (each for each, score in self.scores.items() if self.scores[self.best] - score < margin)
        return all(each == self.best or unless(each) for each in close)


def share(items: Sequence[H], *wanted: H) -> float:
    """The share of the items that are among the wanted ones."""
    return sum(item in wanted for item in items) / len(items) if items else 0
