"""The groups of values for which a form offers to set something at once, each under its name."""

from collections.abc import Callable, Sequence

from extract.domain.candidate import Candidate, Kind
from extract.domain.decision import ACCEPTED, Status
from extract.domain.name_overrides import entry_of, label_of
from extract.domain.names import name_key
from extract.domain.notes import Name
from extract.domain.value import Value

Groups = dict[str, list[Value]]


def same_label(one: Candidate, other: Candidate, what: Name) -> bool:
    same_words = name_key(label_of(one, what)) == name_key(label_of(other, what))
    return same_words and entry_of(one, what) == entry_of(other, what)


def for_name(value: Value, on_screen: Sequence[Value], what: Name) -> Groups:
    """The likeliest group first. None has the values of two models, as printed or as they stand."""
    own, printed = value.candidate, value.reading or value.candidate
    tests: dict[str, Callable[[Candidate], bool]] = {
        "Its row": lambda each: each.row == own.row,
        "Its column": lambda each: each.column == own.column,
        "The whole table": lambda each: True,
    }
    kin = [each for each in on_screen if each.status == Status.UNVERIFIED and each.candidate.kind == own.kind]
    same_print = (each for each in kin if same_label(each.reading or each.candidate, printed, what))
    alike = [each for each in same_print if same_label(each.candidate, own, what)]
    lines = {name: [each for each in kin if test(each.candidate)] for name, test in tests.items() if own.table}
    lines = {name: line for name, line in lines.items() if what == "evaluation" or all(each in alike for each in line)}
    alone = {"Only this value": [each for each in kin if each.id == own.id]}
    likeliest = next((name for name, line in reversed(lines.items()) if line == alike), "All here with this label")
    if not label_of(own, what):
        return _distinct(alone | lines | ({} if own.table else {"All here without one": alike}))
    # In a sentence, a known model on the wrong number says nothing of its other numbers.
    is_one_mistake = what == "model" and own.model_id and not own.table
    return _distinct(alone | {likeliest: alike} if is_one_mistake else {likeliest: alike} | alone | lines)


def for_setup(own: Value, in_edition: Sequence[Value]) -> Groups:
    """Values of its evaluation on which the same decision can be made. No other dispute is closed in passing."""
    shown, statuses = own.shown, ACCEPTED if own.standing.public_id else (Status.UNVERIFIED,)
    kin = [
        value
        for value in in_edition
        if (value.id == own.id or value.status in statuses)
        and value.shown.kind == Kind.RESULT
        and value.shown.evaluation == shown.evaluation
        and (shown.evaluation or same_label(value.shown, shown, "evaluation"))
    ]
    table = [value for value in kin if shown.table and value.shown.table == shown.table]
    return _distinct({"This evaluation, in the whole document": kin, "In this table": table, "Only this value": [own]})


def _distinct(groups: Groups) -> Groups:
    """Without empty ones, and without any that repeats one before it."""
    first_names = {tuple(value.id for value in group): name for name, group in reversed(groups.items()) if group}
    return {name: group for name, group in groups.items() if name in first_names.values()}
