"""Results in words: a threshold met, a level reached or not."""

import re

from extract.interpret.scope import Scope

_CLAUSE = re.compile(r"[;:]|, (?:which|though|although|but)\b")
_PASSIVE = re.compile(r" (?:\w+ ){0,3}(?:not|been) (?:been )?(?:reached|met)")
_ASIDE = re.compile(r"(?:, which |\()[^,()]*$")
_VERB_REACH = 14  # words


def level_found(sentence: str, scope: Scope) -> str | None:
    """The level that a model is said to have reached or not. A definition or a supposition finds none."""
    words = scope.vocabulary
    level = words.levels.search(sentence)
    if not level or words.evaluation_nouns.pattern.match(sentence, level.end() + 1):
        return None
    clause = _CLAUSE.split(sentence[: level.end()])[-1]
    passive = _PASSIVE.match(sentence, level.end())
    verb = passive or words.finding_verbs.search(" ".join(clause.split()[-_VERB_REACH:]))
    someone = passive or scope.names.named_in(sentence) or words.model_pronouns.search(sentence)
    aside = _ASIDE.search(sentence[: level.start()])
    return level[0] if verb and someone and not (aside or words.hedges.search(clause)) else None
