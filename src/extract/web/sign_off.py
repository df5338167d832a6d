"""An edition's families as they stand for sign-off."""

from dataclasses import dataclass

from extract.domain.catalogue import Catalogue, Family
from extract.domain.edition import Edition
from extract.domain.notes import SignOff, Verdict
from extract.domain.progress import Tally
from extract.review import notes
from extract.review.earlier_cards import MissingEvaluation, missing_evaluations
from extract.store.store import Store
from extract.web.displayed_state import seen_briefly


@dataclass(frozen=True)
class SignOffView:
    edition: Edition
    families: list[Family]
    tallies: dict[str | None, Tally]
    signed: dict[str, SignOff]
    lapsed: dict[str, SignOff]
    missing: list[MissingEvaluation]
    seen: str

    def tally(self, family: str | None) -> Tally:
        return self.tallies.get(family, Tally())

    @property
    def proposed(self) -> dict[str, Verdict]:
        """The verdict that fits each tracked family that is finished. A value with no family may be of any."""
        unsigned = [] if self.tally(None).waiting else [each for each in self.families if each.id not in self.signed]
        return {each.id: its for each in unsigned if each.tracked and (its := notes.true_verdict(self.tally(each.id)))}


def sign_off_of(store: Store, curated: Catalogue, edition: Edition) -> SignOffView:
    tallies = store.reports.by_family(edition.sha256)
    return SignOffView(
        edition=edition,
        families=[family for family in curated.families if family.tracked or family.id in tallies],
        tallies=tallies,
        signed=notes.sign_offs(store, edition.sha256),
        lapsed=notes.lapsed_sign_offs(store, edition.sha256),
        missing=missing_evaluations(store, curated, edition),
        seen=seen_briefly(store.values.of_edition(edition.sha256)),
    )
