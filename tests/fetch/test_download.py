import gzip
import hashlib
import time
import tracemalloc
import zlib
from itertools import count

import pytest
from publisher import in_turn, redirect, serving

from extract.domain.edition import Fetched, Validators
from extract.domain.settings import Limits

PDF = b"%PDF-1.7\na card\n%%EOF\n"
HTML = b"<!DOCTYPE html><title>Just a moment</title>"
MONDAY = "Mon, 01 Jun 2026 10:00:00 GMT"


def sends(body, **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return lambda request: request.answer(200, body, named)


def tagged(body, etag):
    def page(request):
        if request.headers["If-None-Match"] == etag:
            request.answer(304)
        else:
            request.answer(200, body, {"ETag": etag, "Last-Modified": MONDAY})

    return page


def keeps_sending(start, more, pause):
    def page(request):
        request.wfile.write(start)
        while True:
            time.sleep(pause)
            request.wfile.write(more)

    return page


def onward(request):
    request.server.serve(f"{request.path}x", onward)
    request.show(redirect(f"{request.path}x"))


OK = b"HTTP/1.1 200 OK\r\n"
FAULTS = {
    "404": (404, "gone", "404", 1),
    "400": (400, "blocked", "save the file from a browser", 1),
    "403": (403, "blocked", "403", 1),
    "429": (429, "failed", "rate limited", 3),
    "500": (500, "failed", "500", 3),
    "304 unasked": (304, "failed", "304", 1),
    "redirect to nowhere": (302, "failed", "302", 1),
    "redirect to nonsense": (redirect("http://[oops"), "failed", "not a valid address", 1),
    "redirect to mail": (redirect("mailto:a@example.org"), "failed", "address", 1),
    "loop": (redirect("/card.pdf"), "failed", "loop", 1),
    "endless redirects": (onward, "failed", "more than 10 redirects", 1),
    "no answer": (lambda request: None, "failed", "could not be fetched", 3),
    "short of its length": (sends(PDF, Content_Length=99), "failed", "cut off", 3),
    "short of its last chunk": (sends(b"4\r\n%PDF\r\n", Transfer_Encoding="chunked"), "failed", "cut off", 3),
    "short without a length": (sends(PDF[:12]), "failed", "cut off", 3),
    "short gzip": (sends(gzip.compress(PDF)[:-6], Content_Encoding="gzip"), "failed", "cut off", 3),
    "damaged gzip": (sends(b"\x1f\x8b" + PDF, Content_Encoding="gzip"), "failed", "damaged", 1),
    "brotli": (sends(b"\x0b\x0b\x80" + PDF + b"\x03", Content_Encoding="br"), "failed", "not asked for", 1),
    "stated too large": (sends(b"", Content_Length=10**9), "too_large", "0.1 MB", 1),
    "endless": (keeps_sending(OK + b"\r\n" + PDF, b"x" * 9999, 0), "too_large", "0.1 MB", 1),
    "HTML": (sends(HTML, Content_Type="application/pdf"), "not_a_document", "web page", 1),
    "JSON": (b'{"error": "no such key"}', "not_a_document", "something else", 1),
    "empty": (b"", "not_a_document", "empty", 1),
}


@pytest.mark.parametrize(("page", "outcome", "cause", "attempts"), FAULTS.values(), ids=FAULTS)
def test_each_fault_has_its_outcome_and_archives_nothing(site, archive, fetcher, page, outcome, cause, attempts):
    fetched = fetcher().fetch(site.serve("/card.pdf", page), typed=True)
    assert (fetched.outcome, fetched.sha256, len(site.asked("/card.pdf"))) == (outcome, None, attempts)
    assert cause in fetched.message
    assert not list(archive.folder.glob("*"))


@pytest.mark.parametrize(
    ("page", "limit", "cause"),
    [
        (keeps_sending(OK + b"\r\n" + PDF, b"x", 3), {"stall_seconds": 0.5}, "sent nothing for 0.5 s"),
        (keeps_sending(OK + b"\r\n" + PDF, b"x", 0.02), {"fetch_seconds": 0.5}, "not complete after 0.5 s"),
        (keeps_sending(OK + b"Slow: ", b"x", 0.02), {"fetch_seconds": 0.5}, "not complete after 0.5 s"),
    ],
    ids=["stalled", "dripping body", "dripping headers"],
)
def test_a_slow_server_runs_out_of_time(site, fetcher, page, limit, cause):
    fetched = fetcher(Limits(**limit), attempts=1).fetch(site.serve("/card.pdf", page), typed=True)
    assert (fetched.outcome, len(site.asked("/card.pdf"))) == ("failed", 1)
    assert cause in fetched.message


def test_a_compressed_body_is_measured_as_it_unpacks(site, fetcher):
    address = site.serve("/card.pdf", sends(gzip.compress(PDF + bytes(50_000_000)), Content_Encoding="gzip"))
    tracemalloc.start()
    fetched = fetcher().fetch(address, typed=True)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert fetched.outcome == "too_large"
    assert peak < 20_000_000


def test_a_compressed_body_is_archived_unpacked(site, archive, fetcher):
    body = PDF + bytes(3_000_000) + PDF
    page = sends(gzip.compress(body[:-9]) + gzip.compress(body[-9:]), Content_Encoding="gzip")
    assert archive.read(fetcher(Limits()).fetch(site.serve("/card", page), typed=True).sha256) == body


@pytest.mark.parametrize(
    ("body", "encoding"),
    [
        *((PDF, encoding) for encoding in ("gzip", "deflate", "br", "UTF-8", "none", "")),
        (gzip.compress(PDF), "br"),
        (zlib.compress(PDF), "deflate"),
        (zlib.compress(PDF, wbits=-15), "deflate"),
        (gzip.compress(gzip.compress(PDF)), "gzip, gzip"),
        (gzip.compress(PDF), "gzip, gzip"),
    ],
)
def test_the_body_decides_how_it_is_encoded(site, archive, fetcher, body, encoding):
    fetched = fetcher().fetch(site.serve("/card", sends(body, Content_Encoding=encoding)), typed=True)
    assert archive.read(fetched.sha256) == PDF


def test_a_203_is_as_good_as_a_200(site, archive, fetcher):
    address = site.serve("/card", lambda request: request.answer(203, PDF))
    assert archive.read(fetcher().fetch(address, typed=True).sha256) == PDF
    site.serve("/robots.txt", lambda request: request.answer(203, b"User-agent: *\nDisallow: /"))
    assert fetcher().fetch(address, typed=True).outcome == "blocked"


@pytest.mark.parametrize(
    "query",
    [
        "X-Amz-Date={n}&X-Amz-Credential=SECRET{n}&X-Amz-Signature=SECRET{n}",
        "Expires={n}&Policy=SECRET{n}&Signature=SECRET{n}&Key-Pair-Id=SECRET",
        "sp=r&se={n}&skoid=SECRET{n}&sig=SECRET{n}&jwt=SECRET{n}",
        "token=SECRET{n}",
        "unheard-of=SECRET",
    ],
)
def test_a_signed_redirect_is_asked_conditionally_and_its_signature_is_not_kept(site, fetcher, query):
    numbers, files = count(), iter("aab")

    def signed(request):
        file = next(files)
        path = f"/get?file={file}&{query.format(n=next(numbers))}"
        request.show(redirect(site.serve(path, tagged(PDF + PDF * (file == "b"), '"same"'))))

    address = site.serve("/card", signed)
    first = fetcher().fetch(address, typed=True)
    second = fetcher().fetch(address, first, typed=True)
    assert (site.requests[-1].headers["If-None-Match"], second.validators) == ('"same"', first.validators)
    assert "SECRET" not in first.model_dump_json()
    assert fetcher().fetch(address, second, typed=True).outcome == "archived"


def test_a_signature_is_in_no_message_and_one_in_an_old_log_is_not_repeated(site, fetcher):
    assert "SECRET" not in fetcher().fetch(site.serve("/ftp", redirect("ftp://a/b?sig=SECRET")), typed=True).message
    address = site.serve("/card", redirect(site.serve("/get?sig=new", tagged(PDF, '"one"'))))
    old = Validators(address=site.serve("/get?sig=SECRET", 403), etag='"one"')
    again = fetcher().fetch(
        address, fetcher().fetch(address, typed=True).model_copy(update={"validators": old}), typed=True
    )
    assert (site.requests[-1].headers["If-None-Match"], "SECRET" in again.model_dump_json()) == ('"one"', False)


def test_a_redirected_url_is_archived_by_hash_under_our_own_name(site, archive, fetcher):
    site.serve("/a%20card", PDF)
    fetched = fetcher().fetch(site.serve("/short", redirect("a card#page=2")), typed=True)
    assert (fetched.outcome, fetched.sha256) == ("archived", hashlib.sha256(PDF).hexdigest())
    assert archive.read(fetched.sha256) == PDF
    assert {request.headers["User-Agent"].partition("/")[0] for request in site.requests} == {"cardledger"}


def test_a_redirects_body_and_cookies_are_ignored(site, archive, fetcher):
    site.serve("/caf%C3%A9", PDF)
    head = "HTTP/1.1 302 Found\r\nLocation: /café\r\nSet-Cookie: a=b\r\n\r\n".encode()
    fetched = fetcher().fetch(site.serve("/short", keeps_sending(head, b"x" * 9999, 0.01)), typed=True)
    assert archive.read(fetched.sha256) == PDF
    assert [request.headers["Cookie"] for request in site.asked("/caf%C3%A9")] == [None]


def test_a_password_is_sent_only_to_its_own_host(site, fetcher):
    with serving() as other:
        target = other.serve("/card", PDF)
        address = site.serve("/short", redirect(target)).replace("//", "//me:secret@")
        assert fetcher(allowed=[target]).fetch(address, typed=True).sha256
        assert site.asked("/short")[0].headers["Authorization"] == "Basic bWU6c2VjcmV0"
        assert {request.headers["Authorization"] for request in other.requests} == {None}


def test_a_body_that_broke_off_is_fetched_again_from_its_start(site, archive, fetcher):
    address = site.serve("/card", in_turn(sends(PDF[:12], Content_Length=len(PDF)), PDF))
    assert archive.read(fetcher().fetch(address, typed=True).sha256) == PDF


def test_validators_make_the_next_request_conditional(site, fetcher):
    address = site.serve("/card", tagged(PDF, '"one"'))
    first = Fetched.model_validate_json(fetcher().fetch(address, typed=True).model_dump_json())
    second = fetcher().fetch(address, first, typed=True)
    assert (second.outcome, second.sha256, second.validators) == ("unchanged", first.sha256, first.validators)
    headers = site.asked("/card")[1].headers
    assert (headers["If-None-Match"], headers["If-Modified-Since"]) == ('"one"', MONDAY)

    site.serve("/card", tagged(PDF + PDF, '"two"'))
    third = fetcher().fetch(address, second, typed=True)
    assert (third.outcome, third.validators.etag) == ("archived", '"two"')


def test_a_short_link_that_now_leads_elsewhere_is_not_asked_with_the_old_validators(site, archive, fetcher):
    old, new = site.serve("/old", tagged(PDF, '"1"')), site.serve("/new", tagged(PDF + PDF, '"1"'))
    short = site.serve("/short", in_turn(redirect(old), redirect(new)))
    fetched = fetcher().fetch(short, fetcher().fetch(short, typed=True), typed=True)
    assert archive.read(fetched.sha256) == PDF + PDF


def test_a_lost_copy_is_fetched_whole_and_is_still_unchanged(site, archive, fetcher):
    address = site.serve("/card", tagged(PDF, '"one"'))
    first = fetcher().fetch(address, typed=True)
    archive.path(first.sha256).unlink()
    assert fetcher().fetch(address, first, typed=True).outcome == "unchanged"
    assert archive.read(first.sha256) == PDF


def test_a_web_page_is_a_document_except_where_a_pdf_was(site, fetcher):
    address = site.serve("/card", in_turn(PDF, HTML))
    assert fetcher().fetch(address, fetcher().fetch(address, typed=True), typed=True).outcome == "not_a_document"
    assert fetcher().fetch(address, typed=True).outcome == "archived"
