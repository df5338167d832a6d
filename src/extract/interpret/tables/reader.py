"""A table's slots become readings."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from extract.domain.basis import Basis, Check
from extract.domain.candidate import Given, Origin
from extract.domain.names import name_key
from extract.domain.quantity import Quantity, Unit
from extract.interpret import directions
from extract.interpret.reading import Header, Reading, first_digit, position_of
from extract.interpret.tables.cells import CellResult, as_two
from extract.interpret.tables.labels import for_entry
from extract.interpret.tables.slots import Slot, Slots
from extract.interpret.tables.table import TableInContext
from extract.interpret.tables.units import unit_of


class TableReader:
    def __init__(self, table: TableInContext) -> None:
        self._table, self._roles, self._words = table, table.roles, table.scope.vocabulary
        self._slots = list(Slots(table)) if table.may_hold_results else []
        self._numbers: defaultdict[int, list[Quantity]] = defaultdict(list)
        pairs = [cell for cell in self._roles.cells if any(entry.slots == 2 for entry in self._roles.entries(cell))]
        self._with_pairs = {line for cell in pairs for line in (("row", cell.row), ("column", cell.column))}
        for slot in self._slots:
            self._numbers[self._kin(slot)] += [entry.quantity for entry in self._roles.entries(slot.cell)]

    def readings(self) -> list[Reading]:
        readings = [reading for slot in self._slots for reading in self._of_slot(slot)]
        _flag_twins(readings)
        return readings

    def _of_slot(self, slot: Slot) -> Iterator[Reading]:
        for entry in self._entries(slot):
            yield self._number(slot, entry)
        if self._roles.is_verdict(slot.cell):
            yield replace(self._reading(slot, (0, len(slot.cell.text.string)), slot.labels), given=Given.CATEGORY)

    def _entries(self, slot: Slot) -> list[CellResult]:
        entries = self._roles.entries(slot.cell)
        fraction = len(entries) == 1 and entries[0].quantity.denominator and "/" in entries[0].quantity.printed
        if fraction and {("row", slot.cell.row), ("column", slot.cell.column)} & self._with_pairs:
            return as_two(entries[0], slot.cell.text.string)
        # A remark that says how the test was run is a label: "86.8% (5-shot)".
        return [
            replace(entry, named=True) if self._words.conditions.search(entry.words) else entry for entry in entries
        ]

    def _number(self, slot: Slot, entry: CellResult) -> Reading:
        quantity, around = entry.quantity, self._table.around
        reading = self._reading(slot, quantity.anchor, for_entry(entry, slot.labels, around.caption))
        if entry.slots == 1 and not quantity.interval:
            quantity = replace(quantity, interval=self._roles.interval_beside(slot.cell, slot.row.head))
        texts = [header.text for header in reading.headers]
        may_differ = quantity.signed or not quantity.value or any(text in "Δ∆" for text in texts)
        difference = bool(slot.whose.baseline) or (may_differ and self._words.differences.in_any(texts))
        reading.measure(
            quantity,
            unit_of(quantity, texts, around, self._peers(slot), self._words, difference=difference),
            Basis.said(quantity.printed, "cell"),
        )
        reading.remark = entry.words if entry.words and not entry.named else None
        reading.direction = (
            directions.in_headers([around.corner, *texts])
            or directions.in_text(around.caption, texts)
            or directions.in_text(reading.footnote or "")
        )
        reading.check(Check.CELL_USED, holds=not re.search(r"\d", reading.remark or ""))
        return reading

    def _reading(self, slot: Slot, span: tuple[int, int], labels: list[Header]) -> Reading:
        table, cell, cells = self._table, slot.cell, [slot.cell, *slot.header_cells]
        place = cell.text.locate(*span)
        position = position_of(first_digit(cell.text, span), table.id, cell.row, cell.column, span[0])
        reading = Reading(
            origin=Origin.IMAGE if any(word.doubt is Check.IN_TEXT_LAYER for word in cell.text.words) else Origin.TABLE,
            printed=cell.text.string[slice(*span)],
            place=place,
            position=(*position, slot.whose.model) if slot.shared else position,
            around=table.around,
            context=table.caption.text.string if table.caption else "",
            model=slot.whose.model,
            baseline=slot.whose.baseline,
            headers=tuple(labels),
            footnote=table.footnote(cells),
            table=table.id,
            row=cell.row,
            column=cell.column,
            failed={word.doubt for each in cells for word in each.text.words if word.doubt},
        )
        reading.labels_basis = Basis.said(", ".join(label.text for label in labels), "row")
        if table.roles.grids[0].chart:
            reading.origin = Origin.FIGURE
            reading.given = Given.FIGURE if Check.NUMBER_PRINTED in reading.failed else Given.PRINTED
        if reading.model:
            reading.model_basis = Basis.said(reading.model, "column")
        else:
            self._attribute_from_outside(reading)
        self._add_doubts(reading, slot)
        return reading

    def _add_doubts(self, reading: Reading, slot: Slot) -> None:
        roles, attribution = self._roles, self._table.attribution
        headless = not roles.over(slot.column, slot.row.head) and len(roles.value_columns) > 1
        reading.check(
            Check.OWN_HEADER, holds=not (headless or slot.cell.columns > 1 or roles.is_cut_short(slot.row.index))
        )
        reading.check(Check.SAME_TABLE, holds=roles.doubtful_from is None or slot.cell.row < roles.doubtful_from)
        reading.check(Check.ROLES_LEAD, holds=not (attribution.contested or attribution.by_shape_alone))
        reading.check(Check.IS_A_RESULT, holds=self._table.plainly_holds_results)

    def _attribute_from_outside(self, reading: Reading) -> None:
        table, scope = self._table, self._table.scope
        nearby = scope.names.named_in("".join(table.around.nearby[:1]))
        options = table.named_outside or list(dict.fromkeys([*nearby, *scope.subjects]))
        reading.model, reading.other_models = next(iter(options), None), tuple(options[1:4])
        plainly_named = len(table.named_outside) == 1 and not table.attribution.line
        if reading.model:
            reading.model_basis = (Basis.said if plainly_named else Basis.inferred)(reading.model, "caption")

    def _kin(self, slot: Slot) -> int:
        """Equal for slots that give different models' results on the same thing."""
        line = self._table.attribution.line
        return slot.row.index if line and line.axis == "column" else slot.column

    def _peers(self, slot: Slot) -> list[Quantity]:
        """The numbers that show its unit. A row of zeros and ones shows nothing, and leaves it to the whole table."""
        peers = self._numbers[self._kin(slot)]
        mute = all(peer.printed in ("0", "1") for peer in peers)
        return [number for numbers in self._numbers.values() for number in numbers] if mute else peers


def _flag_twins(readings: list[Reading]) -> None:
    """Two values of a table with the same model and labels show that a header was lost."""
    keys = [(r.model, r.baseline, r.unit is Unit.COUNT, *(name_key(h.text) for h in r.headers)) for r in readings]
    in_table = Counter(keys)
    in_cell = Counter((key, reading.row, reading.column) for key, reading in zip(keys, readings, strict=True))
    for key, reading in zip(keys, readings, strict=True):
        reading.check(
            Check.CELL_USED if in_cell[key, reading.row, reading.column] > 1 else Check.OWN_HEADER,
            holds=in_table[key] == 1,
        )
