"""The words of the field, as `sources/vocabulary.yaml` gives them."""

from extract.domain.record import Record


class Vocabulary(Record):
    """Lists of phrases. Case, spacing and punctuation do not count."""
