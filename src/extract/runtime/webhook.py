"""The webhook that reports values to review and sources that keep failing."""

import html
import logging
import os
import re

import httpx
import socksio
from tenacity import RetryCallState, retry, retry_if_exception, stop_after_attempt

from extract.fetch.environment import proxy_for, trusted_certificates
from extract.fetch.failures import FetchError, TransientError, failure_of, retry_after
from extract.runtime.run_summary import Summary

VARIABLE = "CARDLEDGER_WEBHOOK"
"""Holds the URL. That is a secret, so it must not appear in `sources/`, a flow's parameters or a message."""
_LONGEST_WAIT_SECONDS = 120

logger = logging.getLogger(__name__)


def notify(summary: Summary) -> None:
    """Post the run's news, if any, to the webhook. A failure to post is logged and does not fail the run."""
    if not (url := os.environ.get(VARIABLE)) or not (summary.to_review or summary.failing):
        return
    try:
        _post(httpx.URL(url), _message(summary))
    except (httpx.HTTPError, httpx.InvalidURL, FetchError, socksio.ProtocolError) as error:
        logger.error("The webhook in %s was not reached (%s).", VARIABLE, _cause(error))


def _cause(error: Exception) -> object:
    """What went wrong, without httpx's own words, which name the URL."""
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.status_code
    return error if isinstance(error, FetchError) else type(error).__name__


def _message(summary: Summary) -> dict[str, object]:
    lines = [
        f"{each.document} ({each.result}: {each.message}): {each.waiting + each.rechecks} to review"
        for each in summary.to_review
    ]
    lines += [f"{each.address} has failed {each.runs} runs in a row: {each.message}" for each in summary.failing]
    return {
        "text": _escaped("\n".join(lines)),
        "to_review": [each.model_dump(mode="json") for each in summary.to_review],
        "failing": [each.model_dump(mode="json") for each in summary.failing],
    }


def _escaped(text: str) -> str:
    """Escape text as Slack asks, so that a card cannot ping or link. Other chats take a bare @channel for a ping."""
    return re.sub(r"@(?=channel|everyone|here|all)", "@\u200b", html.escape(text, quote=False), flags=re.IGNORECASE)


def _is_transient(error: BaseException) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        return isinstance(failure_of(error.response.status_code), TransientError)
    return isinstance(error, httpx.TransportError)


def _pause(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    asked = error.response.headers.get("Retry-After", "") if isinstance(error, httpx.HTTPStatusError) else ""
    return min(max(retry_after(asked), 0.5 * state.attempt_number), _LONGEST_WAIT_SECONDS)


@retry(retry=retry_if_exception(_is_transient), stop=stop_after_attempt(3), wait=_pause, reraise=True)
def _post(url: httpx.URL, message: dict[str, object]) -> None:
    verify = trusted_certificates() if url.scheme == "https" else True
    httpx.post(url, json=message, timeout=10, proxy=proxy_for(url), verify=verify, trust_env=False).raise_for_status()
