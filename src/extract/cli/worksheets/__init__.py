"""`worksheet`."""

import click

from extract.cli.worksheets.compare import compare_
from extract.cli.worksheets.export_import import export, import_


@click.group(commands=[export, import_, compare_])
def worksheet() -> None:
    """Review in a spreadsheet, or compare a sheet of your own with the candidates."""
