"""Score table structure by pairs of neighbouring cells, against ground truth in the ICDAR 2013 format.

Each cell with text is paired with the next one to its right and the next one below. This is simpler than the
competition's own scorer: compare only figures made with this one.
"""

import re
import unicodedata
from collections import Counter
from itertools import pairwise
from xml.etree import ElementTree


def pairs(grids):
    found = Counter()
    for grid in grids:
        cells = {
            (r, c): key
            for (r, c), text in grid.items()
            if (key := re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text or "").lower()))
        }
        for axis, order in ((0, sorted(cells)), (1, sorted(cells, key=lambda at: at[::-1]))):
            found.update((axis, cells[a], cells[b]) for a, b in pairwise(order) if a[axis] == b[axis])
    return found


def truth(path):
    return [
        {(int(c.get("start-row")), int(c.get("start-col"))): c.findtext("content") for c in region.iter("cell")}
        for region in ElementTree.parse(path).iter("region")
    ]


def precision_and_recall(pdf, tables):
    """Each table is a list of rows of strings."""
    found = pairs({(r, c): text for r, row in enumerate(rows) for c, text in enumerate(row)} for rows in tables)
    wanted = pairs(truth(pdf.with_name(f"{pdf.stem}-str.xml")))
    right = (found & wanted).total()
    return right / max(found.total(), 1), right / max(wanted.total(), 1)
