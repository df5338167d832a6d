import hashlib
import time

import pytest

from extract.domain.errors import WorkspaceError
from extract.domain.limits import Limits
from extract.fetch.addresses import addresses_of
from extract.fetch.archive import Archive
from extract.fetch.download import fetch

TIGHT = Limits(megabytes=0.1, fetch_seconds=1, stall_seconds=0.5)


@pytest.fixture
def archive(tmp_path):
    return Archive(tmp_path / "archive")


def test_a_redirected_url_is_archived_by_hash_under_our_own_name(site, archive):
    target = site.serve("/hashed", b"%PDF-card")
    fetched = fetch(
        site.serve("/short", lambda request: request.answer(302, headers={"Location": target})), archive, TIGHT
    )
    assert fetched.sha256 == hashlib.sha256(b"%PDF-card").hexdigest()
    assert archive.read(fetched.sha256) == b"%PDF-card"
    assert site.requests[0].headers["User-Agent"].startswith("cardledger/")


def cut_off(request):
    request.answer(200, b"half", {"Content-Length": 8})


def oversized(request):
    request.answer(200, b"x" * 500_000)


def stalled(request):
    request.answer(200, b"x")
    time.sleep(1)


def dripping(request):
    request.answer(200)
    for _ in range(30):
        request.wfile.write(b"x")
        time.sleep(0.1)


def looping(request):
    request.answer(302, headers={"Location": request.path})


@pytest.mark.parametrize(
    ("page", "outcome", "cause"),
    [
        (404, "gone", "404"),
        (400, "blocked", "save the file from a browser"),
        (403, "blocked", "403"),
        (500, "failed", "500"),
        (cut_off, "failed", "complete"),
        (oversized, "too_large", "0.1 MB"),
        (stalled, "failed", "sent nothing"),
        (dripping, "failed", "not complete after 1 s"),
        (looping, "failed", "redirects"),
    ],
)
def test_each_fault_has_its_outcome_and_archives_nothing(site, archive, page, outcome, cause):
    fetched = fetch(site.serve("/card.pdf", page), archive, TIGHT)
    assert (fetched.outcome, fetched.sha256) == (outcome, None)
    assert cause in fetched.message
    assert not list(archive.folder.iterdir())


def test_a_folder_offers_its_documents_once_each(tmp_path):
    for name in ("a.PDF", "notes.txt", "deep/b.md", ".hidden/c.pdf", "._a.pdf"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert addresses_of([str(tmp_path), str(tmp_path / "a.PDF")]) == [
        str(tmp_path / "a.PDF"),
        str(tmp_path / "deep/b.md"),
    ]


def test_an_empty_folder_and_a_missing_file_are_failures(tmp_path, archive):
    (tmp_path / "empty").mkdir()
    fetches = [
        fetch(each, archive, TIGHT) for each in addresses_of([str(tmp_path / "empty"), str(tmp_path / "no.pdf")])
    ]
    assert [each.outcome for each in fetches] == ["failed", "gone"]


def test_an_altered_archive_file_is_noticed_and_mended_by_the_original(archive):
    sha256 = archive.add([b"original"])
    archive.path(sha256).chmod(0o644)
    archive.path(sha256).write_bytes(b"altered")
    with pytest.raises(WorkspaceError, match="altered"):
        archive.read(sha256)
    assert archive.read(archive.add([b"original"])) == b"original"
