"""The evaluation of a number in a sentence: the text's name for it, checked against the catalogue's match."""

from dataclasses import replace

from extract.domain.basis import Basis
from extract.domain.names import is_coined, tokens
from extract.domain.vocabulary import Vocabulary
from extract.match.evaluations import Match


def settled(match: Match, named: Basis, words: Vocabulary) -> Match:
    """The match, with the text's name as its label where the catalogue has none, and with its basis.

    A match is proved only if it rests on that name and leaves no word of it over. Without a match the name must be
    a coined one, since a heading in ordinary words may cover several evaluations.
    """
    unproved = Basis.inferred(named.words, named.place)
    if not match.evaluation:
        coined = is_coined(words.other_capitals.removed_from(named.words))
        return replace(match, label=named.words or None, basis=named if coined else unproved)
    own, matched = (set(tokens(words.evaluation_nouns.removed_from(text or ""))) for text in (named.words, match.label))
    if not (matched <= own or _rests_on_the_heading(match, named)):
        return replace(match, basis=Basis.inferred(match.label or "", "nearby"))
    if named.place == "sentence" and matched < own:
        return replace(match, label=named.words, basis=unproved)
    return replace(match, basis=named)


def _rests_on_the_heading(match: Match, named: Basis) -> bool:
    evidence = [each for suggestion in match.suggestions[:1] for each in suggestion.evidence]
    return named.place == "heading" and any(each.place == "heading" and each.text in named.words for each in evidence)
