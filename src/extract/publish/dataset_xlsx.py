"""The dataset as a workbook to calculate with: numbers are numbers, and show their printed digits.

The XML is written here since no library can take over unchanged rows, and writing all took a third of a release.
"""

import re
import zipfile
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from string import ascii_uppercase
from xml.sax.saxutils import escape

_EXACT_DIGITS, _LONGEST_TEXT = 15, 32_767  # a spreadsheet would round a longer number, and refuse a longer text
_COLUMNS = [first + second for first in ("", *ascii_uppercase) for second in ascii_uppercase]
_LIKE_AN_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")
_BOLD, _NO_PLACES = 1, 2  # styles: the one for each further decimal place follows
_PLACES = range(_EXACT_DIGITS)

_SCHEMAS, _TYPE = "http://schemas.openxmlformats.org", "application/vnd.openxmlformats-"
_MAIN, _LINK = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"', f"{_SCHEMAS}/officeDocument/2006/relationships"
_LINKS = f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">'
_AROUND_THE_SHEET = {
    "[Content_Types].xml": f"""<Types xmlns="{_SCHEMAS}/package/2006/content-types">
        <Default Extension="rels" ContentType="{_TYPE}package.relationships+xml"/>
        <Default Extension="xml" ContentType="application/xml"/>
        <Override PartName="/xl/workbook.xml" ContentType="{_TYPE}officedocument.spreadsheetml.sheet.main+xml"/>
        <Override PartName="/xl/styles.xml" ContentType="{_TYPE}officedocument.spreadsheetml.styles+xml"/>
        <Override PartName="/xl/worksheets/sheet1.xml" ContentType="{_TYPE}officedocument.spreadsheetml.worksheet+xml"/>
        </Types>""",
    "_rels/.rels": f"""{_LINKS}
        <Relationship Id="rId1" Type="{_LINK}/officeDocument" Target="xl/workbook.xml"/></Relationships>""",
    "xl/_rels/workbook.xml.rels": f"""{_LINKS}
        <Relationship Id="rId1" Type="{_LINK}/worksheet" Target="worksheets/sheet1.xml"/>
        <Relationship Id="rId2" Type="{_LINK}/styles" Target="styles.xml"/></Relationships>""",
    "xl/workbook.xml": f"""<workbook {_MAIN} xmlns:r="{_LINK}"><bookViews><workbookView/></bookViews>
        <sheets><sheet name="values" sheetId="1" r:id="rId1"/></sheets></workbook>""",
    "xl/styles.xml": f"""<styleSheet {_MAIN}>
        <numFmts>{"".join(f'<numFmt numFmtId="{164 + n}" formatCode="{0:.{n}f}"/>' for n in _PLACES)}</numFmts>
        <fonts><font><sz val="11"/><name val="Calibri"/></font>
        <font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
        <fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
        <borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>
        <cellXfs><xf xfId="0"/><xf xfId="0" fontId="1" applyFont="1"/>
        {"".join(f'<xf xfId="0" numFmtId="{164 + n}" applyNumberFormat="1"/>' for n in _PLACES)}</cellXfs>
        <cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>""",
}


def sheet_rows(rows: Iterable[Sequence[str]], before: int, numbers: Collection[int]) -> str:
    """The rows as XML. `before` rows stand between the header and them, and the columns `numbers` hold numbers."""
    return "".join(_row(number, cells, numbers) for number, cells in enumerate(rows, before + 2))


def write_workbook(path: Path, header: Sequence[str], count: int, rows: Iterable[str]) -> None:
    """`rows` are pieces from `sheet_rows`, which have `count` rows in all."""
    top = f"""<worksheet {_MAIN}><dimension ref="A1:{_COLUMNS[len(header) - 1]}{count + 1}"/>
        <sheetViews><sheetView workbookViewId="0">
        <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
        <cols><col min="1" max="{len(header)}" width="16" customWidth="1"/></cols><sheetData>"""
    titles = _row(1, header, ()).replace("<c ", f'<c s="{_BOLD}" ')
    sheet = "".join((top, titles, *rows, "</sheetData></worksheet>"))
    with zipfile.ZipFile(path, "w") as book:
        for name, xml in (_AROUND_THE_SHEET | {"xl/worksheets/sheet1.xml": sheet}).items():
            text = f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n{xml}'
            book.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED, compresslevel=1)


def _row(number: int, cells: Sequence[str], numbers: Collection[int]) -> str:
    filled = (f'<c r="{_COLUMNS[at]}{number}" {_cell(text, at in numbers)}' for at, text in enumerate(cells) if text)
    return f'<row r="{number}">{"".join(filled)}</row>'


@lru_cache(4096)
def _cell(text: str, is_number: bool) -> str:
    if is_number and len(text) <= _EXACT_DIGITS:
        return f's="{_NO_PLACES + len(text.partition(".")[2])}"><v>{text}</v></c>'
    kept = ' xml:space="preserve"' if text != text.strip() or "\n" in text else ""
    return f't="inlineStr"><is><t{kept}>{escape(_LIKE_AN_ESCAPE.sub("_x005F_", text[:_LONGEST_TEXT]))}</t></is></c>'
