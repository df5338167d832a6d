"""Saying who reviews: a name on loopback, a token elsewhere."""

import re
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, StringConstraints

from extract.web.context import NAME_COOKIE, TOKEN_COOKIE, Site
from extract.web.reply import Reply
from extract.web.template_filters import render

router = APIRouter()

_KEPT = 30 * 24 * 3600  # seconds
_OWN_PATH = re.compile(r"/(?!/)[\w/.?=&%+-]*", re.ASCII)


class Credentials(BaseModel):
    name_or_token: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
    next: str = "/"


@router.get("/sign-in")
def form(request: Request, next: str = "/") -> HTMLResponse:
    return HTMLResponse(render("sign_in.html", needs_token=request.app.state.site.sign_in, next=next))


@router.post("/sign-in")
def sign_in(request: Request, response: Response, given: Credentials) -> Reply:
    site: Site = request.app.state.site
    reviewer = site.workspace.tokens.holder(given.name_or_token) if site.sign_in else given.name_or_token
    if not reviewer:
        raise HTTPException(403, "That token is not known, or has been revoked.")
    cookie, secure = TOKEN_COOKIE if site.sign_in else NAME_COOKIE, request.url.scheme == "https"
    response.set_cookie(cookie, quote(given.name_or_token, safe=""), max_age=_KEPT, httponly=True, secure=secure)
    return Reply(message=f"Reviewing as {reviewer}.", url=given.next if _OWN_PATH.fullmatch(given.next) else "/")


@router.post("/sign-out")
def sign_out(response: Response) -> Reply:
    for cookie in (NAME_COOKIE, TOKEN_COOKIE):
        response.delete_cookie(cookie)
    return Reply(message="Signed out.", url="/sign-in")
