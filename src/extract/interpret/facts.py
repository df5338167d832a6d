"""What a document says of itself: title, developer, date, and the models that it is about."""

import re
from collections import Counter
from itertools import islice

from extract.domain.catalogue import Catalogue
from extract.domain.extraction import Facts
from extract.domain.names import name_key, slug
from extract.domain.vocabulary import Phrases
from extract.interpret.model_names import ModelNames, has_version
from extract.read.blocks import Contents, Heading, Paragraph

_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
_MONTH = rf"(?P<month>(?:{'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?)\.?"
_DAY, _YEAR = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?", r"(?P<year>20\d\d)"
_DATES = [
    rf"{_YEAR}-(?P<month>0[1-9]|1[0-2])-(?P<day>[0-3]\d)",
    rf"\b{_DAY} {_MONTH},? {_YEAR}",
    rf"\b{_MONTH} {_DAY},? {_YEAR}",
    rf"\b{_MONTH},? {_YEAR}",
]
_REVISED = re.compile(r"updat|revis", re.IGNORECASE)
_OPENING = 9000  # characters


def facts_of(contents: Contents, catalogue: Catalogue, names: ModelNames, known: Facts) -> Facts:
    """Teaches `names` the family of a subject that the catalogue lacks."""
    title = known.title or contents.title
    opening = opening_of(contents)
    subjects = known.subjects or _subjects(title or "", opening, catalogue, names)
    developer = known.developer or _developer(subjects, contents.front, opening, catalogue, names)
    names.learn(subjects, developer or slug(subjects[0].split()[0]) if subjects else None)
    names.introduce(subjects, opening)
    return Facts(
        title=title or " and ".join(subjects) or None,
        developer=developer,
        published=known.published or _date(contents.front),
        subjects=subjects,
    )


def opening_of(contents: Contents) -> str:
    """The text in which a document introduces its models."""
    texts = (block.text.string for block in contents.blocks if isinstance(block, Paragraph | Heading))
    return " ".join(islice(texts, 200))[:_OPENING]


def _subjects(title: str, opening: str, catalogue: Catalogue, names: ModelNames) -> tuple[str, ...]:
    kinds = catalogue.vocabulary.document_kinds
    parts = [part.strip() for part in re.split(r":|\s[—–|-]\s", title) if part.strip()]
    if len(parts) > 1 and re.match(r"(?i)(update|addendum|supplement) to", parts[0]):
        added_to = re.sub(r"(?i)^\w+ to (?:the )?", "", parts[0])
        parts = [*parts[1:], added_to]  # the card that this one adds to speaks only if the rest names no model
    for part in parts:
        listed = [piece.strip(" .,()") for piece in re.split(r"\s(?:&|and)\s|,\s|\s\s+", kinds.removed_from(part))]
        found = [
            name for piece in listed if piece for name in _named_in(piece, names, alone=len(parts) > 1 or part != piece)
        ]
        if not found and listed[0] and (short := re.search(rf"{re.escape(listed[0])} \(([A-Z]{{2,6}})\)", opening)):
            return (short[1],)  # the text goes by its initials
        if found:
            return tuple(dict.fromkeys(name for each in found for name in _in_full(each, opening, names)))
    counts = Counter(mention.name for mention in names.mentions(opening) if mention.versioned)
    return tuple(name for name, count in counts.most_common(1) if count > 2)


def _named_in(piece: str, names: ModelNames, *, alone: bool) -> list[str]:
    words = piece.split()
    mentions = names.mentions(piece)
    if (
        mentions
        and mentions[0].start == 0
        and len(words) <= 5
        and all(w[0].isupper() or w[0].isdigit() for w in words[1:])
    ):
        return [piece if mentions[0].versioned else mentions[0].name]
    if mentions:
        return [mention.name for mention in mentions]
    capitalised = all(word[0].isupper() or word[0].isdigit() for word in words)
    return [piece] if len(words) <= 4 and (has_version(piece) or (alone and capitalised and len(words) <= 2)) else []


def _in_full(name: str, opening: str, names: ModelNames) -> list[str]:
    """A title that gives only the family leaves the opening to say which of its models."""
    mentions = names.mentions(name)
    if not mentions or mentions[0].versioned:
        return [name]
    fuller = Counter(
        m.name for m in names.mentions(opening) if m.versioned and name_key(m.name).startswith(name_key(name))
    )
    return [fuller.most_common(1)[0][0]] if fuller else [name]


def _developer(
    subjects: tuple[str, ...], front: str, opening: str, catalogue: Catalogue, names: ModelNames
) -> str | None:
    """Whoever signs the front page; else whoever makes its subject; else whoever its opening speaks of."""
    called = {developer.id: Phrases((developer.name, *developer.aliases)) for developer in catalogue.developers}
    signer = next((each for each, phrases in called.items() if any(map(phrases.make_up, front.splitlines()[:6]))), None)
    if maker := signer or next((maker for subject in subjects if (maker := names.maker(subject))), None):
        return maker
    for line in (line for line in front.splitlines() if len(line.split()) <= 8):
        if signers := [developer for developer, phrases in called.items() if phrases.search(line)]:
            return signers[0]
    if stranger := re.search(
        r"(?im)^(?:model )?(?:developer|developed by|publisher|published by):? +(\w[\w .&-]{1,40}?)\.?$", front
    ):
        return slug(stranger[1])
    counts = Counter({developer: len(list(phrases.find(opening))) for developer, phrases in called.items()})
    (first, most), (_, second) = [*counts.most_common(2), ("", 0), ("", 0)][:2]
    return first if most > max(1, 2 * second) else None


def _date(front: str) -> str | None:
    """The date of this edition: a stated update before all else, and then the first that stands nearly alone."""
    dated = []
    for line in front.splitlines():
        found = next((match for pattern in _DATES if (match := re.search(pattern, line))), None)
        if found and len(line.split()) <= 10 and "cutoff" not in line.lower():
            month = int(found["month"]) if found["month"].isdigit() else _MONTHS.index(found["month"][:3]) + 1
            day = int(found.groupdict().get("day") or 0)
            dated.append(
                (bool(_REVISED.search(line)), f"{found['year']}-{month:02}" + (f"-{day:02}" if 0 < day < 32 else ""))
            )
    updates = [date for revised, date in dated if revised]
    return max(updates) if updates else dated[0][1] if dated else None
