"""Boxes on a page."""

from collections.abc import Iterable
from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle in points, from the top left of the page as displayed."""

    x0: float
    y0: float
    x1: float
    y1: float

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        x0, y0, x1, y1 = zip(*boxes, strict=True)
        return cls(min(x0), min(y0), max(x1), max(y1))

    @property
    def width(self) -> float:
        return self.x1 - self.x0

    @property
    def height(self) -> float:
        return self.y1 - self.y0

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def cx(self) -> float:
        return (self.x0 + self.x1) / 2

    @property
    def cy(self) -> float:
        return (self.y0 + self.y1) / 2

    def holds(self, other: "Box", margin: float = 0) -> bool:
        """Whether the other box's centre lies inside this one."""
        x, y = (other.x0 + other.x1) / 2, (other.y0 + other.y1) / 2
        return self.x0 - margin <= x <= self.x1 + margin and self.y0 - margin <= y <= self.y1 + margin

    def shared_width(self, other: "Box") -> float:
        """How far the two overlap from left to right; negative by the gap where they don't."""
        a0, _, a1, _ = self
        b0, _, b1, _ = other
        return (a1 if a1 < b1 else b1) - (a0 if a0 > b0 else b0)  # min() and max() take three times as long

    def shared_height(self, other: "Box") -> float:
        _, a0, _, a1 = self
        _, b0, _, b1 = other
        return (a1 if a1 < b1 else b1) - (a0 if a0 > b0 else b0)

    def shared_area(self, other: "Box") -> float:
        if self.y0 >= other.y1 or other.y0 >= self.y1 or self.x0 >= other.x1 or other.x0 >= self.x1:
            return 0
        return self.shared_width(other) * self.shared_height(other)

    def grown(self, margin: float) -> "Box":
        return Box(self.x0 - margin, self.y0 - margin, self.x1 + margin, self.y1 + margin)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x0 + dx, self.y0 + dy, self.x1 + dx, self.y1 + dy)

    def rounded(self) -> "Box":
        return Box(*(round(edge, 1) for edge in self))
