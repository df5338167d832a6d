"""What every route needs: the workspace, the reviewer, and the filters that they are working under."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, TypeVar
from urllib.parse import unquote

from fastapi import Depends, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from pydantic import ValidationError

from extract.domain.candidate import Candidate
from extract.domain.catalogue import Catalogue
from extract.domain.errors import CardledgerError
from extract.domain.selection import Selection
from extract.read.previews import Previews
from extract.review.explanations import Explanations
from extract.store.workspace import Workspace
from extract.web.filters import Filters
from extract.web.template_filters import render

NAME_COOKIE, TOKEN_COOKIE = "cardledger-reviewer", "cardledger-token"

T = TypeVar("T")


class NotSignedInError(Exception):
    pass


@dataclass(frozen=True)
class Site:
    workspace: Workspace
    previews: Previews
    explanations: Explanations
    sign_in: bool

    def reviewer(self, request: Request) -> str | None:
        if self.sign_in:
            return self.workspace.tokens.holder(request.cookies.get(TOKEN_COOKIE, ""))
        return unquote(request.cookies.get(NAME_COOKIE, "")).strip() or None


class _Visit:
    def __init__(self, request: Request) -> None:
        site: Site = request.app.state.site
        if not (reviewer := site.reviewer(request)):
            raise NotSignedInError
        self.reviewer, self.workspace, self.previews = reviewer, site.workspace, site.previews
        self.explanations = site.explanations
        self.curated: Catalogue = site.workspace.curated()
        try:
            self.filters = Filters.model_validate({name: text for name, text in request.query_params.items() if text})
        except ValidationError as error:
            raise RequestValidationError(error.errors()) from error

    @cached_property
    def selection(self) -> Selection:
        return self.filters.selection(self.curated, self.reviewer)

    def link(self, path: str, **more: object) -> str:
        """The filters travel with the reviewer."""
        return path + self.filters.query(**more)

    def page_size(self, candidate: Candidate) -> tuple[float, float] | None:
        """None if it stands on no page that can be shown."""
        with suppress(CardledgerError, IndexError):
            return self.previews.sizes(candidate.sha256)[candidate.page - 1] if candidate.page else None
        return None

    def html(self, template: str, **context: object) -> str:
        return render(template, visit=self, link=self.link, **{"catalogue": self.curated} | context)

    def page(self, template: str, **context: object) -> HTMLResponse:
        return HTMLResponse(self.html(template, **context))


Visit = Annotated[_Visit, Depends(_Visit)]


def found(thing: T | None, what: str) -> T:
    if thing is None:
        raise HTTPException(404, f"There is no such {what}. It may have given way to a newer reading.")
    return thing
