"""The templates, and what they may call. Everything that they print is escaped."""

from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from extract.publish import wording
from extract.publish.analyses import disclosure, lines
from extract.publish.changelog import describe
from extract.publish.release import Plan
from extract.publish.site import addresses


def templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=lambda printed: "" if printed is None else printed,
    )
    words = (wording.counted, wording.listed, wording.scale_of, wording.series_name)
    environment.filters |= {each.__name__: each for each in (*words, wording.condition_of, lines.role_of)}
    return environment


def templates_for(plan: Plan) -> Environment:
    environment, ledger, settings = templates(), plan.contents.ledger, plan.contents.settings
    of_rows = (addresses.value_id, addresses.value_page, addresses.source, describe)
    environment.filters |= {each.__name__: partial(each, ledger=ledger) for each in of_rows}
    environment.filters |= {
        "report": partial(addresses.report, ledger=ledger, settings=settings, release=plan.release.number),
        "model": ledger.model_name,
        "evaluation": ledger.evaluation_name,
        "developer": ledger.developer_name,
    }
    environment.globals |= {
        "ledger": ledger,
        "settings": settings,
        "release": plan.release,
        "page": addresses.page,
        "families": {family.id: family for family in ledger.families},
        "items": list(disclosure.ITEMS),
    }
    return environment
