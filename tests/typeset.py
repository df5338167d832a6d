"""Small documents for the reader's tests: PDFs set word by word, and Markdown cards."""

from functools import cache

import pymupdf

from extract.catalogue.loader import shipped_catalogue
from extract.domain.extraction import ReadOptions
from extract.pipeline import read_edition
from extract.read.blocks import Grid
from extract.read.document import read_contents

catalogue = cache(shipped_catalogue)

ROWS = [["Category", "Lumen 2", "Lumen 1.5"], ["Violence", "97.4%", "95.1%"], ["Fraud", "88.6%", "91.0%"]]


class Pdf:
    def __init__(self, title="Lumen 2 System Card"):
        self.document = pymupdf.open()
        self.new_page()
        if title:
            self.text(72, 80, title, size=20, font="hebo")
            self.text(72, 100, "Refusals", size=14, font="hebo")

    def new_page(self):
        self.page = self.document.new_page(width=612, height=792)
        return self

    def text(self, x, y, text, *, size=10, font="helv", centred=False, **options):
        """Returns where it ends. Characters beyond Latin-1 need the font "cjk"."""
        face = pymupdf.Font(font)
        width = face.text_length(text, size)
        x -= width / 2 * centred
        if font == "cjk":
            self.page.insert_font("wide", fontbuffer=face.buffer)
        self.page.insert_text((x, y), text, fontsize=size, fontname="wide" if font == "cjk" else font, **options)
        return x + width

    def lines(self, y, *lines, x=72):
        for number, line in enumerate(lines):
            self.text(x, y + 12 * number, line)

    def row(self, y, cells, xs, **options):
        for x, cell in zip(xs, cells, strict=True):
            if cell:
                self.text(x, y, cell, **options)

    def rule(self, y, x0=68, x1=400):
        self.page.draw_line((x0, y), (x1, y), width=0.6)

    def wall(self, x, y0, y1):
        self.page.draw_line((x, y0), (x, y1), width=0.6)

    def table(self, rows=ROWS, *, top=150, xs=(72, 220, 320), right=400, style="booktabs", head=1, caption=None):
        """Styles: booktabs, lattice and bare. Returns the baselines of its rows."""
        if caption:
            self.text(xs[0], top - 8, caption)
        tops = [top + 18 * number for number in range(len(rows) + 1)]
        for number, row in enumerate(rows):
            self.row(tops[number] + 13, row, xs, font="hebo" if number < head else "helv")
        for y in {"booktabs": {tops[0], tops[head], tops[-1]}, "lattice": tops, "bare": ()}[style]:
            self.rule(y, xs[0] - 4, right)
        for x in (*xs, right + 4) if style == "lattice" else ():
            self.wall(x - 4, tops[0], tops[-1])
        return [y + 13 for y in tops[:-1]]

    def tagged_table(self, rows, xs, top=150):
        """No rules at all: only the structure tree says what is a cell. A cell is a list of lines."""
        document, page = self.document, self.page
        self.text(72, 20, " ")
        root, table, content, parents = document.get_new_xref(), document.get_new_xref(), [], []
        row_refs = []
        for number, row in enumerate(rows):
            row_ref, cell_refs = document.get_new_xref(), []
            for x, lines in zip(xs, row, strict=True):
                shown = " 0 -12 Td ".join(f"({line}) Tj" for line in lines)
                content.append(
                    f"/TD <</MCID {len(parents)}>> BDC BT /helv 10 Tf {x} {792 - top - 24 * number} Td {shown} ET EMC"
                )
                document.update_object(
                    cell := document.get_new_xref(),
                    f"<</S /TD /P {row_ref} 0 R /Pg {page.xref} 0 R /K {len(parents)}>>",
                )
                parents.append(cell)
                cell_refs.append(cell)
            document.update_object(row_ref, f"<</S /TR /P {table} 0 R /K {_refs(cell_refs)}>>")
            row_refs.append(row_ref)
        document.update_object(table, f"<</S /Table /P {root} 0 R /K {_refs(row_refs)}>>")
        document.update_object(
            root, f"<</Type /StructTreeRoot /K {table} 0 R /ParentTree <</Nums [0 {_refs(parents)}]>> >>"
        )
        document.xref_set_key(document.pdf_catalog(), "StructTreeRoot", f"{root} 0 R")
        document.xref_set_key(page.xref, "StructParents", "0")
        self.append("\n".join(content))

    def append(self, operators):
        last = self.page.get_contents()[-1]
        self.document.update_stream(last, self.document.xref_stream(last) + b"\n" + operators.encode())

    def bytes(self, **options):
        return self.document.tobytes(**options)

    def blocks(self, kind=object):
        return [block for block in read_contents(self.bytes(), ocr=False).blocks if isinstance(block, kind)]

    def grid(self):
        (grid,) = self.blocks(Grid)
        return grid

    def read(self):
        return read(self.bytes())


def _refs(xrefs):
    return "[" + " ".join(f"{xref} 0 R" for xref in xrefs) + "]"


def extraction(data, **options):
    return read_edition(data, catalogue(), options=ReadOptions(ocr=False, **options))


def read(data):
    return list(extraction(data).candidates)


def card(*parts, title="Lumen 2 System Card"):
    """The bytes of a Markdown card. A part is a paragraph, or a table as a list of "a | b" rows."""
    blocks = [part if isinstance(part, str) else _markdown_table(part) for part in parts]
    return "\n\n".join([f"# {title}", *blocks]).encode()


def _markdown_table(rows):
    lines = [f"| {row} |" for row in rows]
    return "\n".join([lines[0], "|" + "---|" * (rows[0].count("|") + 1), *lines[1:]])


def brief(candidates, *fields):
    return [(candidate.printed, *(getattr(candidate, field) for field in fields)) for candidate in candidates]


def spans(grid):
    return {cell.text.string: (cell.rows, cell.columns) for cell in grid.cells if cell.rows * cell.columns > 1}
