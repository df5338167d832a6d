"""Parsing and comparing URLs."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

import httpx

from extract.domain.digest import digest
from extract.fetch.failures import RefusedError

_HOST = re.compile(rb"[\w.:-]+")
_TRACKING = re.compile(r"(utm_\w+|mc_[ce]id|_hs\w+|__hs\w+|_g[al]|fbclid|gclid|msclkid|igshid|ref|ref_src)(=|$)", re.I)
_SIGNATURE = re.compile(r"signature|token|hmac|jwt|secret|expir|(^|[-_])(sig|sign|auth)($|[-_])|^(oh|hdnts)$", re.I)
_GOES_WITH_SIGNATURE = re.compile(
    r"x-\w+-.*|_nc_.*|key-?pair-?id|keyname|.*(credential|policy|access|nonce).*|s[eprtv]|spr|sk\w{1,3}|e|exp|oe|t|ts|time(stamp)?",
    re.I,
)


def parse(address: str, base: httpx.URL | None = None) -> httpx.URL:
    """An http or https address without its fragment. Anything else raises `RefusedError`."""
    try:
        url = base.join(address.strip()) if base else httpx.URL(address.strip())
        if url.scheme not in ("http", "https"):
            raise RefusedError(f"refused: only http and https addresses are fetched, not {address}")
        if not url.host or not _HOST.fullmatch(url.raw_host) or not 0 <= (url.port or 0) < 2**16:
            raise ValueError("no such host or port")
        return httpx.URL(str(url.copy_with(fragment=None, raw_path=url.raw_path)))
    except (httpx.InvalidURL, ValueError) as error:
        raise RefusedError(f"not a valid address: {address}") from error


def link_to(address: str, base: httpx.URL | None = None) -> httpx.URL | None:
    """A link's URL without tracking parameters, or None if it cannot be fetched, like `mailto:` and `file:`."""
    try:
        url = parse(address, base)
    except RefusedError:
        return None
    kept = [pair for pair in url.query.decode().split("&") if pair and not _TRACKING.match(pair)]
    return url.copy_with(query="&".join(kept).encode() or None)


def address_key(address: str | httpx.URL) -> str:
    """A key that is equal for two ways of writing one address. It is for comparing, not for fetching."""
    if not (url := link_to(str(address))):
        return str(address)
    query = "&".join(sorted(unquote(url.query.decode()).split("&")))
    return f"{url.netloc.decode().removeprefix('www.')}{url.path.rstrip('/')}?{query}"


def lasting_address(url: httpx.URL) -> str:
    """The address as it may be logged, and known again when it is signed anew.

    The parameters that sign it are left out. The rest tell files apart, but may be secret too, so they are hashed.
    """
    pairs = url.params.multi_items()
    if any(_SIGNATURE.search(name) for name, _ in pairs):
        pairs = [pair for pair in pairs if not (_SIGNATURE.search(pair[0]) or _GOES_WITH_SIGNATURE.fullmatch(pair[0]))]
    return origin(url) + url.raw_path.decode().partition("?")[0] + (f"#{digest(sorted(pairs))[:12]}" if pairs else "")


def same_site(first: httpx.URL, later: httpx.URL) -> bool:
    upgraded = first.scheme == "http" and first.port is None and origin(later) == f"https://{first.netloc.decode()}"
    return upgraded or origin(first) == origin(later)


def origin(url: httpx.URL) -> str:
    return f"{url.scheme}://{url.netloc.decode()}"


def is_within(url: httpx.URL, places: Iterable[str]) -> bool:
    """Whether the URL lies in one of the places, by whole folders: /acme holds /acme/card, but not /acme-fans."""
    if ".." in re.split(r"[/\\;]", url.path):  # written as %2e%2e, which a server may yet resolve
        return False
    return any(
        origin(url) == origin(place) and f"{url.path}/".startswith(f"{place.path.rstrip('/')}/")
        for place in filter(None, map(link_to, places))
    )


def names_pdf(url: httpx.URL) -> bool:
    return url.path.lower().endswith(".pdf")
