"""The templates, and what they may call. Everything that they print is escaped."""

from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from extract.domain.plurals import counted
from extract.domain.publication import Publishing
from extract.publish import display_text
from extract.publish.analyses import disclosure, trend_lines
from extract.publish.changelog import describe, in_words
from extract.publish.ledger import grouped
from extract.publish.parts import BATCH
from extract.publish.release import Plan
from extract.publish.site import addresses


def escaping_templates(package: str) -> Environment:
    """A Jinja environment for a package's templates that escapes all output. The review app uses it too."""
    environment = Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=lambda printed: "" if printed is None else printed,
    )
    environment.filters["counted"] = counted
    return environment


def templates(settings: Publishing) -> Environment:
    """The environment for pages that depend on neither the ledger nor the release."""
    environment = escaping_templates("extract.publish.site")
    filters = (
        display_text.listed,
        display_text.metrics,
        display_text.signed,
        in_words,
        display_text.scale_of,
        display_text.series_name,
        display_text.condition_of,
        trend_lines.role_of,
    )
    environment.filters |= {each.__name__: each for each in (*filters, disclosure.disclosure_of)}
    environment.globals |= {
        "settings": settings,
        "is_shared": True,
        "page": addresses.page,
        "report": addresses.report,
        "items": disclosure.ITEMS,
    }
    return environment


def templates_for(plan: Plan) -> Environment:
    environment, ledger = templates(plan.contents.settings), plan.contents.ledger
    environment.filters |= {
        "value_page": partial(addresses.value_page, ledger=ledger),
        "describe": partial(describe, ledger=ledger),
        "model": ledger.model_name,
        "evaluation": ledger.evaluation_name,
        "developer": ledger.developer_name,
        "by_evaluation": lambda rows: grouped(rows, lambda row: row.evaluation or row.evaluation_label).values(),
    }
    environment.globals |= {
        "ledger": ledger,
        "release": plan.release,
        "BATCH": BATCH,
        "kept": lambda name, rows, caller: Markup(ledger.part(name, rows, caller)),  # a template made it, escaped
        "families": {family.id: family for family in ledger.families},
    }
    return environment
