"""Inline TeX, as model cards write it between dollar signs, becomes the HTML that looks like it."""

import re
from html import escape

_FORMULA = re.compile(
    r"(?<![\\$])\$\$?(?P<dollars>[^\s$<>][^$\n<>]{0,200}?|[<>][^$\n<>]{1,20}?)(?<![\s\\])\$\$?|\\\((?P<round>[^\n<>]{1,200}?)\\\)"
)
_TOKEN = re.compile(r"\\(?:color|textcolor|cellcolor|phantom|hspace)\{[^{}]*\}|\\[A-Za-z]+\s*|\\.|.")
_TAGS = {"^": "sup", "_": "sub", "\\sout": "del", "\\cancel": "del"} | dict.fromkeys(
    ("\\mathbf", "\\textbf", "\\bm", "\\boldsymbol"), "b"
)
_SYMBOLS = {
    "pm": " ± ", "times": " × ", "cdot": " · ", "sim": "~", "approx": "≈", "le": "≤", "leq": "≤", "ge": "≥",
    "geq": "≥", "lt": "<", "gt": ">", "dagger": "†", "dag": "†", "ddagger": "‡", "ast": "*", "star": "*",
    "uparrow": "↑", "downarrow": "↓", "rightarrow": "→", "to": "→", "mid": "|", "Delta": "Δ", "tau": "τ", "alpha": "α",
    "beta": "β", "mu": "μ", "sigma": "σ", "rho": "ρ", "kappa": "κ", ",": "\u2009", ";": " ", ":": " ", "quad": " ",
    "!": "",
}  # fmt: skip
_PUNCTUATION = {ord(character): f"&#{ord(character)};" for character in "|*_~[]`\\"}  # that Markdown would act on


def with_formulas_set(text: str) -> str:
    return _FORMULA.sub(_set, text)


def _set(found: re.Match[str]) -> str:
    tex = found["dollars"] or found["round"]
    if found["dollars"] and not _is_tex(tex, found.string[found.end() : found.end() + 1]):
        return found[0]
    html: list[str] = []
    closers: list[str] = []
    waiting: list[str] = []  # tags that take the next token or group
    for token in map(str.rstrip, _TOKEN.findall(tex)):
        if token in _TAGS:
            waiting.append(_TAGS[token])
        elif token == "}":
            html += closers[-1:]
            del closers[-1:]
        elif printed := "{" if token == "{" else _printed(token):
            opener, closer = "".join(f"<{tag}>" for tag in waiting), "".join(f"</{tag}>" for tag in waiting[::-1])
            html.append(opener if token == "{" else opener + printed + closer)
            closers += [closer] * (token == "{")
            waiting = []
    return "".join(html + closers[::-1])


def _is_tex(tex: str, following: str) -> bool:
    """Two prices, as in "$3/$15" or in two cells of a row, are no formula."""
    if re.search(r"\s\||\|\s*$", tex) and tex[0].isdigit():
        return False
    return bool(re.search(r"\\|[_^]\S", tex) or not (following.isdigit() or (tex[0].isdigit() and " " in tex)))


def _printed(token: str) -> str:
    """Commands that only choose a type or a colour print nothing."""
    if token.startswith("\\"):
        name = token[1:] or " "
        token = _SYMBOLS.get(name, name if len(name) == 1 and not name.isalpha() else "")
        return escape(token).translate(_PUNCTUATION)
    return escape(token if token not in ("", "~") else " ", quote=False).translate(_PUNCTUATION)
