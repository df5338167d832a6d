"""What a document says of itself: title, developer, date, and the models that it is about."""

import re
from collections import Counter
from itertools import islice

from extract.domain.catalogue import Catalogue, Document
from extract.domain.extraction import Facts
from extract.domain.names import name_key, slug, tokens
from extract.domain.vocabulary import Phrases, Vocabulary
from extract.interpret.dates import date_of
from extract.interpret.model_names import ModelNames
from extract.interpret.subjects import Subjects
from extract.read.blocks import Contents, Heading, Paragraph

_SIGNED_BY = re.compile(
    r"(?im)^(?:model )?(?:developer|developed by|publisher|published by):? +(\w[\w .&-]{1,40}?)\.?$"
)
_OPENING = 9000  # characters
_BRANDED = re.compile(r"[A-Z]\w+ ([A-Z][a-z]+[ -]\d.*)")  # a maker's name before the model's own
_HEAD = 6  # lines
_LONGEST_SIGNATURE = 8  # words


def facts_of(contents: Contents, catalogue: Catalogue, names: ModelNames, known: Facts) -> Facts:
    """The document's facts, of which `known` overrides any. Also teaches `names` the names of its subjects.

    A document that `sources/` lists under another wording of its title takes that entry's title and subjects.
    """
    title, opening, words = known.title or contents.title or "", opening_of(contents), catalogue.vocabulary
    subjects = known.subjects or Subjects(opening, names, words).of(title)
    developer = known.developer or _developer(subjects, contents.front, opening, catalogue, names)
    listed = [document for document in catalogue.documents if document.developer == developer and not known.title]
    if entry := _entry(title, contents.front, subjects, listed, names, words):
        title = title if sorted(tokens(title)) == sorted(tokens(entry.title)) else entry.title
        subjects = known.subjects or entry.subjects or subjects
    unbranded = [found[1] for each in subjects if not names.maker(each) and (found := _BRANDED.match(each))]
    names.learn([*subjects, *unbranded], developer or slug(subjects[0].split()[0]) if subjects else None)
    names.introduce(subjects, opening)
    return Facts(
        title=title or " and ".join(subjects) or None,
        developer=developer,
        published=known.published or date_of(contents.front, words),
        subjects=subjects,
    )


def opening_of(contents: Contents) -> str:
    """The text in which a document introduces its models."""
    texts = (block.text.string for block in contents.blocks if isinstance(block, Paragraph | Heading))
    return " ".join(islice(texts, 200))[:_OPENING]


def _entry(
    title: str, front: str, subjects: tuple[str, ...], listed: list[Document], names: ModelNames, words: Vocabulary
) -> Document | None:
    """The one listed document that is of the same kind and about the same models."""
    head = " ".join(front.splitlines()[:_HEAD])
    kind = _kind(title, words) or _kind(head, words) or ("paper" if ":" in title else None)
    said, by_title = set(tokens(" ".join((title, *subjects)))), Subjects("", names, words)
    own = [_keys(subjects), _keys(by_title.named_in(title))]
    same = [
        document
        for document in listed
        if kind
        and (kind == _kind(document.title, words) or name_key(head).startswith(name_key(document.title)))
        and set(tokens(words.paper_kinds.removed_from(words.document_kinds.removed_from(document.title)))) <= said
        and any(keys and keys in own for keys in map(_keys, (document.subjects, by_title.named_in(document.title))))
    ]
    return same[0] if len(same) == 1 and subjects else None


def _kind(title: str, words: Vocabulary) -> str | None:
    """Whether it is an addendum, a card or a paper. A title of any other kind is a kind of its own."""
    if any(phrase.split()[0] in tokens(title) for phrase in words.addenda):
        return "addendum"
    if words.card_kinds.search(title) or words.paper_kinds.search(title):
        return "card" if words.card_kinds.search(title) else "paper"
    return " ".join(sorted(tokens(title))) if words.document_kinds.search(title) else None


def _keys(models: tuple[str, ...]) -> set[tuple[str, ...]]:
    """The names without a brand before a name in lower case: "OpenAI o1" is "o1"."""
    return {tokens(name.partition(" ")[2] if name.partition(" ")[2][:1].islower() else name) for name in models}


def _developer(
    subjects: tuple[str, ...], front: str, opening: str, catalogue: Catalogue, names: ModelNames
) -> str | None:
    """The developer that signs the front page, or else makes the subject, or else is most named in the opening."""
    called = {developer.id: Phrases((developer.name, *developer.aliases)) for developer in catalogue.developers}
    signer = next(
        (each for each, phrases in called.items() if any(map(phrases.make_up, front.splitlines()[:_HEAD]))), None
    )
    if maker := signer or next((maker for subject in subjects if (maker := names.maker(subject))), None):
        return maker
    for line in (line for line in front.splitlines() if len(line.split()) <= _LONGEST_SIGNATURE):
        if signers := [developer for developer, phrases in called.items() if phrases.search(line)]:
            return signers[0]
    if stranger := _SIGNED_BY.search(front):
        return slug(stranger[1])
    counts = Counter({developer: len(list(phrases.find(opening))) for developer, phrases in called.items()})
    (first, most), (_, second) = [*counts.most_common(2), ("", 0), ("", 0)][:2]
    return first if most > max(1, 2 * second) else None
