import pytest

from extract.domain.errors import WorkspaceError
from extract.domain.settings import Limits
from extract.fetch.addresses import addresses_of
from extract.fetch.download import fetch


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
        fetch(each, archive, Limits()) for each in addresses_of([str(tmp_path / "empty"), str(tmp_path / "no.pdf")])
    ]
    assert [each.outcome for each in fetches] == ["failed", "gone"]


def test_an_altered_archive_file_is_noticed_and_mended_by_the_original(archive):
    sha256 = archive.add([b"original"])
    archive.path(sha256).chmod(0o644)
    archive.path(sha256).write_bytes(b"altered")
    with pytest.raises(WorkspaceError, match="altered"):
        archive.read(sha256)
    assert archive.read(archive.add([b"original"])) == b"original"
