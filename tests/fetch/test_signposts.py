"""Addresses and pages that stand for a document elsewhere. The shipped forms are tested as text, with no request."""

from dataclasses import replace

import pytest
from publisher import redirect, serving, tagged

from extract.catalogue.loader import load_address_forms
from extract.domain.address_form import AddressForm, document_address
from extract.domain.errors import CatalogueError

PDF = b"%PDF-1.7\na card\n%%EOF\n"
ABSTRACT = AddressForm(name="Abstract", pattern="(.+)/abs/(.+)", document=r"\1/pdf/\2")
WORDS = "<p>" + "We describe the model. " * 60


def page(body):
    return f"<!doctype html><title>Anvil 2 System Card</title>{body}".encode()


@pytest.mark.parametrize(
    ("address", "document"),
    [
        ("https://arxiv.org/abs/2410.21276", "https://arxiv.org/pdf/2410.21276"),
        ("http://www.arxiv.org/abs/cs/0112017v2/?context=cs", "http://arxiv.org/pdf/cs/0112017v2"),
        ("https://github.com/a/b/blob/main/c/Card.md?plain=1", "https://raw.githubusercontent.com/a/b/main/c/Card.md"),
        ("https://huggingface.co/a/Anvil-2.5", "https://huggingface.co/a/Anvil-2.5/raw/main/README.md"),
        ("https://hf.co/a/b/blob/main/c%20d.pdf", "https://huggingface.co/a/b/resolve/main/c%20d.pdf"),
        ("https://huggingface.co/papers/2410.21276", "https://arxiv.org/pdf/2410.21276"),
        ("https://arxiv.org/pdf/2410.21276", None),
        ("https://arxiv.org.example/abs/2410.21276", None),
        ("https://github.com/a/b", None),
        ("https://huggingface.co/a", None),
        ("https://huggingface.co/blog/anvil-2", None),
        ("https://huggingface.co/a/b/raw/main/README.md", None),
    ],
)
def test_a_workspace_without_forms_has_the_shipped_ones(tmp_path, address, document):
    assert document_address(address, load_address_forms(tmp_path)) == (document or address)


def test_a_workspaces_forms_add_to_the_shipped_ones_or_replace_them(tmp_path):
    (file := tmp_path / "address_forms.yaml").write_text(
        r"- {name: arXiv abstract, pattern: '(.+)\.htm', document: '\1'}"
    )
    forms = load_address_forms(tmp_path)
    tried = ("https://a.example/b.htm", "https://arxiv.org/abs/1", "https://huggingface.co/a/b")
    assert [document_address(each, forms) != each for each in tried] == [True, False, True]
    file.write_text(r"- {name: Mine, pattern: '(.+)', document: '\2'}")
    with pytest.raises(CatalogueError, match=r"address_forms\.yaml.*'document' does not fit"):
        load_address_forms(tmp_path)


def test_a_form_leads_to_the_document_from_an_address_or_a_redirect_and_never_falls_back(site, archive, fetcher):
    formed, abstract = replace(fetcher(), forms=[ABSTRACT]), site.serve("/abs/1", page("An abstract"))
    site.serve("/pdf/1", PDF)
    for address in (abstract, site.serve("/short", redirect(abstract))):
        fetched = formed.fetch(address, typed=True)
        assert (fetched.address, archive.read(fetched.sha256)) == (address, PDF)
    paper = site.serve("/pdf/1", 503)
    assert formed.fetch(abstract, typed=True).message == f"the server answered 503 Service Unavailable (at {paper})"
    site.serve("/pdf/1", page("The PDF is being made."))
    assert formed.fetch(abstract, typed=True).outcome == "not_a_document"


SIGNPOSTS = {
    "refresh": "<meta http-equiv=Refresh content=\"0; URL='files/4f1c.pdf'\">",
    "refresh for want of scripts": "<noscript><meta http-equiv=refresh content=5;files/4f1c.pdf></noscript>",
    "abstract": f"<meta name=citation_pdf_url content=/files/4f1c.pdf>{WORDS * 2} 1% 2% 3% 4%",
    "download": f"{WORDS}<a href=/files/4f1c.pdf>Download PDF</a> <a href=/anvil-1.pdf>Anvil 1 system card</a>",
    "named": f"{WORDS}<a href=/files/4f1c.pdf>Anvil 2 system card</a><a href=/terms.pdf>Terms</a>",
    "only link": "<a href=/files/4f1c.pdf>Get it now (3 MB)</a><footer><a href=/terms.pdf>Terms</a></footer>",
    "frame": "<iframe src=/files/4f1c.pdf></iframe>",
}
DOCUMENTS = {
    "table": "<table><tr><td>Fraud<td>88<td>91</table><a href=/files/4f1c.pdf>Download PDF</a>",
    "figures": "Refusals were 97.4%, 95.1%, 88.6% and 0.91. <a href=/files/4f1c.pdf>Download PDF</a>",
    "long": f"{WORDS * 2}<a href=/files/4f1c.pdf>Download PDF</a>",
    "cites another card": "See the <a href=/files/4f1c.pdf>Anvil 1 system card</a>.",
    "a result and a source": "It refused 97.4% of <a href=/files/4f1c.pdf>HarmBench</a>.",
    "a choice": "<a href=/files/4f1c.pdf>PDF</a> <a href=/other.pdf>PDF</a>",
    "reloads": "<meta http-equiv=refresh content=30>",
    "ends a session": "<meta http-equiv=refresh content='900; url=/files/4f1c.pdf'>",
    "wants scripts": f"<noscript><meta http-equiv=refresh content='0; url=/files/4f1c.pdf'></noscript>{WORDS}",
}


@pytest.mark.parametrize("name", SIGNPOSTS | DOCUMENTS)
def test_a_page_gives_way_only_if_its_one_job_is_to_point_on(site, archive, fetcher, name):
    site.serve("/files/4f1c.pdf", PDF)
    body = page((SIGNPOSTS | DOCUMENTS)[name])
    fetched = fetcher().fetch(site.serve("/card", body), typed=True)
    assert archive.read(fetched.sha256) == (PDF if name in SIGNPOSTS else body)


def test_a_readme_that_starts_with_html_is_no_landing_page(site, archive, fetcher):
    readme = b"<div><a href=/report.pdf>PDF</a></div>\n\n|Test|Anvil 2|\n|-|-|\n|Fraud|88.6|"
    address = site.serve("/README.md", lambda request: request.answer(200, readme, {"Content-Type": "text/plain"}))
    assert archive.read(fetcher().fetch(address, typed=True).sha256) == readme


def test_a_landing_page_that_was_archived_gives_way_and_its_pdf_is_then_watched(site, archive, fetcher):
    address = site.serve("/card", tagged(page(SIGNPOSTS["download"])))
    site.serve("/files/4f1c.pdf", tagged(PDF))
    kept = replace(fetcher(), card_pages=["/card$"]).fetch(address, typed=True)
    assert archive.read(kept.sha256) != PDF
    first = fetcher().fetch(address, kept, typed=True)
    assert archive.read(first.sha256) == PDF
    assert fetcher().fetch(address, first, typed=True).outcome == "unchanged"
    assert [request.is_unchanged for request in site.asked("/files/4f1c.pdf")] == [False, True]
    site.serve("/files/4f1c.pdf", 404)
    assert fetcher().fetch(address, first, typed=True).outcome == "gone"


def test_an_error_page_in_place_of_a_pdf_does_not_lead_to_whatever_it_links(site, fetcher):
    site.serve("/files/4f1c.pdf", PDF)
    assert (
        fetcher().fetch(site.serve("/card.pdf", page(SIGNPOSTS["only link"])), typed=True).outcome == "not_a_document"
    )


def test_a_page_leads_no_further_than_a_redirect_may(site, fetcher):
    def refresh(address):
        return page(f"<meta http-equiv=refresh content='0;url={address}'>")

    with serving() as other:
        address = site.serve("/card", refresh(other.serve("/private", PDF)))
        assert fetcher().fetch(address, typed=True).message.startswith("refused")
        assert not other.requests
    site.serve("/card", refresh(site.serve("/back", refresh("/card"))))
    assert "more than 10 redirects" in fetcher().fetch(address, typed=True).message
