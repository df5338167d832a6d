"""A short summary of a document's text and models, by which two files are judged to be editions of one document."""

import hashlib
import heapq
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence

from extract.domain.record import Record

_PHRASE_WORDS = 3
_SAMPLE_SIZE = 192
_HASH_BYTES = 4
_MOSTLY = 0.5
_MOSTLY_FOR_OTHER_MODELS = 0.7


class Sketch(Record):
    sample: str
    """The smallest hashes of the text's three-word phrases, joined and in base64: a MinHash sample."""
    subjects: tuple[str, ...] = ()
    """The name keys of the models that the text itself says it is about, whatever the operator says."""
    models: tuple[str, ...] = ()
    """The name keys of the models that it gives results for."""

    def resembles(self, earlier: "Sketch") -> bool:
        """Whether this keeps most of the earlier text, and is about the same models."""
        needed = (
            _MOSTLY if (self.subjects, self.models) == (earlier.subjects, earlier.models) else _MOSTLY_FOR_OTHER_MODELS
        )
        return self.share_kept_of(earlier) > needed and self._has_models_of(earlier)

    def share_kept_of(self, earlier: "Sketch") -> float:
        """An estimate of how many of the earlier text's phrases are in this one, from 0 to 1."""
        ours, theirs = _hashes(self.sample), _hashes(earlier.sample)
        # A full sample says nothing of hashes above its largest.
        known = [each for each in theirs if len(ours) < _SAMPLE_SIZE or each <= ours[-1]]
        return len(set(known) & set(ours)) / len(known) if known else 0

    def _has_models_of(self, other: "Sketch") -> bool:
        """Cards that are written from one template differ in little else."""
        if self.subjects and other.subjects and set(self.subjects).isdisjoint(other.subjects):
            return False
        shared, fewer = len(set(self.models) & set(other.models)), min(len(self.models), len(other.models))
        same_subjects = bool(self.subjects) and self.subjects == other.subjects
        return shared == fewer or (same_subjects and shared > _MOSTLY * fewer)


def sample_of(passages: Iterable[Sequence[str]]) -> str:
    """A `Sketch.sample` for passages that are each given as a list of words."""
    phrases = {
        " ".join(words[start : start + _PHRASE_WORDS])
        for words in passages
        if words
        for start in range(max(1, len(words) - _PHRASE_WORDS + 1))
    }
    hashes = (hashlib.blake2s(phrase.encode(), digest_size=_HASH_BYTES).digest() for phrase in phrases)
    return b64encode(b"".join(heapq.nsmallest(_SAMPLE_SIZE, hashes))).decode()


def _hashes(sample: str) -> list[bytes]:
    joined = b64decode(sample)
    return [joined[start : start + _HASH_BYTES] for start in range(0, len(joined), _HASH_BYTES)]
