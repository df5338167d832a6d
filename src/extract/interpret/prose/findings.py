"""Results in words: a threshold that a model met, a level that it reached or did not."""

from itertools import islice
from typing import NamedTuple

from extract.domain.names import name_key, tokens
from extract.domain.vocabulary import Vocabulary
from extract.interpret.prose.clauses import Parse
from extract.interpret.prose.possible_owners import Sort
from extract.interpret.prose.terms import Part, Term, text_of

_REACH = 14  # terms between a level and its verb
_PREDICATE = 160  # characters to either side of a level in which its clause is looked for
_PHRASE = frozenset(Part) - {Part.EDGE, Part.TURN, Part.COLON, Part.COMMA}


class LevelClaim(NamedTuple):
    term: Term
    level: str
    name: str
    """The level with the adjectives before it: "required launch thresholds"."""
    claim: tuple[str, bool]
    """The same for findings that say the same: the level's initials, and whether it is denied."""
    domain: str
    """The kind of risk that it is about, if the sentence or its heading names one."""


def finding_in(parse: Parse, heading: str, words: Vocabulary) -> LevelClaim | None:
    """The first level that a main clause says was reached or not. A definition, a reason or an aim finds none."""
    sentence = parse.sentence
    someone = set(parse.sorts.values()) - {Sort.PEOPLE, Sort.INSTRUMENT, Sort.UNNAMED}
    for level in islice(words.levels.find(sentence), _REACH):
        term = next((term for term in parse.terms if term.end > level.start()), None)
        if not term or term.host or parse.clauses[term].outer or _is_an_adjective(level[0], term, words):
            continue
        lead = text_of(term.back(_PHRASE, _REACH))
        opening = sentence[max(level.start() - _PREDICATE, 0) : level.start()].rpartition(", ")[2]
        predicated = words.level_predicates.search(sentence[level.end() :][:_PREDICATE].partition(";")[0])
        asserted = not (words.unasserted.search(opening) or words.hedges.search(lead))
        if asserted and (predicated or (someone and words.finding_verbs.search(lead))):
            domains = [name_key(each[0]) for text in (sentence, heading) for each in words.risk_domains.find(text)]
            claim = _initials(level[0]), words.denials.search(lead) is not None
            adjectives = [each for each in term.back((Part.WORD,), 1) if not words.finding_verbs.search(each.text)]
            return LevelClaim(term, level[0], f"{text_of(adjectives)} {level[0]}".strip(), claim, "".join(domains[:1]))
    return None


def _is_an_adjective(level: str, first: Term, words: Vocabulary) -> bool:
    """Whether the level only describes something: "ASL-3 evaluations", "high-risk content"."""
    following = first.after if len(first.text) >= len(level) else first.after.after
    of_content = level.islower() and level.endswith("risk") and following.part in (Part.WORD, Part.AND)
    return words.evaluation_nouns.make_up(following.text) or (
        of_content and not words.thresholds.search(following.text)
    )


def _initials(level: str) -> str:
    """The same for a level and its abbreviation: "AI Safety Level 3" and "ASL-3"."""
    parts = tokens(level.removesuffix("s"))
    return "".join(part[0] for part in parts) if len(parts) > 2 else "".join(parts)
