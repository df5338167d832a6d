"""What a run changed, in plain words, for a commit and its pull request."""

import re
from collections.abc import Mapping, Sequence

from extract.domain.progress import Outcome, Result

_SENTENCES = {
    Result.NEW: "New card: {document}, from {address} ({message}).",
    Result.REVISED: "Revised: {document}, at {address} ({message}).",
    Result.NO_VALUES: "Fetched, but with no results in it: {address} ({message}).",
}
_NOTHING_TO_READ = "- No card is new or revised. Only the record of what was fetched has changed."


def news_of(outcomes: Sequence[Outcome], failed_before: Mapping[str, str], failing: Mapping[str, str]) -> str:
    """A Markdown list of new and revised cards, and of addresses that have begun or ceased to fail."""
    lines = [
        _SENTENCES[each.result].format(
            document=_quoted(each.document or ""), address=_quoted(each.address), message=_inert(each.message)
        )
        for each in outcomes
        if each.result in _SENTENCES
    ]
    failures = {each.address: each.message for each in outcomes if each.result.is_failure}
    lines += [
        f"Could not be fetched or read: {_quoted(address)} ({_inert(message)})."
        for address, message in failures.items()
        if failing.get(address) != failed_before.get(address)
    ]
    answered = (each.address for each in outcomes if each.address not in failures)
    lines += [f"Works again: {_quoted(address)}." for address in answered if address in failed_before]
    return "\n".join(f"- {line}" for line in lines) or _NOTHING_TO_READ


def _quoted(text: str) -> str:
    return f"`{_unlinked(text).replace('`', '%60')}`"


def _inert(text: str) -> str:
    return re.sub(r"([\\`*\[\]<>&~])", r"\\\1", _unlinked(text))


def _unlinked(text: str) -> str:
    """Outside text on one line, where it can neither mention someone nor close an issue."""
    return re.sub(r"(?<!\w)@|#(?=\d)", "\\g<0>\u200b", " ".join(text.split()))
