"""A selection of values, as SQL."""

from extract.domain.selection import Selection

EXISTS = "(is_offered OR status <> 'unverified')"
OPEN_REPEAT = "repeats IN (SELECT id FROM internal.staged WHERE status = 'unverified')"
STAGED = "internal.staged JOIN internal.editions USING (sha256)"
_STANDS_FOR_ITSELF = f"""(is_current OR if(in_dispute, NOT passed_on, public_id IS NULL OR public_id NOT IN (
    SELECT public_id FROM {STAGED} WHERE is_current AND public_id IS NOT NULL
)))"""

SERIES = "cites[-1]"
"""A result cites its series last, so that finding one does not take reading every record."""

_FILTERS = {
    "kind": "kind = ?",
    "document": "document = ?",
    "edition": "sha256 = ?",
    "developer": "developer = ?",
    "family": "family = ?",
    "evaluation": "contains(evaluation, lower(?))",
    "evaluation_id": "evaluation_id = ?",
    "series": f"{SERIES} = ?",
    "models_and_series": f"list_contains(?::VARCHAR[][], [model_id, {SERIES}])",
    "model": "contains(model, lower(?))",
    "search": "contains(words, lower(?))",
    "table": "starts_with(table_id, ?)",
    "screen": "screen = ?",
    "section": "starts_with(section || ' > ', ? || ' > ')",
    "page": "page = ?",
    "origin": "origin = ?",
    "flag": "list_contains(flags, ?)",
    "flagged": "(len(flags) > 0) = ?",
    "put_off": "put_off = ?",
    "open_to": "(status <> 'unverified' OR lower(first_reviewer) IS DISTINCT FROM lower(?))",
}


def condition(selection: Selection) -> tuple[str, list[object]]:
    """The selection as an SQL condition on the columns of `STAGED`, with its parameters."""
    given = selection.model_dump(mode="json", include=set(_FILTERS), exclude_none=True)
    switches = {
        EXISTS: True,
        "is_current": not selection.superseded,
        "public_id IS NOT NULL": selection.once_verified,
        _STANDS_FOR_ITSELF: selection.once,
        "in_dispute": selection.in_dispute,
        "recheck": selection.recheck,
        f"(repeats IS NULL OR {OPEN_REPEAT})" if selection.repeats else "repeats IS NULL": True,
    }
    conditions = [
        "list_contains(?, status)",
        "(family IS NULL OR NOT list_contains(?::VARCHAR[], family))",
        *(_FILTERS[field] for field in given),
        *(each for each, wanted in switches.items() if wanted),
    ]
    parameters = [[status.value for status in selection.statuses], list(selection.without_families), *given.values()]
    return " AND ".join(conditions), parameters
