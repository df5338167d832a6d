"""Putting the app together."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlencode

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.trustedhost import TrustedHostMiddleware

from extract.domain.errors import CardledgerError, DecisionError, OutOfRangeError, StaleDecisionError
from extract.read.previews import Previews
from extract.review.explanations import Explanations
from extract.store.workspace import Workspace
from extract.web.context import NotSignedInError, Site
from extract.web.csrf import CsrfGuard
from extract.web.routes import (
    additions,
    bulk,
    cards,
    catalogue,
    decisions,
    dialogs,
    editions,
    files,
    queue,
    screens,
    sessions,
    suggestions,
    values,
)
from extract.web.template_filters import render

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]", "::1")


def create_app(workspace: Workspace, *, sign_in: bool = False, hosts: Sequence[str] = ()) -> FastAPI:
    """`hosts` are the names under which it may be reached, besides those of loopback."""
    app = FastAPI(openapi_url=None)
    previews = Previews(workspace.archive)
    app.state.site = Site(workspace, previews, Explanations(previews), sign_in)
    pages = (queue, cards, editions, screens, values, catalogue, suggestions)
    for routes in (sessions, *pages, dialogs, decisions, bulk, additions, files):
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    app.add_middleware(CsrfGuard)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=[*LOOPBACK_NAMES, *hosts], www_redirect=False)
    app.add_exception_handler(NotSignedInError, _to_sign_in)
    for error in (CardledgerError, HTTPException, RequestValidationError):
        app.add_exception_handler(error, _refusal)
    return app


def _to_sign_in(request: Request, _error: Exception) -> Response:
    if request.method != "GET":
        return JSONResponse({"message": "You are no longer signed in. Nothing was recorded."}, 401)
    wanted = request.url.path + (f"?{request.url.query}" if request.url.query else "")
    return RedirectResponse(f"/sign-in?{urlencode({'next': wanted})}", 303)


def _refusal(request: Request, error: Exception) -> Response:
    status, message = _explained(error)
    if request.method == "GET" and "text/html" in request.headers.get("accept", ""):
        return HTMLResponse(render("refusal.html", message=message), status)
    asks = {"asks": "accept_range"} if isinstance(error, OutOfRangeError) else {}
    return JSONResponse({"message": message, **asks}, status)


def _explained(error: Exception) -> tuple[int, str]:
    match error:
        case HTTPException():
            return error.status_code, error.detail
        case RequestValidationError():
            fault = error.errors()[0]
            if fault["loc"][-1] == "published":
                return 422, "Give the date as 2025, 2025-10 or 2025-10-15."
            return 422, f"{str(fault['loc'][-1]).replace('_', ' ').capitalize()}: {fault['msg'].lower()}."
        case StaleDecisionError():
            return 409, f"Nothing was recorded. {error}"
        case DecisionError():
            return 422, error.cause
    return 503, str(error)
