"""The data labels of charts, drawn and as pictures."""

import pymupdf
import pytest

from extract.domain.basis import Check
from extract.domain.errors import UnreadableError
from extract.domain.geometry import Box
from extract.read.ocr.chart_labels import chart_labels

BARS = {"Lumen 1.5": 41.5, "Lumen 2": 80, "Lumen 2 mini": 12.3}
WHOLE = Box(0, 0, 400, 220)


def chart(*, lying: bool, labelled: bool = True) -> pymupdf.Page:
    page = pymupdf.open().new_page(width=400, height=220)
    for tick in range(0, 101, 20):
        page.insert_text((95 + 2 * tick, 190) if lying else (30, 183 - 1.5 * tick), f"{tick}%", fontsize=9)
    for at, (name, value) in enumerate(BARS.items()):
        x, y = 90 + 100 * at, 30 + 50 * at
        bar = (100, y, 100 + 2 * value, y + 24) if lying else (x, 180 - 1.5 * value, x + 50, 180)
        page.draw_rect(bar, color=None, fill=(0.3, 0.5, 0.9))
        page.insert_text((25, y + 15) if lying else (x, 195), name, fontsize=9)
        if labelled:
            page.insert_text((bar[2] + 4, y + 15) if lying else (x + 12, bar[1] - 4), f"{value}%", fontsize=9)
    return page


def as_picture(source: pymupdf.Page) -> pymupdf.Page:
    page = pymupdf.open().new_page(width=400, height=220)
    page.insert_image(page.rect, pixmap=source.get_pixmap(dpi=200))
    return page


@pytest.mark.parametrize("lying", [False, True])
@pytest.mark.parametrize("picture", [False, True])
def test_data_labels_come_with_their_axis_labels_and_without_the_scale(lying, picture):
    drawn = chart(lying=lying)
    labels = chart_labels((as_picture(drawn) if picture else drawn).parent.tobytes(), 1, WHOLE)
    assert [(label.axis_label, label.printed) for label in labels] == [(name, f"{v}%") for name, v in BARS.items()]
    assert labels[0].box.holds(Box(*drawn.search_for("41.5%")[0]))
    assert labels[0].doubt == (Check.IN_TEXT_LAYER if picture else None)


def test_bars_without_labels_give_nothing():
    assert chart_labels(chart(lying=False, labelled=False).parent.tobytes(), 1, WHOLE) == []


def test_a_place_outside_the_document():
    data = chart(lying=False).parent.tobytes()
    assert chart_labels(data, 1, Box(900, 900, 1000, 1000)) == []
    with pytest.raises(UnreadableError, match="no page 2"):
        chart_labels(data, 2, WHOLE)
