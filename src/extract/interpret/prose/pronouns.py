"""Whom each party of a sentence stands for: "it", "its predecessor" and "the former" are given their models."""

from bisect import bisect_left

from extract.domain.vocabulary import Vocabulary
from extract.interpret.prose.clauses import ClauseRole, Parse
from extract.interpret.prose.possible_owners import Sort
from extract.interpret.prose.terms import Part, Term
from extract.interpret.prose.topic import Topic

_NEAREST = 7  # parties


class Pronouns:
    """The parties of one sentence that could have a result."""

    def __init__(self, parse: Parse, topic: Topic, words: Vocabulary) -> None:
        self._parse, self._topic, self._words = parse, topic, words
        self._parties = [party for party, sort in parse.sorts.items() if sort is not Sort.AUTHORS]
        self._starts = [party.start for party in self._parties]
        self.names = {party: self._name_of(party) for party in self._parties}

    def before(self, term: Term) -> list[Term]:
        """The parties before the term, nearest first."""
        at = bisect_left(self._starts, term.start)
        return self._parties[max(at - _NEAREST, 0) : at][::-1]

    def after(self, term: Term) -> list[Term]:
        at = bisect_left(self._starts, term.start)
        return self._parties[at : at + _NEAREST]

    def around(self, term: Term, *roles: ClauseRole) -> list[Term]:
        """The parties before the term and then those after it, of these roles only if any are given."""
        near = self.before(term) + self.after(term)
        return [party for party in near if not roles or self._parse.roles[party] in roles]

    def _name_of(self, party: Term) -> str | None:
        parse, topic, sort = self._parse, self._topic, self._parse.sorts[party]
        models = [each for each in self.before(party) if parse.is_a_model(each)]
        subject = next((each.model for each in models if parse.roles[each] is ClauseRole.SUBJECT), None)
        pair = [each.model or "" for each in models[1::-1]] if len(models) > 1 else topic.pair
        if sort in (Sort.MODEL, Sort.STRANGER, Sort.PEOPLE):
            return party.model or party.text
        if sort in (Sort.FORMER, Sort.LATTER) and pair:
            return pair[sort is Sort.LATTER]
        if sort is Sort.PREDECESSOR:
            return _apposed(party) or topic.predecessor(subject or topic.model) or topic.standard or party.text
        if sort is Sort.UNNAMED and self._is_another(party):
            return _apposed(party) or party.text
        if sort is Sort.PRONOUN:
            compared = (
                parse.roles[party] is ClauseRole.STANDARD and party.word == "it"
            )  # "matches A here and beats it there"
            nearest = (each.model for each in models if compared == (parse.roles[each] is ClauseRole.STANDARD))
            return next(nearest, topic.standard) if compared else subject or next(nearest, topic.model)
        return subject if subject and topic.is_own(subject) else topic.own_model

    def _is_another(self, party: Term) -> bool:
        """Whether a description is of some other model than the document's, as "the base model" is not."""
        other = party.word.endswith("s") or party.word[0].isdigit() or self._words.other_models.search(party.text)
        return bool(other) and self._parse.roles[party] is not ClauseRole.SUBJECT


def _apposed(party: Term) -> str | None:
    """The name that explains a description: "its predecessor, Lumen 1", "the old model (Lumen 1)"."""
    following = party.aside[0] if party.aside else party.beyond((Part.COMMA,), 1)
    return following.model if following.after.part is not Part.VERB else None
