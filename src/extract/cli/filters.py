"""The options that choose a part of the queue."""

import click

from extract.cli.common import options, values_of
from extract.domain.candidate import Kind, Origin
from extract.domain.decision import Status
from extract.domain.flags import Flag

all_option = click.option(
    "--all", "untracked", is_flag=True, help="Also the families that the workspace does not track."
)
scope_options = options(click.option("--document", metavar="ID"), click.option("--developer", metavar="ID"))
name_options = options(
    click.option("--evaluation", help="A part of its id or name."),
    click.option("--model", help="A part of its id or name."),
)
_common_options = options(
    all_option,
    scope_options,
    click.option("--family", metavar="ID"),
    click.option("--table", metavar="ID"),
    click.option("--flagged/--unflagged", default=None, help="Only values with some flag, or with none."),
    click.option("--status", type=values_of([*Status, "any"]), help="Values of this status instead of undecided ones."),
)
filter_options = options(_common_options, name_options)
options_but_names = options(
    _common_options,
    click.option("--series", metavar="ID"),
    click.option("--search", help="Words of the value, its names, labels, section, caption or sentence."),
    click.option("--page", type=click.IntRange(1)),
    click.option("--kind", type=values_of(Kind)),
    click.option("--origin", type=values_of(Origin)),
    click.option("--flag", type=values_of(Flag), metavar="CODE", help="Only values with this flag."),
    click.option("--recheck", is_flag=True, help="Decided values with which a newer reading disagrees."),
    click.option("--superseded", is_flag=True, help="Also the values of superseded editions."),
    click.option("--limit", type=click.IntRange(0), help="At most this many."),
)
queue_options = options(options_but_names, name_options)
