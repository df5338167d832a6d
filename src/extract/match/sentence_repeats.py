"""A sentence's number that repeats a table's is linked to it; one that contradicts it is flagged, with the cell."""

from collections import defaultdict
from decimal import Decimal

from extract.domain.basis import Basis, Check
from extract.domain.candidate import Candidate, Given, Origin
from extract.domain.names import name_key, tokens
from extract.match.flags import flags_of

_NEAR = 2  # pages
_SETTLED_BY_THE_TABLE = {Check.MATCH_LEADS, Check.IS_A_RESULT, Check.HEADERS_USED, Check.OWN_HEADER}
_FROM_THE_TABLE = (
    "evaluation",
    "evaluation_label",
    "benchmark",
    "family",
    "metric",
    "category",
    "conditions",
    "direction",
    "suggestions",
    "new_names",
)


def link_repeats(candidates: list[Candidate]) -> list[Candidate]:
    """A sentence that repeats a table's value points to it. Where it gives another number for it, both are flagged."""
    by_model: defaultdict[str, list[Candidate]] = defaultdict(list)
    for candidate in candidates:
        if is_a_printed_cell(candidate):
            by_model[_model(candidate)].append(candidate)
    changed: dict[str, Candidate] = {}
    for said in candidates:
        if said.origin is Origin.PROSE and said.value is not None and not said.relative:
            changed.update((each.id, each) for each in _linked(said, by_model))
    return [changed.get(candidate.id, candidate) for candidate in candidates]


def is_a_printed_cell(candidate: Candidate) -> bool:
    original = not candidate.repeats and candidate.given is not Given.FIGURE
    return bool(candidate.table) and candidate.value is not None and original


def _linked(said: Candidate, by_model: dict[str, list[Candidate]]) -> list[Candidate]:
    if said.model and not is_proved(said.basis.model) and _is_telling(said):
        said = _as_in_a_table(said, by_model)
    same_test = [cell for cell in by_model.get(_model(said), ()) if _same_test(said, cell)]
    equal = [cell for cell in same_test if _agrees(said, cell)]
    meant = _the_one(said, [cell for cell in same_test if _same_name(said, cell)])
    if repeated := meant if meant in equal else _the_one(said, equal):
        return [_repeating(said, repeated)]
    if meant and _contradicts(said, meant, equals_another=bool(equal)):
        return [said.failing(Check.TABLE_AGREES), meant.failing(Check.TABLE_AGREES)]
    return [_repeating(said, equal[0])] if len(equal) == 1 and _is_telling(said) else []


def _repeating(said: Candidate, cell: Candidate) -> Candidate:
    """The sentence's value with the cell's series.

    The cell proves what the sentence left open if it has no flag itself, and if the two can hardly agree by chance.
    """
    shared = {name: getattr(cell, name) for name in _FROM_THE_TABLE}
    if said.evaluation and said.evaluation == cell.evaluation:
        del shared["evaluation_label"]
    repeating = said.model_copy(update={**shared, "repeats": cell.id})
    if flags_of(cell) or not (_is_telling(said) or (is_proved(said.basis.model) and _same_name(said, cell))):
        same = _same_name(said, cell)
        return repeating if same else repeating.based_on(evaluation=Basis.inferred(cell.printed, "cell"))
    as_the_table = Basis.inferred(cell.printed, "cell", "a table gives the same number for the same model")
    unproved = [field for field in ("model", "evaluation", "labels") if not is_proved(getattr(said.basis, field))]
    return repeating.model_copy(update={"other_models": ()}).based_on(
        **dict.fromkeys(unproved, as_the_table),
        failed=tuple(check for check in said.basis.failed if check not in _SETTLED_BY_THE_TABLE),
    )


def is_proved(basis: Basis | None) -> bool:
    return basis is not None and basis.is_proved


def _same_name(said: Candidate, cell: Candidate) -> bool:
    """Whether both name one evaluation. The sentence may add the cell's category to it: "ARC-Easy-Hausa"."""
    if said.evaluation:
        return said.evaluation == cell.evaluation
    own = set(tokens(said.evaluation_label or "")) - set(tokens(cell.category or ""))
    return bool(own) and own == set(tokens(cell.evaluation_label or ""))


def _as_in_a_table(said: Candidate, by_model: dict[str, list[Candidate]]) -> Candidate:
    """The value with the model of the one cell nearby that has its very number, unless that only lengthens its own."""
    cells = [
        cell for cells in by_model.values() for cell in cells if cell.value == said.value and _same_test(said, cell)
    ]
    tagged = said.basis.model and said.basis.model.place == "sentence"
    if len(cells) != 1 or (tagged and set(tokens(said.model or "")) < set(tokens(cells[0].model or ""))):
        return said
    whose = ("model", "model_id", "model_developer", "restated")
    others = tuple(name for name in (said.model, *said.other_models) if name and name != cells[0].model)
    return said.model_copy(update={"other_models": others, **{name: getattr(cells[0], name) for name in whose}})


def _model(candidate: Candidate) -> str:
    return candidate.model_id or name_key(candidate.model or "")


def _same_test(said: Candidate, cell: Candidate) -> bool:
    if (
        said.evaluation
        and cell.evaluation
        and is_proved(said.basis.evaluation)
        and Check.MATCH_LEADS not in said.basis.failed
    ):
        return said.evaluation == cell.evaluation
    named = (
        bool(cell.evaluation_label) and f" {name_key(cell.evaluation_label or '')} " in f" {name_key(said.context)} "
    )
    nearby = (
        abs((said.page or 0) - (cell.page or 0)) <= _NEAR
        and said.section.split(" > ")[:1] == cell.section.split(" > ")[:1]
    )
    return named or (nearby and not _names_another(said, cell))


def _names_another(said: Candidate, cell: Candidate) -> bool:
    """Whether the sentence plainly names its evaluation, and the table has no word of that name."""
    own = set(tokens(said.evaluation_label or "")) if said.basis.evaluation and said.basis.evaluation.stated else set()
    return bool(own) and own.isdisjoint(tokens(" ".join((cell.evaluation_label or "", cell.context, *cell.labels))))


def _agrees(said: Candidate, cell: Candidate) -> bool:
    """Whether it is the same number, or the table's rounded to the two digits or more that the sentence prints."""
    if said.value is None or cell.value is None or said.denominator != cell.denominator:
        return False
    _, digits, exponent = said.value.as_tuple()
    return abs(said.value - cell.value) <= (Decimal("0.5").scaleb(int(exponent)) if len(digits) > 1 else 0)


def _is_telling(said: Candidate) -> bool:
    """Whether it has too many digits to equal another row's number by chance."""
    return said.value is not None and len(said.value.as_tuple().digits) >= 3 and said.value != 100


def _the_one(said: Candidate, cells: list[Candidate]) -> Candidate | None:
    """The one cell whose category and conditions the sentence names."""
    words = set(tokens(said.context))
    fitting = [cell for cell in cells if set(tokens(" ".join((cell.category or "", *cell.conditions)))) <= words]
    return fitting[0] if len(fitting) == 1 else None


def _has_category(said: Candidate, cell: Candidate) -> bool:
    """Whether the sentence's name for the evaluation holds the cell's category."""
    return bool(cell.category) and set(tokens(cell.category or "")) <= set(tokens(said.evaluation_label or ""))


def _contradicts(said: Candidate, cell: Candidate, *, equals_another: bool) -> bool:
    """Whether it gives a neighbour's number under this cell's label, or one close enough to mean the same result."""
    if not (is_proved(said.basis.evaluation) or _has_category(said, cell)):
        return False
    if equals_another:
        return bool(cell.category or cell.conditions)
    if Check.IS_A_RESULT in said.basis.failed:
        return False
    if said.value is None or cell.value is None or said.bound or said.denominator != cell.denominator:
        return False
    return abs(said.value - cell.value) <= Decimal("0.25") * max(abs(said.value), abs(cell.value))
