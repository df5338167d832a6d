"""A kind of address that stands for a document elsewhere: an entry of `sources/address_forms.yaml`."""

import re
from collections.abc import Iterable
from typing import Self

from pydantic import model_validator

from extract.domain.catalogue import Pattern, Text
from extract.domain.record import Record


class AddressForm(Record):
    name: Text
    pattern: Pattern
    """Matches the whole of such an address, without its query."""
    document: Text
    """The document's own address, in which \\1 is the pattern's first group."""

    @model_validator(mode="after")
    def _names_its_groups(self) -> Self:
        try:
            re.sub(self.pattern, self.document, "")
        except (re.error, IndexError) as error:
            raise ValueError(f"'document' does not fit 'pattern' ({error})") from error
        return self


def document_address(address: str, forms: Iterable[AddressForm]) -> str:
    """Where the first form that fits says that the document is, or else the address itself."""
    plain = address.partition("?")[0]
    for form in forms:
        if fit := re.fullmatch(form.pattern, plain, re.IGNORECASE):
            return address if (document := fit.expand(form.document)) == plain else document
    return address
