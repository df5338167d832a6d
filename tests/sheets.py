"""Filling in worksheets, as a reviewer's spreadsheet would."""

import csv

import openpyxl
from click.testing import CliRunner

from extract.cli.main import LazyGroup
from extract.cli.worksheets import worksheet
from extract.domain.quantity import parse_quantity


class _Worksheets(LazyGroup):
    def get_command(self, ctx, cmd_name):
        return worksheet


def call(workspace, *arguments, exit_code=0):
    arguments, env = ["worksheet", *map(str, arguments)], {"CARDLEDGER_REVIEWER": "first-reviewer"}
    result = CliRunner().invoke(_Worksheets(), arguments, obj=workspace.root, env=env, catch_exceptions=False)
    assert result.exit_code == exit_code, result.output
    return result


def load(path):
    if path.suffix == ".xlsx":
        header, *rows = openpyxl.load_workbook(path).active.values
        return [{name: cell or "" for name, cell in zip(header, row, strict=True)} for row in rows]
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def save(path, rows, *, above=(), encoding="utf-8", delimiter=","):
    """In xlsx a cell may be a pair of a number and its format."""
    lines = [*above, list(rows[0]), *([row.get(name) for name in rows[0]] for row in rows)]
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row, line in enumerate(lines, 1):
            for column, content in enumerate(line, 1):
                cell = book.active.cell(row, column, content[0] if isinstance(content, tuple) else content)
                if isinstance(content, tuple):
                    cell.number_format = content[1]
        book.save(path)
    else:
        with path.open("w", encoding=encoding, errors="replace", newline="") as file:
            csv.writer(file, delimiter=delimiter).writerows(lines)
    return path


def filled(workspace, path, *fills, options=()):
    """Export, and type into the first rows."""
    call(workspace, "export", path, "--force", *options)
    rows = load(path)
    for row, fill in zip(rows, fills, strict=False):
        row.update({"decision": fill} if isinstance(fill, str) else fill)
    return save(path, rows)


def reading(printed):
    """For `put`, with every part of the number."""
    quantity = parse_quantity(printed)
    return {name: getattr(quantity, name) for name in ("printed", "bound", "interval", "denominator")}
