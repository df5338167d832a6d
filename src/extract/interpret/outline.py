"""Where each block stands in the document, and what is said around it."""

import re
from collections import defaultdict

from extract.domain.names import is_coined
from extract.domain.vocabulary import Vocabulary
from extract.interpret.model_names import ModelNames
from extract.interpret.reading import Surroundings
from extract.read.blocks import Block, Caption, Contents, Figure, Footnote, Grid, Heading, Paragraph, page_of

_SECTION_NUMBER = re.compile(r"^(?:\d{1,2}|[A-Z](?=\.\d))(?:\.\d{1,2})*(?:\.[A-Z])?\.?\s+")
_REFERENCE = re.compile(r"\b(Tab(?:le|\.)|Fig(?:ure|\.))s? ?([A-Z]?\.?\d+(?:\.\d+)*(?:\.[A-Z]\b)?)")
_END_OF_NAME = re.compile(
    r"(?<!\bvs)(?<!\be\.g)(?<!\bi\.e)\.(?:\s|$|(?=[A-Z][a-z]))|\s\((?![A-Z][\w-]*\))|;\s|,\s(?![a-z]+ [a-z ]+$)"
    r"|\s[—–]\s|,? (?:broken down )?(?:by|per|across) (?=[a-z])"
)
_ON = re.compile(r" on | in the (?=[A-Z])")
_BEFORE_A_MODEL = re.compile(r"(?:,|,? and| of| by| for| against) $")
_AFTER_A_MODEL = re.compile(r"^(?: [A-Z]{2})?(?: models?\b)?")
_NEARBY = 4  # paragraphs


class Outline:
    def __init__(self, contents: Contents, vocabulary: Vocabulary, names: ModelNames) -> None:
        self._blocks, self._vocabulary, self._names = contents.blocks, vocabulary, names
        self._index = {id(block): at for at, block in enumerate(self._blocks)}
        self._headings: list[tuple[str, ...]] = []
        self._references: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        self._footnotes: defaultdict[str, list[int]] = defaultdict(list)
        stack: list[tuple[int, str]] = []
        for at, block in enumerate(self._blocks):
            if isinstance(block, Heading):
                stack = [entry for entry in stack if entry[0] < block.level and _may_hold(entry[1], block.text.string)]
                if block.text.string != contents.title:
                    stack.append((block.level, block.text.string))
            elif isinstance(block, Footnote):
                self._footnotes[block.mark].append(at)
            elif isinstance(block, Paragraph):
                for kind, number in _REFERENCE.findall(block.text.string):
                    self._references[kind[0].lower(), number].append(at)
            self._headings.append(tuple(heading for _, heading in stack))

    def headings(self, block: Block) -> tuple[str, ...]:
        return self._headings[self._index[id(block)]]

    def around(self, block: Grid | Figure, caption: Caption | None) -> Surroundings:
        """A table may have floated away from its section: it belongs where the text first refers to it."""
        at = self._index[id(block)]
        referring = self._references[caption.kind[0], caption.number] if caption else []
        referring = [ref for ref in referring if abs((page_of(self._blocks[ref]) or 0) - (page_of(block) or 0)) <= 2]
        home = at
        if referring and all(self._headings[ref] != self._headings[at] for ref in referring):
            home = min(referring, key=lambda ref: abs(ref - at))
        before = self.paragraphs_before(self._blocks[home])
        near = [self._blocks[ref] for ref in referring] + before + self._paragraphs(home, 1)[:1]
        nearby = tuple(dict.fromkeys(each.text.string for each in near if isinstance(each, Paragraph)))
        lead = next(
            (p.lead for p in near[: len(referring) + 1] if isinstance(p, Paragraph) and p.lead and not p.item), ""
        )
        words = caption.words if caption else ""
        return Surroundings(
            (*self._headings[home], *filter(None, [lead])), words, name=self._name_in(words), nearby=nearby
        )

    def around_text(self, block: Paragraph | Footnote) -> Surroundings:
        lead = block.lead if isinstance(block, Paragraph) else ""
        nearby = tuple(paragraph.text.string for paragraph in self.paragraphs_before(block))
        return Surroundings((*self.headings(block), *filter(None, [lead])), nearby=nearby)

    def paragraphs_before(self, block: Block) -> list[Paragraph]:
        """Those of its own section, nearest first."""
        return self._paragraphs(self._index[id(block)], -1)

    def _paragraphs(self, at: int, step: int) -> list[Paragraph]:
        found: list[Paragraph] = []
        at += step
        while (
            0 <= at < len(self._blocks) and not isinstance(block := self._blocks[at], Heading) and len(found) < _NEARBY
        ):
            if isinstance(block, Paragraph) and not block.boxed:
                found.append(block)
            at += step
        return found

    def footnote(self, mark: str, block: Block) -> str | None:
        """The next note with that mark, on this page or the next."""
        at, page = self._index[id(block)], page_of(block) or 0
        note = next((self._blocks[each] for each in self._footnotes[mark] if each > at), None)
        return note.text.string if isinstance(note, Footnote) and (page_of(note) or 0) - page <= 1 else None

    def _name_in(self, caption: str) -> str:
        """A caption's first clause, without "Accuracy on" and the words that any caption might have at either end."""
        known, filler = self._vocabulary, self._vocabulary.name_filler
        clauses = (each.strip(" .:") for each in _END_OF_NAME.split(self._without_models(caption), maxsplit=2)[:2])
        clause = next((each for each in clauses if self._names.named_in(each) != [each]), "")
        before, *after = _ON.split(clause, maxsplit=1)
        says_more = any(map(str.isalpha, known.filler.removed_from(known.measures.removed_from(before))))
        is_on = after and (is_coined(after[0]) or not says_more)
        words = (after[0] if is_on else clause).split()
        while words and filler.make_up(words[0]):
            del words[0]
        while words and filler.make_up(words[-1]):
            del words[-1]
        return " ".join(words)

    def _without_models(self, caption: str) -> str:
        """Whose results they are is no part of the name: "of A, B and C", "by A"."""
        for mention in reversed(self._names.in_sentence(caption)):
            if link := _BEFORE_A_MODEL.search(caption, 0, mention.start):
                caption = caption[: link.start()] + _AFTER_A_MODEL.sub("", caption[mention.end :])
        return caption


def _may_hold(outer: str, inner: str) -> bool:
    """Section 5.2.1 does not hold 5.2.2.3, whatever their type says."""
    a, b = (re.match(r"\d+(?:\.\d+)+", heading) for heading in (outer, inner))
    return not (a and b) or b[0].startswith(f"{a[0]}.")


def unnumbered(heading: str) -> str:
    return _SECTION_NUMBER.sub("", heading).strip(" .:")
