"""Making the sketch of a document that has been read."""

from collections.abc import Iterable, Iterator

from extract.domain.candidate import Candidate
from extract.domain.catalogue import Catalogue
from extract.domain.extraction import Facts
from extract.domain.names import name_key, tokens
from extract.domain.sketch import Sketch, sample_of
from extract.interpret.facts import facts_of
from extract.interpret.model_names import ModelNames
from extract.read.blocks import Contents, Figure, Grid


def sketch_of(contents: Contents, catalogue: Catalogue, candidates: Iterable[Candidate]) -> Sketch:
    """Numbers are left out of the text, since they are what a revision changes."""
    unlisted = catalogue.model_copy(update={"documents": ()})  # or an entry in sources/ would speak for the text
    subjects = facts_of(contents, unlisted, ModelNames(catalogue), Facts()).subjects
    return Sketch(
        sample=sample_of([word for word in tokens(text) if word.isalpha()] for text in _texts(contents)),
        subjects=tuple(sorted(set(map(name_key, subjects)))),
        models=tuple(sorted({name_key(each.model) for each in candidates if each.model})),
    )


def _texts(contents: Contents) -> Iterator[str]:
    for block in contents.blocks:
        if not isinstance(block, Grid | Figure):
            yield block.text.string
        elif block.caption:
            yield block.caption.text.string
        if isinstance(block, Grid):
            yield from (cell.text.string for cell in block.cells)
