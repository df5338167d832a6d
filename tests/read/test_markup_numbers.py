"""A number in HTML or Markdown is read as a browser shows it."""

import pytest
from typeset import card

from extract.domain.basis import Check
from extract.read.blocks import Grid
from extract.read.document import read_contents


def grid_of(data):
    (grid,) = (block for block in read_contents(data).blocks if isinstance(block, Grid))
    return grid


def row_with(cell, css=""):
    rows = f"<tr><th>Task<th>Lumen 2<th>Lumen 1<tr><td>Code{cell}<td>95.1"
    return grid_of(f"<html><style>{css}</style><table>{rows}</table>".encode()).strings()[1][1:]


@pytest.mark.parametrize(
    ("css", "shown"),
    [
        (".old{display:none}", "97.4"),
        ("td > .old, p {text-decoration: line-through red}", "97.4"),
        ("@media screen and (min-width: 40em) { .old{visibility:hidden} }", "97.4"),
        ("@media (max-width: 40em) { .old{display:none} }", "88.5 97.4"),
        ("td .old{display:inline} .old{display:none}", "88.5 97.4"),
        ("td .old{display:inline} .old{display:none !important}", "97.4"),
        ("/* .old{display:none} */ .old::after, .old:nonsense{display:none}", "88.5 97.4"),
    ],
)
def test_a_style_sheet_decides_what_is_seen(css, shown):
    assert row_with('<td><span class="old">88.5</span> 97.4', css) == [shown, "95.1"]


@pytest.mark.parametrize(
    ("cell", "string"),
    [
        ('<td style="text-decoration:line-through">83.2', ""),
        ('<td aria-colindex="2">90.3<span style="vertical-align:super">1</span>', "90.3"),
        ('<td>90.3<span style="position:relative;top:-.5em">1</span>', "90.3"),
        ('<td>90.3<span style="font-size:70%">+1.2</span>', "90.3 (+1.2)"),
        ("<td><math><msub><mn>97.4</mn> <mn>3</mn></msub></math>", "97.4 (3)"),
        ("<td><math><mn>2</mn><mo>×</mo><msup><mn>10</mn><mrow><mo>−</mo> <mn>3</mn></mrow></msup></math>", "2×10^−3"),
        (r"<td>\(95.1 \pm 0.5\)", "95.1 ± 0.5"),
    ],
)
def test_a_cell_keeps_its_number_and_its_place(cell, string):
    assert row_with(cell) == [string, "95.1"]


def test_a_cell_that_states_its_column_stands_there():
    cells = '<i role="cell">Code</i><i role="cell" aria-colindex="3">90.3</i>'
    head = "".join(f'<i role="columnheader">{name}</i>' for name in ("Task", "A", "B"))
    page = f'<html><div role="table"><p role="row">{head}</p><p role="row">{cells}</p></div>'
    assert grid_of(page.encode()).strings()[1] == ["Code", "", "90.3"]


@pytest.mark.parametrize(
    ("typed", "strings"),
    [
        (r"$\mathbf{97.4}$ | $\underline{90.3}\%$", ["97.4", "90.3%"]),
        (r"$92.8_{\pm 1.1}$ | $96.7^{\dagger}$", ["92.8 ± 1.1", "96.7"]),
        (r"97.4$\pm$0.3 | $\textcolor{red}{1.2 \times 10^{-3}}$", ["97.4 ± 0.3", "1.2 × 10^-3"]),
        ("$3/$15 | $1.25", ["$3/$15", "$1.25"]),
        ("$3 | 15$", ["$3", "15$"]),
    ],
)
def test_tex_is_set_and_prices_are_left(typed, strings):
    assert grid_of(card(["Task | A | B", f"Code | {typed}"])).strings()[1][1:] == strings


@pytest.mark.parametrize(
    ("label", "doubt"), [("$P(a|b)$", None), ("`a|b`", None), ("P(a | b)", None), ("a | b", Check.CELLS_HOLD_INK)]
)
def test_a_bare_pipe_shifts_no_number(label, doubt):
    grid = grid_of(card(["Task | A | B", f"{label} | 92.8 | 90.3"]))
    assert (grid.strings()[1][1:], grid.cells[-1].text.words[0].doubt) == (["92.8", "90.3"], doubt)
