"""Tables in HTML and Markdown."""

import pytest

from extract.read.blocks import Grid
from extract.read.document import read_contents

PLAIN = [["Test", "A"], ["Fraud", "1"], ["Hate", "2"]]


def grids(text: str) -> list[Grid]:
    return [block for block in read_contents(text.encode()).blocks if isinstance(block, Grid)]


def spans(grid: Grid) -> dict[str, tuple[int, int, int, int]]:
    return {cell.text.string: (cell.row, cell.column, cell.rows, cell.columns) for cell in grid.cells}


def test_spans_and_header_tiers_without_th():
    (grid,) = grids(
        "<table><tr><td rowspan=2>Model<td colspan=2>Harm<tr><td>EN<td>FR"
        "<tr><td rowspan=0>Lumen<td>1<td>2<tr><td>3<td>4</table>"
    )
    assert grid.header_rows == 2
    assert spans(grid).items() >= {"Harm": (0, 1, 1, 2), "Lumen": (2, 0, 2, 1), "3": (3, 1, 1, 1)}.items()


def test_an_empty_cell_under_a_row_span_does_not_shift_its_row():
    (grid,) = grids("<table><tr><th>Set<th>A<th>B<tr><th rowspan=3>S<td>1<td>2<tr><th><td>3<td>4<tr><td><td>6</table>")
    assert grid.strings()[2:] == [["", "3", "4"], ["", "", "6"]]


def test_absurd_spans_end_with_the_table():
    (grid,) = grids("<table><tr><th>Test<th>A<tr><td colspan=99999999>Safety<tr><td rowspan=65000>F<td colspan=x>1")
    assert (grid.height, grid.width, spans(grid)["Safety"]) == (3, 2, (1, 0, 1, 2))


@pytest.mark.parametrize(
    ("text", "header_rows"),
    [
        ("| | |\n|---|---|\n| **Test** | **2024** |\n| Fraud | 1 |", 1),
        ("| | |\n|---|---|\n| Fraud | 1 |\n| Hate | 2 |", 0),
        ("| Test | A | B |\n|---|---|---|\n| **Safety** | | |\n| Fraud | 1 | 2 |", 1),
        ("| Test | A | B |\n|---|---|---|\n| | base | chat |\n| Fraud | 1 | 2 |", 2),
        ("| Test | A | B |\n|---|---|---|\n| Kind | MoE | dense |\n| Fraud | 1 | 2 |", 1),
        ("<table><tr><td>Test<td>A<tr><td>Fraud<td>1</table>", 1),
    ],
)
def test_header_rows(text, header_rows):
    assert grids(text)[0].header_rows == header_rows


def test_a_cell_keeps_its_lines_emphasis_and_marks():
    (grid,) = grids("| Test | A |\n|---|---|\n| Fraud | **91**<sup>a</sup><br>88\\* |")
    text = grid.cells[-1].text
    assert (text.string, text.marks, text.line_spans()) == ("91 88", ("a", "*"), [(0, 3), (3, 5)])
    assert [word.bold for word in text.words] == [True, False]


@pytest.mark.parametrize(
    ("table", "row", "cell"),
    [
        ('role="table"', 'role="row"', 'role="cell"'),
        ('style="display:table"', 'style="display:table-row"', 'style="display:table-cell"'),
        ("", 'class="flex"', ""),
        ('class="grid grid-cols-2"', None, ""),
    ],
)
def test_tables_built_of_divs(table, row, cell):
    rows = ["".join(f"<div {cell}>{text}</div>" for text in texts) for texts in PLAIN]
    (grid,) = grids(f"<div {table}>" + "".join(f"<div {row}>{cells}</div>" if row else cells for cells in rows))
    assert (grid.strings(), grid.header_rows) == (PLAIN, 1)


def test_a_layout_table_gives_only_what_it_holds():
    inner = "<table><tr><td>Test<td>A<tr><td>Fraud<td>1<tr><td>Hate<td>2</table>"
    (grid,) = grids(f"<table><tr><td>Menu<td><h1>Card</h1><tr><td>Links<td>{inner}</table>")
    assert grid.strings() == PLAIN


def test_a_table_within_a_table_of_data_is_a_grid_of_its_own():
    inner = "<table><tr><td>Test<td>A<tr><td>Fraud<td>1<tr><td>Hate<td>2</table>"
    outer, nested = grids(f"<table><tr><th>Set<th>Scores<tr><td>Hard<td>below{inner}</table>")
    assert (outer.strings()[1], nested.strings()) == (["Hard", "below"], PLAIN)
