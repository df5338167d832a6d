"""The shipped patterns against the shipped addresses. Nothing is fetched."""

import re

import pytest
from pydantic import ValidationError

from extract.catalogue.loader import shipped_catalogue
from extract.domain.catalogue import Developer
from extract.fetch.card_links import is_card
from extract.fetch.index_links import Link
from extract.fetch.urls import parse

DEVELOPERS = {developer.id: developer for developer in shipped_catalogue().developers if developer.indexes}
SAYS_NOTHING = re.compile(r"arxiv\.org/|/[0-9a-f]{40}\.pdf$")


@pytest.mark.parametrize("developer", DEVELOPERS)
def test_known_cards_would_be_found(developer):
    """By address alone, unless that is a mere number: then under the document's title."""
    documents = [document for document in shipped_catalogue().documents if document.developer == developer]
    links = [
        Link(parse(address), document.title if SAYS_NOTHING.search(address) else "")
        for document in documents
        for address in document.addresses
    ]
    assert links
    assert [link for link in links if not is_card(link, DEVELOPERS[developer])] == []


@pytest.mark.parametrize(
    ("developer", "address", "title"),
    [
        ("anthropic", "https://www.anthropic.com/system-cards", "System cards"),
        ("anthropic", f"https://www-cdn.anthropic.com/{'a' * 40}.pdf", "Usage policy"),
        ("anthropic", "https://www.anthropic.com.example/claude-9-system-card", "System card"),
        ("deepseek", "https://huggingface.co/deepseek-ai/DeepSeek-V4-Pro/discussions", "Community"),
        ("deepseek", "https://huggingface.co/someone/DeepSeek-V4-Pro", "DeepSeek-V4 model card"),
        ("google-deepmind", "https://arxiv.org/abs/2303.08774", "GPT-4 Technical Report"),
        ("google-deepmind", "https://storage.googleapis.com/someone/Model-Cards/Gemini-9.pdf", ""),
        ("meta", "https://ai.meta.com/blog/muse-spark/", "Introducing Muse Spark"),
        ("openai", "https://deploymentsafety.openai.com/gpt-5-5/introduction", "Introduction"),
        ("xai", "https://data.x.ai/2025-08-20-xai-risk-management-framework.pdf", "Risk Management Framework"),
    ],
)
def test_other_links_would_not(developer, address, title):
    assert not is_card(Link(parse(address), title), DEVELOPERS[developer])


def test_a_faulty_pattern_is_refused_when_the_catalogue_loads():
    with pytest.raises(ValidationError, match="must be a regular expression"):
        Developer(id="acme", name="Acme", cards=["(card"])
