"""What waits for a reviewer."""

from extract.domain.catalogue import Catalogue
from extract.domain.decision import Status
from extract.domain.selection import Selection


def queue_of(catalogue: Catalogue, filters: Selection, *, untracked: bool = False) -> Selection:
    """Undecided candidates of tracked families, unless the filters ask for a status, a family or a table by name."""
    by_status = "statuses" in filters.model_fields_set or filters.recheck
    everything = untracked or filters.family or filters.table or by_status
    return filters.model_copy(
        update={
            "statuses": filters.statuses if by_status else (Status.UNVERIFIED,),
            "without_families": frozenset() if everything else catalogue.untracked_families,
        }
    )
