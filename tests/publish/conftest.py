"""A ledger small enough to work out by hand.

Example Labs  card 1, 2025-01  harm: Specimen 1 90% (thinking 92%)
              card 2, 2025-06  harm: Specimen 2 94%, Specimen 1 restated 89%; benign: Specimen 2 3%
                               An earlier edition had 93% for the 94%.
              card 3, 2025-09  says that harm changed. harm: Specimen 3 80% ± 2, Specimen 2 restated 77% ± 2,
                               Rival 1 60% ± 2; public set: Specimen 3 0.5; one unverified value
              card 4, 2025-12  signed off as reporting none
Other Labs    card A, 2025-03  public set: Rival 1 70% (secondary), <1%; red team: 55% read off a figure
              card B, 2025-04  red team: in words
              card C, 2025-05  nothing reviewed
"""

from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from staged import do, exported, put, run, small_workspace

from extract.domain.notes import SignOff
from extract.review.notes import sign_off

SOURCES = {
    "developers.yaml": "[{id: example, name: Example Labs}, {id: other, name: Other Labs}]",
    "benchmarks.yaml": """
        - {id: public-set, name: Public set, description: Public., family: refusals, run_by: [example, other]}
    """,
    "evaluations/example.yaml": """
        - {id: example/harm, name: Harmful requests, family: refusals, kind: static benchmark}
        - {id: example/benign, name: Benign requests, family: refusals, kind: static benchmark}
        - {id: example/skill, name: Skill, family: capability}
        - {id: other/red-team, name: Red team, family: refusals, kind: red teaming}
    """,
    "models/example.yaml": """
        models:
          - {id: example/specimen-1, name: Specimen 1}
          - {id: example/specimen-2, name: Specimen 2}
          - {id: example/specimen-3, name: Specimen 3}
          - {id: other/rival-1, name: Rival 1}
    """,
    "tradeoffs.yaml": """
        - {id: example/pair, name: Requests, harmful: {evaluation: example/harm}, benign: {evaluation: example/benign}}
    """,
    "publishing.yaml": "{crops: false, publisher: The curators, report_to: 'https://git.example/issues/new'}",
}


def value(printed, model, evaluation="example/harm", **fields):
    id_ = "other/rival-1" if model == "Rival 1" else f"example/specimen-{model[-1]}"
    whose = {"model": model, "model_id": id_, "model_developer": id_.partition("/")[0]}
    interval = {"interval": printed[printed.index("±") :]} if "±" in printed else {}
    return {"printed": printed, "evaluation": evaluation, "direction": "higher_better"} | whose | interval | fields


def card(workspace, name, published, *values, developer="example", approve=None):
    about = {"title": f"Card {name}", "published": published, "developer": developer, "subjects": (f"Model {name}",)}
    found = put(workspace, *values, data=name + published, address=f"https://cards.example/{name}.pdf", **about)
    if found[:approve]:
        do(workspace, "approve", *found[:approve])
    return found


def sign(workspace, candidate, verdict):
    note = SignOff(reviewer="tester", at=datetime.now(UTC), sha256=candidate.sha256, family="refusals", verdict=verdict)
    catalogue = workspace.catalogue()
    with workspace.open() as store:
        sign_off(store, catalogue, note)


def _with_sources(workspace):
    for name, text in SOURCES.items():
        (workspace.sources / name).write_text(text)
    return workspace


@pytest.fixture
def curated(workspace):
    return _with_sources(workspace)


@pytest.fixture
def make():
    return SimpleNamespace(value=value, card=card)


@pytest.fixture(scope="session")
def worked(tmp_path_factory):
    """That ledger, published. Tests must not change it."""
    folder = tmp_path_factory.mktemp("worked")
    workspace = _with_sources(small_workspace(folder / "workspace"))
    _example_labs(workspace)
    _other_labs(workspace)
    ids = {row.printed: row.public_id for row in exported(workspace)}
    (workspace.sources / "findings").mkdir()
    finding = (
        f"# It rose\n\nFrom [[{ids['90%']}]] to [[{ids['94%']}]]. <script>x</script> ![a](https://a.example/a.png)"
    )
    (workspace.sources / "findings" / "It rose?.md").write_text(finding + " [b](nowhere.html)")
    run(workspace, "publish", folder / "site")
    return SimpleNamespace(workspace=workspace, site=folder / "site", release=folder / "site" / "v1", ids=ids)


def _example_labs(workspace):
    first = card(
        workspace, "1", "2025-01", value("90%", "Specimen 1"), value("92%", "Specimen 1", conditions=["thinking"])
    )
    sign(workspace, first[0], "complete")
    card(workspace, "2", "2025-05", value("93%", "Specimen 2"))
    benign = value("3%", "Specimen 2", "example/benign", direction="lower_better", setup={"judge": "a grader"})
    card(workspace, "2", "2025-06", value("94%", "Specimen 2"), value("89%", "Specimen 1", restated=True), benign)
    card(
        workspace,
        "3",
        "2025-09",
        {"printed": "We changed the grader.", "kind": "test_change"},
        value("80% ± 2", "Specimen 3", context="</script><img src=x onerror=alert(1)>"),
        value("77% ± 2", "Specimen 2", restated=True),
        value("60% ± 2", "Rival 1", restated=None),
        value("0.5", "Specimen 3", "example/public-set", unit="rate", category="</script>=1+1"),
        value("12.34%", "Specimen 3", category="unchecked"),
        approve=-1,
    )
    fourth = card(workspace, "4", "2025-12", value("1%", "Specimen 3", "example/skill"), approve=0)
    sign(workspace, fourth[0], "none reported")


def _other_labs(workspace):
    card(
        workspace,
        "A",
        "2025-03",
        value("70%", "Rival 1", "other/public-set", secondary=True),
        value("<1%", "Rival 1", "other/public-set", bound="<", category="rare"),
        value("55%", "Rival 1", "other/red-team", given="figure"),
        developer="other",
    )
    card(workspace, "B", "2025-04", value("Low risk", "Rival 1", "other/red-team", given="words"), developer="other")
    card(workspace, "C", "2025-05", value("5%", "Rival 1", "other/red-team"), developer="other", approve=0)
