"""A table's slots become readings, each with its bases and checks, and every other number an exclusion."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from extract.domain.basis import Basis, Check
from extract.domain.candidate import Given, Origin
from extract.domain.quantity import Quantity
from extract.interpret import directions
from extract.interpret.reading import Header, Reading, first_digit, position_of
from extract.interpret.tables.cell_results import CellResults
from extract.interpret.tables.cells import CellResult
from extract.interpret.tables.exclusions import may_be_a_setting, may_count_samples
from extract.interpret.tables.labels import labels_for
from extract.interpret.tables.model_headers import NamedModel
from extract.interpret.tables.slots import Slot, Slots
from extract.interpret.tables.table import TableInContext
from extract.interpret.tables.units import unit_of
from extract.read.blocks import Cell


class TableReader:
    def __init__(self, table: TableInContext) -> None:
        self._table, self._roles, self._words = table, table.roles, table.scope.vocabulary
        slots = Slots(table)
        self._slots = list(slots) if table.may_hold_results else []
        self.excluded: dict[Cell, str] = slots.excluded
        self._kin: defaultdict[int, list[Slot]] = defaultdict(list)
        for slot in self._slots:
            self._kin[self._kin_of(slot)].append(slot)
        self._results = CellResults(table)
        self._peers = {kin: self._numbers(its) for kin, its in self._kin.items()}
        every_header = {label.text for slot in self._slots for label in slot.labels}
        self._in_caption = directions.Statements(table.around.caption, every_header)
        self._nearby = [directions.Statements(text, every_header) for text in table.around.nearby]

    def readings(self) -> list[Reading]:
        return [reading for slot in self._slots for reading in self._of_slot(slot)]

    def _of_slot(self, slot: Slot) -> Iterator[Reading]:
        for result in self._results.of(slot, self._kin[self._kin_of(slot)]):
            yield self._number(slot, result)
        if self._roles.is_verdict(slot.cell):
            yield replace(self._reading(slot, (0, len(slot.cell.text.string)), slot.labels), given=Given.CATEGORY)

    def _number(self, slot: Slot, result: CellResult) -> Reading:
        quantity, table, peers = result.quantity, self._table, self._peers_of(slot)
        labels = labels_for(result, slot.labels, table.around.caption)
        reading = self._reading(slot, quantity.anchor, labels or slot.labels)
        if result.slots == 1 and not quantity.interval:
            quantity = replace(quantity, interval=self._roles.interval_beside(slot.cell, slot.row.head))
        self._add_direction(reading, [header.text for header in reading.headers])
        difference = self._is_a_difference(quantity, reading, peers)
        if reading.baseline and not difference:  # a share of wins against another model
            reading.headers, reading.baseline = (*reading.headers, Header(f"vs {reading.baseline}", "row")), None
        unit, basis = unit_of(quantity, reading.headers, table.around, peers, self._words, difference=difference)
        reading.measure(quantity, unit, basis)
        reading.remark = result.words if result.words and not result.named else None
        kin = [each.cell for each in self._kin[self._kin_of(slot)]]
        reading.check(Check.CELL_USED, holds=result.explained and labels is not None)
        reading.check(Check.IS_A_RESULT, holds=not may_count_samples(kin, reading.headers, table))
        reading.check(Check.IS_A_RESULT, holds=not may_be_a_setting(slot.cell, slot.labels, self._words))
        return reading

    def _is_a_difference(self, quantity: Quantity, reading: Reading, peers: list[Quantity]) -> bool:
        texts = [header.text for header in reading.headers]
        may_differ = quantity.signed or not quantity.value or any(text.startswith(("Δ", "∆")) for text in texts)
        if not reading.baseline:
            return may_differ and self._words.differences.in_any(texts)
        is_a_contest = self._words.contests.in_any([*texts, reading.around.name])
        return may_differ or any(peer.signed for peer in peers) or not is_a_contest

    def _add_direction(self, reading: Reading, texts: list[str]) -> None:
        said = (self._in_caption, *self._nearby)
        reading.direction = (
            directions.in_headers([self._table.around.corner, *texts])
            or directions.in_text(reading.footnote or "")
            or self._in_caption.about(texts)
        )
        reading.table_direction = next((each.about(texts) or each.general for each in said if each), None)

    def _reading(self, slot: Slot, span: tuple[int, int], labels: list[Header]) -> Reading:
        table, cell, named = self._table, slot.cell, slot.whose.named
        cells = [cell, *(header.cell for header in slot.headers)]
        position = position_of(first_digit(cell.text, span), table.id, cell.row, cell.column, span[0])
        recognised = any(word.doubt is Check.IN_TEXT_LAYER for word in cell.text.words)
        failed = {word.doubt for each in cells for word in each.text.words if word.doubt}
        if table.is_chart and not recognised and self._has_known_names(named, labels):
            failed.discard(Check.IN_TEXT_LAYER)  # the bar confirms the digits, and the text the names
        if self._has_doubtful_title:
            failed.add(Check.IN_TEXT_LAYER)
        reading = Reading(
            origin=Origin.FIGURE if table.is_chart else Origin.IMAGE if recognised else Origin.TABLE,
            given=Given.FIGURE if Check.NUMBER_PRINTED in failed else Given.PRINTED,
            printed=cell.text.string[slice(*span)],
            place=cell.text.locate(*span),
            position=(*position, named.model) if slot.shared else position,
            around=table.around,
            context=table.caption.text.string if table.caption else "",
            model=named.model,
            model_basis=slot.whose.basis,
            other_models=slot.whose.others,
            baseline=named.baseline,
            headers=tuple(labels),
            labels_basis=Basis.said(" | ".join(label.text for label in labels), labels[-1].axis) if labels else None,
            footnote=table.footnote(cells),
            table=table.id,
            row=cell.row,
            column=cell.column,
            failed=failed,
        )
        self._check(reading, slot)
        return reading

    def _has_known_names(self, named: NamedModel, labels: list[Header]) -> bool:
        known = self._table.scope.known
        models = filter(None, (named.model, named.baseline))
        return all(map(known.has_model, models)) and all(known.has_words(label.text) for label in labels)

    @cached_property
    def _has_doubtful_title(self) -> bool:
        """Whether a chart's title has a word that OCR read, and that neither the text nor the catalogue has."""
        table = self._table
        title = table.around.chart_title
        words = table.caption.text.words if table.caption and title else ()
        is_recognised = any(word.doubt is Check.IN_TEXT_LAYER and word.text.strip(".:") in title for word in words)
        return is_recognised and not table.scope.known.has_words(title)

    def _check(self, reading: Reading, slot: Slot) -> None:
        roles, cell = self._roles, slot.cell
        headed = bool(roles.over(slot.column, slot.row.head)) or len(roles.value_columns) == 1
        whole = cell.columns == 1 and not roles.is_cut_short(slot.row.index)
        reading.check(Check.OWN_HEADER, holds=headed and whole)
        reading.check(Check.SAME_TABLE, holds=roles.doubtful_from is None or cell.row < roles.doubtful_from)
        reading.check(Check.ROLES_LEAD, holds=self._table.owners.leads)
        reading.check(Check.IS_A_RESULT, holds=self._table.plainly_holds_results)

    def _kin_of(self, slot: Slot) -> int:
        """A key that is equal for slots that give different models' results on the same thing."""
        line = self._table.owners.line
        return slot.row.index if line and line.axis == "column" else slot.column

    def _numbers(self, slots: list[Slot]) -> list[Quantity]:
        return [result.quantity for slot in slots for result in self._roles.results(slot.cell)]

    def _peers_of(self, slot: Slot) -> list[Quantity]:
        """The numbers that show its unit. A row of zeros and ones shows nothing, and leaves it to the whole table."""
        peers = self._peers[self._kin_of(slot)]
        mute = all(peer.printed in ("0", "1") for peer in peers)
        return [number for numbers in self._peers.values() for number in numbers] if mute else peers
