"""The second reader skips what it need not parse, and still finds the digits that a page draws."""

import pytest
from typeset import Pdf

from extract.domain.geometry import Box
from extract.read.pdf.second_reader import digits_at
from extract.read.text import Place


@pytest.mark.parametrize(
    "operators",
    [
        "BT /helv 10 Tf 100 500 Td (97.4) Tj ET",
        "BT/helv 10 Tf 1 0 0 1 100 520 Tm(a (nested) Tj \\) 5)Tj 0 -20 TD[(9)10<372E>(4)]TJ ET",
        "BT /helv 10 Tf 20 TL 100 520 Td (55) Tj (97.4) ' ET",
        "% (1) Tj\n0 0 m 9 9 l S q 1 0 0 1 100 500 cm /P <</MCID 3>> BDC BT /helv 10 Tf (97.4) Tj ET EMC Q",
        "BI /W 1 /H 1 /BPC 8 /CS /G ID ( EI BT /helv 10 Tf 100 500 Td (97.4) Tj .2 0 Td (97.4) Tj ET",
    ],
)
def test_digits_are_found_however_the_stream_is_written(operators):
    pdf, place = Pdf(), Place(1, Box(99, 284, 121, 295))
    pdf.text(72, 20, " ")
    pdf.append(operators)
    assert digits_at(pdf.bytes(), [place]) == {place: "974"}
