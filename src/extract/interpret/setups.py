"""What a document says of how a test was run: version, judge, attempts and sample size."""

import re
from functools import lru_cache

from extract.domain.candidate import Setup
from extract.domain.names import tokens
from extract.domain.vocabulary import Vocabulary

_MODEL = r"(?:an? )?(?:[A-Z]|gpt|o\d)[\w.-]*\w(?: (?:[A-Z][\w-]*|\d+(?:\.\d+)?))*"
_PATTERNS = {
    "judge": re.compile(
        rf"(?:graded|judged|scored|rated|assessed) (?:by|with|using) "
        rf"({_MODEL}|(?:an? )?(?:[\w-]+ ){{0,2}}(?:grader|judge|classifier|model|experts?|humans?)\b)"
        rf"|({_MODEL}) as (?:an?|the|our) (?:\w+ )?(?:judge|grader)"
        r"|\b((?:LLM|model|AI)-based (?:grad\w+|judge)(?: model)?)"
    ),
    "attempts": re.compile(
        r"\b((?:pass|cons|avg|maj)@\d+|k ?= ?\d+|best-of-\d+|(?:single|multiple) attempts?"
        r"|(?:up to )?\d[\d,]* (?:attempts?|trials?|rollouts?|epochs|tries))\b",
        re.IGNORECASE,
    ),
    "sample_size": re.compile(
        r"\b([nN] ?= ?\d[\d,]*\d|(?<![\w.,/-])(?<!of the )(?<!\d of )(?<!out of )[1-9][\d,]*\d (?:[a-z-]+ ){0,3}"
        r"(?:prompts|questions|tasks|problems|challenges|requests|examples"
        r"|scenarios|conversations|items|queries|test cases))\b"
    ),
}
_VERSION = re.compile(r"[ -]\(?((?:v|[Vv]ersion )\d+(?:\.\d+)*)")
_LEAD_IN = re.compile(r"\W*([A-Z][^.:]{2,40}):[ A-Z]")


def may_speak_of(names: tuple[str, ...], paragraph: str, vocabulary: Vocabulary) -> bool:
    """Whether the paragraph can be about values of these names: one that opens with "Benign: " is about no others."""
    lead = _LEAD_IN.match(paragraph)
    said = set(tokens(vocabulary.name_filler.removed_from(lead[1]))) if lead else set()
    return not said or any(said <= set(tokens(name)) for name in names)


@lru_cache(maxsize=1024)
def setup_of(name: str | None, texts: tuple[str, ...]) -> Setup:
    """The setup that the texts give. Each part is from the first text that has it, unless that gives two answers."""
    found = {part: next((said for text in texts if (said := _said(part, text))), ()) for part in _PATTERNS}
    bare = _VERSION.split(name or "")[0]
    versions = (
        match[1]
        for text in texts
        for match in _VERSION.finditer(text)
        if bare and text.endswith(bare, 0, match.start())
    )
    return Setup(version=next(versions, None), **{part: said[0] for part, said in found.items() if len(said) == 1})


@lru_cache(maxsize=4096)
def _said(part: str, text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(next(filter(None, found.groups())) for found in _PATTERNS[part].finditer(text)))
