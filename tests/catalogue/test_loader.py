import csv
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from extract.catalogue.loader import load_catalogue, shipped_catalogue
from extract.domain.catalogue import Catalogue
from extract.domain.errors import CatalogueError
from extract.domain.names import name_key, slug
from extract.domain.quantity import Direction, Unit

REFERENCE = Path(__file__).resolve().parents[3] / "shared" / "reference"

FILES = {
    "developers.yaml": "- {id: acme, name: Acmé}\n- {id: zenith, name: Zenith}\n",
    "families.yaml": "- {id: refusals, name: Refusals, description: What is declined., tracked: no}\n",
    "benchmarks.yaml": "- {id: harm, name: Harm, description: Public., family: refusals, run_by: [acme, zenith]}\n",
    "documents/acme.yaml": """\
        - id: acme/one
          title: Anvil 1 System Card
          published: 2025-10-15
          addresses:
            - https://acme.example/one.pdf
        """,
    "evaluations/acme.yaml": """\
        - id: acme/harm
          name: Harm, as Acme runs it
          family: refusals
          benchmark: harm
          metrics:
            - {name: answer rate, direction: lower_better, unit: rate}
        """,
    "models/acme.yaml": """\
        families:
          - {name: Anvil, developer: acme, stems: [Anvil]}
        models:
          - {id: acme/anvil-1, name: Anvil 1}
        """,
}


def write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(dedent(text), encoding="utf-8")


def complaint(folder: Path) -> str:
    with pytest.raises(CatalogueError) as raised:
        load_catalogue(folder)
    return str(raised.value).replace(f"{folder}/", "")


@pytest.fixture
def sources(tmp_path: Path) -> Path:
    write(tmp_path, FILES)
    return tmp_path


def test_every_kind_of_entry_is_read(sources: Path) -> None:
    catalogue = load_catalogue(sources)
    assert [developer.name for developer in catalogue.developers] == ["Acmé", "Zenith"]
    assert catalogue.untracked_families == {"refusals"}
    assert catalogue.documents[0].published == "2025-10-15"
    assert catalogue.evaluations[0].metrics[0].direction is Direction.LOWER_BETTER
    assert catalogue.model_families[0].stems == ("Anvil",)
    assert catalogue.models[0].developer == "acme"


def test_run_by_stands_for_evaluations_unless_one_is_written_out(sources: Path) -> None:
    assert [(run.id, run.name, run.benchmark) for run in load_catalogue(sources).evaluations] == [
        ("acme/harm", "Harm, as Acme runs it", "harm"),
        ("zenith/harm", "Harm", "harm"),
    ]


def test_missing_and_empty_files_hold_no_entries(tmp_path: Path) -> None:
    write(tmp_path, {"developers.yaml": "", "families.yaml": "# none yet\n", "models/acme.yaml": "---\nmodels:\n"})
    assert load_catalogue(tmp_path).model_dump(exclude={"vocabulary"}) == Catalogue().model_dump(exclude={"vocabulary"})


def test_a_list_that_the_vocabulary_lacks_is_the_shipped_one(tmp_path: Path) -> None:
    write(tmp_path, {"vocabulary.yaml": "siblings: [junior]\nsummaries: []\n"})
    own, shipped = load_catalogue(tmp_path).vocabulary, shipped_catalogue().vocabulary
    assert (own.siblings, own.summaries, own.safeguards) == (("junior",), (), shipped.safeguards)
    assert shipped.safeguards


def test_scalars_stay_as_typed(sources: Path) -> None:
    write(sources, {"models/acme.yaml": "models: [{id: acme/x, name: 4.10, aliases: [No, o3, 010, 1e3, null]}]"})
    (model,) = load_catalogue(sources).models
    assert (model.name, *model.aliases) == ("4.10", "No", "o3", "010", "1e3", "null")


def test_an_empty_value_is_not_given(sources: Path) -> None:
    write(sources, {"evaluations/acme.yaml": "- id: acme/x\n  name: X\n  family:\n  aliases:\n  needs:\n    -\n-\n"})
    write(sources, {"developers.yaml": "- {id: acme, name: A, aliases: }\n- {id: zenith, name: Z}\n"})
    evaluation = load_catalogue(sources).evaluations[0]
    assert (evaluation.family, evaluation.aliases, evaluation.needs) == (None, (), ())


def test_anchors_merges_and_several_yaml_documents(sources: Path) -> None:
    text = "- &a {id: acme/a, name: A, family: refusals}\n- {<<: *a, id: acme/b}\n---\n- {id: acme/c, name: C}\n"
    write(sources, {"evaluations/acme.yaml": "", "evaluations/more.yml": text})
    found = [(evaluation.id, evaluation.name) for evaluation in load_catalogue(sources).evaluations[:3]]
    assert found == [("acme/a", "A"), ("acme/b", "A"), ("acme/c", "C")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_files_saved_on_windows_read_like_clean_ones(sources: Path, encoding: str) -> None:
    clean = load_catalogue(sources)
    for name, text in FILES.items():
        (sources / name).write_bytes(("\ufeff" + dedent(text)).replace("\n", "\r\n").encode(encoding))
    assert load_catalogue(sources) == clean


def test_no_break_spaces_are_spaces(sources: Path) -> None:
    clean = load_catalogue(sources)
    write(sources, {name: dedent(text).replace(" ", "\N{NO-BREAK SPACE}") for name, text in FILES.items()})
    assert load_catalogue(sources) == clean


def test_other_files_are_left_alone(sources: Path) -> None:
    clean = load_catalogue(sources)
    write(sources, dict.fromkeys(["settings.yaml", "fetched.jsonl", "archive/a.yaml", "documents/._acme.yaml"], "{"))
    assert load_catalogue(sources) == clean


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("developers.yaml", "- id: acme\n", "line 1: acme: 'name' is missing"),
        ("developers.yaml", "- aliases: [A]\n", "line 1: entry 1: 'id' is missing"),
        ("developers.yaml", "- id: acme\n  nmae: A\n", "line 2: acme: unknown field 'nmae'; did you mean 'name'?"),
        ("developers.yaml", "- id: acme\n  name: A\n  name: B\n", "line 3: acme: the key 'name' is given twice"),
        ("developers.yaml", "- {id: acme, name: A, aliases: B}", "line 1: acme: 'aliases' must be a list"),
        ("developers.yaml", "- {id: acme, name: A, aliases: [B: C]}", "line 1: acme: 'aliases' must be text"),
        ("developers.yaml", "- {id: Acme, name: A}", "line 1: Acme: 'id' must be in lower case without spaces"),
        ("developers.yaml", "- {id: acme, name: Acme, Inc.}", "line 1: acme: 'Inc.' stands alone; put text that"),
        ("developers.yaml", "id: acme\nname: A\n", "line 1: expected a list of entries"),
        ("developers.yaml", "- acme\n", "line 1: entry 1: expected 'key: value' lines"),
        ("developers.yaml", "- id: acme\n  name: A: B\n", "line 2: not valid YAML: mapping values are not allowed"),
        ("developers.yaml", "- &a {id: acme, aliases: [*a]}", "line 1: acme: is nested too deeply, or refers to"),
        (
            "documents/more.yaml",
            "- id: acme/two\n  title: Two\n  addresses: [https://acme.example/2]\n  published: 15/10/2025\n",
            "line 4: acme/two: 'published' must be a date such as 2025, 2025-10 or 2025-10-15, not '15/10/2025'",
        ),
        (
            "documents/more.yaml",
            "- {id: acme/two, title: Two, addresses: []}",
            "line 1: acme/two: 'addresses' must not be empty",
        ),
        (
            "documents/more.yaml",
            "- {id: acme/two, title: Two, addresses: [https://acme.example/one.pdf]}",
            "line 1: acme/two: the address 'https://acme.example/one.pdf' already belongs to acme/one "
            "(documents/acme.yaml, line 1)",
        ),
        (
            "evaluations/more.yaml",
            "\n- {id: acme/harm, name: Again}",
            "line 2: acme/harm: the id 'acme/harm' already belongs to acme/harm (evaluations/acme.yaml, line 1)",
        ),
        (
            "evaluations/more.yaml",
            "- id: acme/x\n  name: X\n  metrics:\n    - {name: a}\n    - {name: b, direction: up}\n",
            "line 5: acme/x: 'metrics.direction' should be 'higher_better' or 'lower_better', not 'up'",
        ),
        ("evaluations/more.yaml", "- {id: acne/x, name: X}", "line 1: acne/x: unknown developer 'acne'; did you"),
        ("evaluations/more.yaml", "- id: acme/x\n  name: X\n  family: bias", "line 3: acme/x: unknown family 'bias'"),
        ("evaluations/more.yaml", "- {id: acme/x, name: X, benchmark: b}", "line 1: acme/x: unknown benchmark 'b'"),
        (
            "benchmarks.yaml",
            "- {id: harm, name: H, description: D, family: refusals, run_by: [acme, nobody]}",
            "line 1: harm: unknown developer 'nobody'",
        ),
        ("models/more.yaml", "- {id: acme/x, name: X}", "line 1: expected 'key: value' lines with the keys 'families'"),
        ("models/more.yaml", "modles: []", "line 1: unknown key 'modles'; expected 'families' or 'models'"),
        ("models/more.yaml", "families: [{name: Z, developer: z, stems: [Z]}]", "line 1: Z: unknown developer 'z'"),
        (
            "models/more.yaml",
            "models: [{id: acme/x, name: X, aliases: [anvil-1]}]",
            "line 1: acme/x: the name 'anvil 1' already belongs to acme/anvil-1 (models/acme.yaml, line 4)",
        ),
        ("vocabulary.yaml", "xyzzy: [a]", "line 1: unknown field 'xyzzy'"),
    ],
)
def test_a_fault_gives_file_line_entry_and_cause(sources: Path, name: str, text: str, message: str) -> None:
    write(sources, {name: text})
    assert complaint(sources).startswith(f"{name}, {message}")


@pytest.mark.parametrize("name", ["developer.yaml", "evaluation/acme.yaml"])
def test_a_misspelt_file_or_folder_is_not_passed_over(sources: Path, name: str) -> None:
    write(sources, {name: "[]"})
    assert complaint(sources).startswith(f"{name}: not a catalogue file; expected one of developers.yaml")


def test_an_unknown_encoding_is_not_guessed(sources: Path) -> None:
    (sources / "developers.yaml").write_bytes("- id: acme\n  name: Acmé\n".encode("cp1252"))
    assert complaint(sources) == "developers.yaml, line 2: not valid text; save the file as UTF-8"


def test_a_missing_folder(tmp_path: Path) -> None:
    assert complaint(tmp_path / "sources") == f"{tmp_path / 'sources'}: no such folder"


def test_loading_imports_neither_database_nor_prefect() -> None:
    code = "import sys, extract.catalogue.loader as s; s.shipped_catalogue(); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"duckdb", "prefect"} & set(modules)


def test_shipped_evaluations_are_described_and_classed() -> None:
    for evaluation in shipped_catalogue().evaluations:
        assert evaluation.description and evaluation.family and evaluation.kind, evaluation.id


def test_shipped_model_ids_follow_their_names() -> None:
    for model in shipped_catalogue().models:
        assert model.id == f"{model.developer}/{slug(model.name)}"


def test_shipped_evaluations_that_share_a_name_are_gated() -> None:
    ungated: dict[tuple[str, str], str] = {}
    for evaluation in shipped_catalogue().evaluations:
        if not (evaluation.needs or evaluation.unless):
            for name in (evaluation.name, *evaluation.aliases):
                assert ungated.setdefault((evaluation.developer, name_key(name)), evaluation.id) == evaluation.id


def test_googles_safety_results_are_differences() -> None:
    evaluations = {evaluation.id: evaluation for evaluation in shipped_catalogue().evaluations}
    for name in ("text-to-text-safety", "multilingual-safety", "image-to-text-safety", "tone", "unjustified-refusals"):
        assert [metric.unit for metric in evaluations[f"google-deepmind/{name}"].metrics] == [Unit.PERCENTAGE_POINTS]


def reference(name: str) -> list[dict[str, str]]:
    if not (REFERENCE / name).is_file():
        pytest.skip(f"the reference list ../shared/reference/{name} is not beside this checkout")
    return list(csv.DictReader((REFERENCE / name).read_text(encoding="utf-8").splitlines()))


def test_the_45_reference_evaluations_are_shipped() -> None:
    rows = reference("evaluations.csv")
    evaluations = {evaluation.id: evaluation for evaluation in shipped_catalogue().evaluations}
    assert len(rows) == 45
    for row in rows:
        evaluation = evaluations[row["id"]]
        assert (evaluation.name, evaluation.kind) == (row["name"], row["kind_of_test"])
        assert evaluation.family == "harmful-compliance"
        assert evaluation.metrics


def test_every_reference_address_is_shipped_under_its_developer() -> None:
    catalogue = shipped_catalogue()
    known = {(document.developer, address) for document in catalogue.documents for address in document.addresses}
    known |= {(developer.id, index.address) for developer in catalogue.developers for index in developer.indexes}
    assert {(row["developer"], row["url"]) for row in reference("sources.csv")} <= known
