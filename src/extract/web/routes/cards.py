"""The two ends of a card: confirming its facts and new names, and signing it off."""

from datetime import UTC, datetime

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from extract.catalogue.search import evaluations_of
from extract.domain.catalogue import Text
from extract.domain.decision import amended
from extract.domain.edition import UNKNOWN
from extract.domain.errors import DecisionError, StaleDecisionError
from extract.domain.extraction import StatedDate
from extract.domain.notes import Confirmation, SignOff, Verdict
from extract.domain.plurals import counted
from extract.review import notes
from extract.review.confirmations import Naming, confirm, new_names
from extract.web.context import Visit, found
from extract.web.displayed_state import seen_briefly
from extract.web.next_step import address_of, next_card, next_stop
from extract.web.reply import ALREADY, Reply, news_of
from extract.web.sign_off import sign_off_of
from extract.web.source_pane import source_of

router = APIRouter()


@router.get("/editions/{sha256}/facts")
def facts(visit: Visit, sha256: str) -> HTMLResponse:
    with visit.workspace.open() as store:
        edition, pages = found(store.editions.get(sha256), "edition"), store.editions.pages(sha256)
        names, catalogue = new_names(store, visit.curated, sha256), amended(visit.curated, store.amendments())
        screens = store.screens.of_edition(sha256, visit.selection, visit.curated.untracked_families)
    return visit.page(
        "facts.html",
        edition=edition,
        names=names,
        due=[screen for screen in screens if screen.count],
        evaluations=evaluations_of(edition.facts.developer or UNKNOWN, catalogue),
        source=source_of(visit.previews, sha256, pages, ()),
        catalogue=catalogue,
    )


class NameRow(Naming, defer_build=False):
    taken: bool = False


class Confirming(BaseModel):
    title: Text | None = None
    published: StatedDate | None = None
    subjects: tuple[Text, ...] | None = None
    names: dict[int, NameRow] = {}


@router.post("/editions/{sha256}/facts")
def confirm_facts(visit: Visit, sha256: str, form: Confirming) -> Reply:
    now = datetime.now(UTC)
    note = Confirmation(**form.model_dump(exclude={"names"}), sha256=sha256, reviewer=visit.reviewer, at=now)
    with visit.workspace.open() as store:
        made = confirm(store, visit.curated, note, [row for row in form.names.values() if row.taken])
        url = address_of(visit, next_stop(store, visit, sha256))
    if not made:
        return ALREADY.model_copy(update={"url": url})
    return Reply(message=" ".join(["Facts confirmed.", *news_of(made[0])]), step=now, url=url)


@router.get("/editions/{sha256}/sign-off")
def sign_off_page(visit: Visit, sha256: str) -> HTMLResponse:
    with visit.workspace.open() as store:
        view = sign_off_of(store, visit.curated, found(store.editions.get(sha256), "edition"))
        notices, onwards = store.editions.notices().get(sha256, ()), next_card(store, visit)
    return visit.page("sign_off.html", edition=view.edition, sign_off=view, notices=notices, onwards=onwards)


class SigningOff(BaseModel):
    family: str | None = None
    verdict: Verdict | None = None
    verdicts: dict[str, Verdict] = {}
    """By family, instead of those two. The answer then leads to the next card."""
    seen: str | None = None
    """The edition's values as they stood on the reviewer's page."""


@router.post("/editions/{sha256}/sign-offs")
def sign_off(visit: Visit, sha256: str, form: SigningOff) -> Reply:
    if not (verdicts := {form.family: form.verdict} if form.family and form.verdict else form.verdicts):
        raise DecisionError("Give a family and a verdict.")
    signed = {"sha256": sha256, "reviewer": visit.reviewer, "at": (now := datetime.now(UTC))}
    wanted = [SignOff.model_validate({"family": family, "verdict": its, **signed}) for family, its in verdicts.items()]
    with visit.workspace.open() as store:
        if form.seen and form.seen != seen_briefly(store.values.of_edition(sha256)):
            raise StaleDecisionError("This edition’s values have changed since you saw the page. Look again.")
        made = notes.sign_off_together(store, visit.curated, wanted)
        url = next_card(store, visit) if form.verdicts else None
    said = counted(len(made), "family", "families") if form.verdicts else form.verdict
    return (Reply(message=f"Signed off: {said}.", step=now) if made else ALREADY).model_copy(update={"url": url})
