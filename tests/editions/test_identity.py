"""Which document a file belongs to, where nothing but its title says."""

import pytest
from typeset import catalogue

from extract.domain.extraction import Facts
from extract.editions.identity import Provenance, document_for


@pytest.mark.parametrize(
    ("title", "document"),
    [
        ("System Card: Claude Haiku 4.5", "anthropic/claude-haiku-4.5"),
        ("System Card: Claude Haiku 4.5 Addendum", "anthropic/system-card-claude-haiku-4.5-addendum"),
    ],
)
def test_a_title_is_known_in_any_order_of_its_words_but_not_with_more(title, document):
    provenance = Provenance("0" * 64, ("card.pdf",), None, Facts(), ())
    assert document_for(provenance, Facts(title=title, developer="anthropic"), [], catalogue()) == document
