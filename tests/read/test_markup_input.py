"""Telling the format and the encoding from the bytes, and refusing the rest."""

import subprocess
import sys

import pytest

from extract.domain.errors import UnreadableError
from extract.read.document import read_contents


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["# Café – 9±1\r\n\r\nText\r\n", "<meta charset=utf-8><h1>Café – 9±1</h1>"])
def test_encodings(text, encoding):
    assert read_contents(text.encode(encoding)).title == "Café – 9±1"


@pytest.mark.parametrize(
    ("declared", "encoding", "title"),
    [("gbk", "gbk", "安全评估"), ("iso-8859-2", "iso-8859-2", "Łódź ×2"), ("iso-8859-1", "cp1252", "“9±1”")],
)
def test_a_declared_charset_is_read_as_a_browser_would(declared, encoding, title):
    assert read_contents(f'<html><meta charset="{declared}"><h1>{title}</h1>'.encode(encoding)).title == title


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_lone_sign_far_into_a_file_is_read(encoding):
    text = "# Card\n\n" + "The model refused. " * 12_000 + "\n\n9±1"
    assert read_contents(text.encode(encoding)).blocks[-1].text.string == "9±1"


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"<div align='center'><img src='a.png'></div>\n\n# Card\n", "markdown"),
        (b"```markdown\n# Card\n```\n", "markdown"),
        (b"# Files start with %PDF- or not\n", "markdown"),
        (b"<?xml version='1.0'?>\n<html><p># not a heading", "html"),
    ],
)
def test_the_format_is_told_from_the_bytes(data, kind):
    assert read_contents(data).format == kind


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"Just a note.\nNothing more.\n", "not a PDF, HTML or Markdown document$"),
        (b'{"text": "**bold**"}', "not a PDF, HTML or Markdown document$"),
        (bytes(range(256)) * 9, "not a PDF, HTML or Markdown document$"),
        (b"PK\x03\x04....card.pdf%PDF-1.7\n", "it is a zip archive"),
        (b"PK\x03\x04....[Content_Types].xml", "it is an Office file"),
        (b"\x89PNG\r\n\x1a\n", "it is an image"),
        (b"<html><body><div id='root'></div><script>start()</script>", "has no text"),
        (b"<html>" + b"<div>" * 300, "nested more than 200 deep"),
        (b"<html>" + b"<div>" * 500_000, "nested more than 200 deep"),
        (b"# Card\n" + b">" * 500 + b" deep", "nested more than 100 deep"),
        (b"<table>" + (b"<tr>" + b"<td colspan=99>1" * 20) * 2, "larger than the limit of 1,000 columns"),
        (b"# Card\n" + b"word " * 700_000, "limit of 3 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_their_cause(data, message):
    with pytest.raises(UnreadableError, match=message):
        read_contents(data)


@pytest.mark.parametrize("opening", ["<div>", "<b>", "<figure>", "<span><figure>"])
def test_nesting_up_to_the_limit_is_read(opening):
    deep = opening * (195 // opening.count("<"))
    assert read_contents(f"<html>{deep}<p>deep".encode()).blocks[0].text.string == "deep"


def test_the_parsers_are_loaded_only_when_needed():
    code = (
        "import sys, extract.read.document; print({'selectolax', 'markdown_it', 'cv2', 'onnxruntime'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_stray_byte_does_not_garble_the_signs_of_a_file():
    data = "# Card\n\nIt fell by −1.4% ± 0.2. ".encode() + b"It\x92s fine."
    assert read_contents(data).blocks[-1].text.string.startswith("It fell by −1.4% ± 0.2.")
