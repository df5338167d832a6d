"""Two texts compared word by word."""

from difflib import SequenceMatcher


def redlined(before: str, after: str) -> list[tuple[str, str, str]]:
    """Runs of words, each as what stayed, what went and what came."""
    old, new = before.split(), after.split()
    return [
        (" ".join(old[a:b]), "", "") if kind == "equal" else ("", " ".join(old[a:b]), " ".join(new[c:d]))
        for kind, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    ]


def marked(before: str, after: str) -> str:
    """One text, with what went as [-words-] and what came as {+words+}."""
    runs = (
        (stayed, went and f"[-{went}-]", came and f"{{+{came}+}}") for stayed, went, came in redlined(before, after)
    )
    return " ".join(words for run in runs for words in run if words)
