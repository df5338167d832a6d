"""Opening a card: its facts, and all the names in it that the catalogue lacks, confirmed in one step."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from extract.catalogue.search import meant_by
from extract.domain.candidate import Candidate
from extract.domain.catalogue import Catalogue, Text
from extract.domain.decision import Action, Amendment, Status, amended
from extract.domain.edition import Edition
from extract.domain.errors import DecisionError
from extract.domain.name_overrides import label_of
from extract.domain.names import name_key, slug
from extract.domain.notes import Confirmation, Lesson, Name
from extract.domain.record import Record
from extract.review.decisions.catalogue_entries import Namer, unmatched
from extract.review.decisions.lessons import naming
from extract.review.decisions.neighbours import family_near
from extract.review.decisions.request import Edits, Request
from extract.review.merges import redirects
from extract.review.questions import is_guessed
from extract.store.store import Store


@dataclass(frozen=True)
class NewName:
    """A printed name that matches nothing, with the undecided values that have it."""

    what: Name
    label: str
    candidates: list[Candidate]
    """The surest first."""
    family: str | None
    """For an evaluation, the one that its place suggests."""
    part_of: list[str]
    """For a model, the known ones that it may be short for."""

    @property
    def is_guessed(self) -> bool:
        return is_guessed(self.candidates[0], self.what)

    @property
    def is_plain(self) -> bool:
        """Whether it can be added without a look at its values."""
        return not (self.is_guessed or self.part_of) and (self.what == "model" or self.family is not None)


class Naming(Record):
    """What a reviewer says that a printed name means."""

    what: Name
    label: str
    name: Text
    """The label itself or another new name; or an id or a name in the catalogue."""
    family: str | None = None


def new_names(store: Store, curated: Catalogue, sha256: str) -> list[NewName]:
    """The new names of the edition's tracked values: the plain ones first, and the guessed ones last."""
    values = store.values.of_edition(sha256)
    placed, found = [(value.shown.section, value.shown.family) for value in values], defaultdict(list)
    for candidate in (each.shown for each in values if each.status == Status.UNVERIFIED and each.is_offered):
        if not candidate.repeats and candidate.family not in curated.untracked_families:
            for what in unmatched(candidate):
                found[what, name_key(label_of(candidate, what))].append(candidate)
    names, models = [], amended(curated, store.amendments()).models
    for (what, _), its in found.items():
        its.sort(key=lambda each: is_guessed(each, what))
        if slug(label := label_of(its[0], what)):
            longer = [each.name for each in meant_by(label, models)[0]] if what == "model" else []
            names.append(NewName(what, label, its, its[0].family or family_near(its[0].section, placed), longer))
    return sorted(names, key=lambda each: (not each.is_plain, each.is_guessed, each.what != "model"))


def confirm(
    store: Store, curated: Catalogue, note: Confirmation, namings: Sequence[Naming]
) -> tuple[list[Amendment], list[Lesson]] | None:
    """Record the facts, and teach the names for the edition's document. None if all that is on record already."""
    if not (edition := store.editions.get(note.sha256)):
        raise DecisionError("There is no such edition.")
    waiting = {(each.what, name_key(each.label)): each for each in new_names(store, curated, note.sha256)}
    amendments, lessons = store.amendments(), list[Lesson]()
    known = len(amendments)
    for each in namings:
        if new := waiting.pop((each.what, name_key(each.label)), None):
            added, lesson = _taught(amended(curated, amendments), edition, new, each, note.reviewer, note.at)
            if merged := redirects(store, each.what).get(lesson.entry.id):
                raise DecisionError(f"{lesson.entry.name} was merged into {merged}. Name that instead.")
            amendments, lessons = [*amendments, *added], [*lessons, lesson]
    is_news = not edition.confirmed_by or edition.facts.model_copy(update=note.changes) != edition.facts
    store.record_review([*amendments[known:], *lessons, *([note] if is_news else [])])
    return (amendments[known:], lessons) if lessons or is_news else None


def _taught(
    catalogue: Catalogue, edition: Edition, new: NewName, said: Naming, reviewer: str, at: datetime
) -> tuple[list[Amendment], Lesson]:
    request = Request(action=Action.FIX, ids=(), reviewer=reviewer, new_names=(new.what,), family=said.family)
    namer, typed = Namer(catalogue, request, at), {} if said.name == new.label else {new.what: said.name}
    named = namer.renamed(new.candidates[0], edition.facts, Edits.model_validate(typed), [new.what])
    if new.what == "evaluation" and namer.amendments and not named.family:
        raise DecisionError(f"Say which family “{said.name}” is of, or leave it for later.")
    return namer.amendments, naming(edition, new.what, new.label, namer.entry(new.what, named), reviewer, at)
