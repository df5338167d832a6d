"""What a reviewer's choice of a model or an evaluation teaches about its printed label."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime

from extract.domain.candidate import Candidate
from extract.domain.catalogue import Catalogue, Evaluation, Model
from extract.domain.decision import Amendment, Decision, NewModel
from extract.domain.edition import Edition
from extract.domain.errors import DecisionError
from extract.domain.name_overrides import entry_of, label_of
from extract.domain.names import name_key, tokens
from extract.domain.notes import Lesson, Name
from extract.review.decisions.request import Reach, Request
from extract.store.store import Store


def widest_reach(candidate: Candidate, what: Name, catalogue: Catalogue) -> Reach | None:
    """How widely the candidate's label may be taught: "Think" or "Average" means something else in the next card."""
    label, words = label_of(candidate, what), catalogue.vocabulary
    if not name_key(label):
        return None
    if what == "model":
        if candidate.model_id:  # a known name on the wrong number says nothing about the name
            return None
        has_version = any(token[0].isdigit() for token in tokens(label))
        is_name = has_version and any(map(str.isalpha, words.conditions.removed_from(label)))
        return "developer" if is_name else "document"
    for phrases in (words.summaries, words.measures, words.conditions, words.result_words, words.name_filler):
        label = phrases.removed_from(label)
    return "developer" if any(map(str.isalpha, label)) else "document"


def lesson_from(
    request: Request,
    at: datetime,
    readings: Sequence[Candidate],
    entry: Model | Evaluation,
    edition: Edition,
    catalogue: Catalogue,
) -> Lesson:
    what: Name = "model" if isinstance(entry, Model) else "evaluation"
    if len({(name_key(label_of(each, what)), entry_of(each, what)) for each in readings}) != 1:
        raise DecisionError("These values have different labels, and a lesson is about one.")
    label, widest = label_of(readings[0], what), widest_reach(readings[0], what, catalogue)
    if widest not in (request.teach, "developer"):
        raise DecisionError(f'"{label}" may mean something else elsewhere, so it cannot be taught that widely.')
    return Lesson(
        reviewer=request.reviewer,
        at=at,
        label=label,
        entry=entry,
        what=what,
        instead_of=entry_of(readings[0], what),
        developer=edition.facts.developer,
        document=None if request.teach == "developer" and edition.facts.developer else edition.document,
        edition=edition.sha256,
    )


def lessons_of_names(
    store: Store, amendments: Iterable[Amendment], decisions: Collection[Decision]
) -> Iterator[Lesson]:
    """The lessons by which a new entry reaches the other unmatched values of its name, in the same documents."""
    decided, hashes = {each.id for each in decisions}, {each.standing.value.sha256 for each in decisions}
    for added in amendments:
        what: Name = "model" if isinstance(added, NewModel) else "evaluation"
        for edition in filter(None, map(store.editions.get, sorted(hashes))):
            others = store.values.labelled(what, added.entry.name, edition.document)
            if any(each.id not in decided and not entry_of(each.candidate, what) for each in others):
                yield naming(edition, what, added.entry.name, added.entry, added.reviewer, added.at)


def naming(edition: Edition, what: Name, label: str, entry: Model | Evaluation, reviewer: str, at: datetime) -> Lesson:
    """The lesson that a label which matched nothing means this entry, in this edition's document."""
    where = {"developer": edition.facts.developer, "document": edition.document, "edition": edition.sha256}
    return Lesson(**where, reviewer=reviewer, at=at, label=label, entry=entry, what=what, instead_of=None)
