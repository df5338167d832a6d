"""What every request and response goes through: CSRF protection and the content security policy."""

import hmac
import secrets
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

CSRF_COOKIE, CSRF_HEADER = "cardledger-csrf", "x-csrf-token"

_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}


class CsrfGuard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                _add_headers(MutableHeaders(scope=message), request)
            await send(message)

        if scope["method"] in ("GET", "HEAD") or _is_from_our_page(request):
            return await self._app(scope, receive, send_guarded)
        refusal = JSONResponse({"message": "This did not come from a page of the app. Reload, and try again."}, 403)
        return await refusal(scope, receive, send_guarded)


def _is_from_our_page(request: HTTPConnection) -> bool:
    """Cookies are shared with other ports of the same host, so the origin is checked as well as the token."""
    token, origin = request.cookies.get(CSRF_COOKIE), request.headers.get("origin")
    if not token or (origin and urlsplit(origin).netloc != request.headers.get("host")):
        return False
    return hmac.compare_digest(token.encode(), request.headers.get(CSRF_HEADER, "").encode())


def _add_headers(headers: MutableHeaders, request: HTTPConnection) -> None:
    for name, value in _HEADERS.items():
        headers.setdefault(name, value)
    if CSRF_COOKIE not in request.cookies:
        headers.append("set-cookie", f"{CSRF_COOKIE}={secrets.token_urlsafe(32)}; Path=/; SameSite=Lax")
