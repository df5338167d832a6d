"""The webhook that reports values to review and sources that keep failing."""

import logging
import os

import httpx
from tenacity import retry, stop_after_attempt, wait_exponential

from extract.runtime.run_summary import Summary

VARIABLE = "CARDLEDGER_WEBHOOK"
"""Holds the URL. That is a secret, so it must not appear in `sources/`, a flow's parameters or a message."""

logger = logging.getLogger(__name__)


def notify(summary: Summary) -> None:
    """Post the run's news, if any, to the webhook. A failure to post is logged and does not fail the run."""
    if not (url := os.environ.get(VARIABLE)) or not (summary.to_review or summary.failing):
        return
    try:
        _post(url, _message(summary))
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        cause = error.response.status_code if isinstance(error, httpx.HTTPStatusError) else type(error).__name__
        logger.error("The webhook in %s was not reached (%s).", VARIABLE, cause)


def _message(summary: Summary) -> dict[str, object]:
    lines = [
        f"{each.document} ({each.result}: {each.message}): {each.waiting + each.rechecks} to review"
        for each in summary.to_review
    ]
    lines += [f"{each.address} has failed {each.runs} runs in a row: {each.message}" for each in summary.failing]
    return {
        "text": "\n".join(lines),
        "to_review": [each.model_dump(mode="json") for each in summary.to_review],
        "failing": [each.model_dump(mode="json") for each in summary.failing],
    }


@retry(stop=stop_after_attempt(3), wait=wait_exponential(0.5), reraise=True)
def _post(url: str, message: dict[str, object]) -> None:
    httpx.post(url, json=message, timeout=10).raise_for_status()
