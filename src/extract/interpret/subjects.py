"""The models that a document is about, from its title and its opening."""

import re
from collections import Counter

from extract.domain.names import name_key, tokens
from extract.domain.vocabulary import Vocabulary
from extract.interpret.model_names import ModelNames, has_version

_PARTS = re.compile(r":|\s[—–|-]\s")
_ITEMS = re.compile(r"\s(?:&|and)\s|,\s|\s\s+|[()]")
_LONGEST_NAME = 5  # words
_OFTEN = 3  # mentions


class Subjects:
    def __init__(self, opening: str, names: ModelNames, words: Vocabulary) -> None:
        self._opening, self._names, self._words = opening, names, words
        self._counts = Counter(mention.name for mention in names.mentions(opening) if mention.versioned)

    def of(self, title: str) -> tuple[str, ...]:
        """Those that the title names, or else the one that the opening names most."""
        return self.named_in(title) or tuple(name for name, count in self._counts.most_common(1) if count >= _OFTEN)

    def named_in(self, title: str) -> tuple[str, ...]:
        """The models of the first part of the title that names any, as the opening spells them out.

        A known family's name goes before an unknown one. The card that an addendum adds to comes last.
        """
        parts = [part.strip() for part in _PARTS.split(title) if part.strip()]
        added_to = [parts.pop(0)] if len(parts) > 1 and self._words.addenda.pattern.match(parts[0]) else []
        for part in (*sorted(parts, key=lambda part: not self._names.mentions(part)), *added_to):
            bare = self._words.title_filler.removed_from(self._words.document_kinds.removed_from(part))
            items = [item.strip(" .,") for item in _ITEMS.split(bare) if item.strip(" .,")]
            found = [name for item in items for name in self._known(item)]
            if found := found or [name for item in items for name in self._unknown(item, alone=item != title)]:
                return tuple(dict.fromkeys(name for each in found for name in self._in_full(each)))
        return ()

    def _known(self, item: str) -> list[str]:
        """The names of a known family in a piece of a title. One that opens it takes the capitals after it along."""
        mentions = self._names.mentions(item)
        opens_it = mentions and mentions[0].start == 0 and _is_in_capitals(item.partition(" ")[2])
        if opens_it and not mentions[0].versioned and len(item.split()) == 2 and self._is_used(item):
            return [item]
        if opens_it and mentions[0].versioned:
            whole = name_key(item) in name_key(self._opening) or name_key(mentions[0].name) not in name_key(
                self._opening
            )
            return [item if whole else mentions[0].name]
        stemless = (name for name in self._counts if item[0].isdigit() and tokens(name)[1:] == tokens(item))
        return [mention.name for mention in mentions] or list(stemless)[:1]

    def _unknown(self, item: str, *, alone: bool) -> list[str]:
        """A name of no known family must have a version, or be used as a name in the opening."""
        if initials := re.search(rf"{re.escape(item)} \(([A-Z]{{2,6}})\)", self._opening):
            return [initials[1]]
        named = has_version(item) or (
            alone and self._is_used(item) and _is_in_capitals(item) and len(item.split()) <= 2
        )
        return [item] if named and len(item.split()) < _LONGEST_NAME else []

    def _is_used(self, name: str) -> bool:
        """Whether the opening uses the name often, or is too short to tell."""
        return self._opening.lower().count(name.lower()) >= _OFTEN or len(self._opening) < len(name) * 50

    def _in_full(self, name: str) -> list[str]:
        """The name as the opening has it. "Claude" and "Claude 4" leave it to say which of the family are meant."""
        own = tokens(name)
        fuller = [each for each, _ in self._counts.most_common() if set(own) < set(tokens(each))]
        mentions = self._names.mentions(name)
        if mentions and not mentions[0].versioned:
            return [each for each in fuller if tokens(each)[: len(own)] == own][:1] or [name]
        branded = [each for each in fuller if tokens(each)[1:] == own and name[0].isupper()]
        between = [each for each in fuller if len(own) == 2 and tokens(each)[::2] == own and len(tokens(each)) == 3]
        spelt = re.finditer(re.escape(name), self._opening, re.IGNORECASE) if name.isupper() else ()
        return branded[:1] or (
            between if len(between) > 1 else [next((each[0] for each in spelt if each[0].istitle()), name)]
        )


def _is_in_capitals(text: str) -> bool:
    words = text.split()
    return len(words) < _LONGEST_NAME and all(word[0].isupper() or word[0].isdigit() for word in words)
