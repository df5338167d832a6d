"""The addresses of a release's pages, relative to its folder, and of the links that leave it."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

from extract.domain.value import Row
from extract.publish.filenames import filename
from extract.publish.ledger import PublishedLedger


class Page(NamedTuple):
    path: str
    template: str
    given: dict[str, Any] | Callable[[], dict[str, Any]]
    rows: Iterable[Row] | None = None
    """For a page that releases may share: all the values on which it depends."""


def page(folder: str, name: str) -> str:
    return f"{folder}/{filename(name)}.html"


def value_id(row: Row, ledger: PublishedLedger) -> str:
    """The id that names a value's page: the public id in its latest edition, and its own id in earlier ones."""
    return row.public_id if row.public_id and ledger.by_public_id[row.public_id] is row else row.id


def value_page(row: Row, ledger: PublishedLedger) -> str:
    return f"values/{value_id(row, ledger)}.html"


def source(row: Row, ledger: PublishedLedger) -> str | None:
    """The link to a value's document, with the page number unless the edition is superseded."""
    link = ledger.link(row.sha256)
    return f"{link.partition('#')[0]}#page={row.page}" if link and row.page and not row.superseded else link


def report(address: str, id_: str, description: str, row: Row) -> str:
    """The "Report a problem" link: a mail, or a form that takes `title` and `body` as GitHub's does."""
    place = f"{row.title or row.document}{f', page {row.page}' if row.page else ''}"
    body = f"{id_}: {description[:300]}\n{place[:200]}\n\nWhat is wrong:\n"
    fields = {"subject" if address.startswith("mailto:") else "title": f"Problem with {id_}", "body": body}
    return f"{address}{'&' if '?' in address else '?'}{urlencode(fields, quote_via=quote)}"
