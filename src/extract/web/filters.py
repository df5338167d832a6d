"""The queue's filters, which are kept in the address."""

from typing import Literal
from urllib.parse import urlencode

from pydantic import BaseModel

from extract.domain.candidate import Origin
from extract.domain.catalogue import Catalogue
from extract.domain.decision import Status
from extract.domain.flags import Flag
from extract.domain.selection import Selection
from extract.review.queue import queue_of


class Filters(BaseModel):
    search: str | None = None
    developer: str | None = None
    document: str | None = None
    model: str | None = None
    family: str | None = None
    """Or `all`, for the untracked ones too."""
    evaluation: str | None = None
    origin: Origin | None = None
    flag: Flag | Literal["any", "none"] | None = None
    status: Status | Literal["any", "put off", "recheck"] | None = None

    def __bool__(self) -> bool:
        return bool(self.query())

    @property
    def cut_cards(self) -> bool:
        """Whether they leave out a part of a card, and not only whole cards."""
        return bool(self.model_dump(exclude={"developer", "document"}, exclude_none=True).items() - {("family", "all")})

    def query(self, **more: object) -> str:
        given = {name: text for name, text in (self.model_dump(mode="json") | more).items() if text is not None}
        return f"?{urlencode(given)}" if given else ""

    def selection(self, catalogue: Catalogue, reviewer: str) -> Selection:
        filters = Selection(
            search=self.search,
            developer=self.developer,
            document=self.document,
            model=self.model,
            family=None if self.family == "all" else self.family,
            evaluation=self.evaluation,
            origin=self.origin,
            flag=self.flag if isinstance(self.flag, Flag) else None,
            flagged={"any": True, "none": False}.get(self.flag or ""),
            recheck=self.status == "recheck",
            put_off=True if self.status == "put off" else None,
            open_to=None if self.status == "any" else reviewer,
            repeats=False,
        )
        if isinstance(self.status, Status) or self.status == "any":
            statuses = (self.status,) if isinstance(self.status, Status) else tuple(Status)
            filters = filters.model_copy(update={"statuses": statuses})
        return queue_of(catalogue, filters, untracked=self.family == "all" or bool(self.search))
