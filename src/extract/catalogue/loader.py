"""Loads the catalogue from the YAML files of a `sources/` folder."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

from extract.catalogue.entries import Entry, check_known, check_unique, entries_of, records_of, validated
from extract.catalogue.yaml_nodes import YamlPlace, fields_of, items_of, listed_in, mapping, roots_of
from extract.domain.address_form import AddressForm
from extract.domain.catalogue import Benchmark, Catalogue, Developer, Document, Evaluation, Family, Model, ModelFamily
from extract.domain.errors import CatalogueError
from extract.domain.names import name_key
from extract.domain.record import Record
from extract.domain.vocabulary import Vocabulary

R = TypeVar("R", bound=Record)

_SUFFIXES = (".yaml", ".yml")
_FILES = ("developers", "families", "benchmarks", "vocabulary", "settings", "publishing", "tradeoffs", "address_forms")
_FOLDERS = ("documents", "evaluations", "models")


def shipped_sources() -> Path:
    """The catalogue that comes with cardledger: inside the wheel, or the checkout's own `sources/`."""
    package = Path(__file__).resolve().parents[1]
    in_wheel = package / "shipped" / "sources"
    return in_wheel if in_wheel.is_dir() else package.parents[1] / "sources"


@cache
def shipped_catalogue() -> Catalogue:
    return load_catalogue(shipped_sources())


def load_catalogue(folder: Path) -> Catalogue:
    """Read and cross-check a `sources/` folder. A `CatalogueError` gives the file, entry and cause of a fault."""
    _check_layout(folder)
    developers = entries_of(Developer, listed_in(_named(folder, "developers")))
    families = entries_of(Family, listed_in(_named(folder, "families")))
    benchmarks = entries_of(Benchmark, listed_in(_named(folder, "benchmarks")))
    documents = entries_of(Document, listed_in(_yaml_files(folder / "documents")))
    evaluations = entries_of(Evaluation, listed_in(_yaml_files(folder / "evaluations")))
    model_families, models = _model_entries(_yaml_files(folder / "models"))

    check_unique(developers, "id", lambda developer: [developer.id])
    check_unique(families, "id", lambda family: [family.id])
    check_unique(benchmarks, "id", lambda benchmark: [benchmark.id])
    check_unique(documents, "id", lambda document: [document.id])
    check_unique(documents, "address", lambda document: document.addresses)
    check_unique(evaluations, "id", lambda evaluation: [evaluation.id])
    check_unique(models, "id", lambda model: [model.id])
    check_unique(models, "name", _model_names)

    check_known([*documents, *evaluations, *model_families, *models], "developer", developers)
    check_known(benchmarks, "run_by", developers)
    check_known([*benchmarks, *evaluations], "family", families)
    check_known(evaluations, "benchmark", benchmarks)
    check_known([each for each in models if each.record.predecessor != "none"], "predecessor", models)

    return Catalogue(
        developers=records_of(developers),
        documents=records_of(documents),
        families=records_of(families),
        benchmarks=records_of(benchmarks),
        evaluations=_with_benchmark_runs(records_of(evaluations), records_of(benchmarks)),
        model_families=records_of(model_families),
        models=records_of(models),
        vocabulary=_vocabulary(folder),
    )


def _vocabulary(folder: Path) -> Vocabulary:
    """The folder's vocabulary. A list that it lacks, as one made by an earlier release does, is the shipped one."""
    own = load_record(Vocabulary, folder, "vocabulary")
    lacking = Vocabulary.model_fields.keys() - own.model_fields_set
    if not lacking or folder == shipped_sources():
        return own
    return own.model_copy(update={name: getattr(shipped_catalogue().vocabulary, name) for name in lacking})


def load_address_forms(folder: Path) -> tuple[AddressForm, ...]:
    """The folder's forms of address, and then the shipped ones of other names."""
    own, shipped = (load_records(AddressForm, each, "address_forms") for each in (folder, shipped_sources()))
    return (*own, *(form for form in shipped if form.name not in {each.name for each in own}))


def load_record(kind: type[R], folder: Path, stem: str) -> R:
    """Load a file that holds one record. A missing file gives the defaults."""
    roots = list(roots_of(_named(folder, stem)))
    if len(roots) > 1:
        raise roots[1].error(f"a second {stem}; the first is at {roots[0]}")
    return validated(kind, mapping(roots[0], f"in the {stem}")) if roots else kind()


def load_records(kind: type[R], folder: Path, stem: str) -> tuple[R, ...]:
    return records_of(entries_of(kind, listed_in(_named(folder, stem))))


def _with_benchmark_runs(explicit: Sequence[Evaluation], benchmarks: Iterable[Benchmark]) -> tuple[Evaluation, ...]:
    taken = {evaluation.id for evaluation in explicit}
    runs = (benchmark.as_run_by(developer) for benchmark in benchmarks for developer in dict.fromkeys(benchmark.run_by))
    return (*explicit, *(run for run in runs if run.id not in taken))


def _model_entries(paths: Iterable[Path]) -> tuple[list[Entry[ModelFamily]], list[Entry[Model]]]:
    places: dict[str, list[YamlPlace]] = {"families": [], "models": []}
    for root in roots_of(paths):
        for key, node in fields_of(mapping(root, "with the keys 'families' and 'models'")).items():
            if key not in places:
                raise root.at(node).error(f"unknown key '{key}'; expected 'families' or 'models'")
            places[key] += items_of(root.at(node))
    return entries_of(ModelFamily, places["families"]), entries_of(Model, places["models"])


def _model_names(model: Model) -> Iterable[str]:
    """The keys of a model's names. No two models may share one, or a value could go to either unflagged."""
    return map(name_key, model.names)


def _yaml_files(folder: Path) -> list[Path]:
    """A folder's YAML files, without the hidden ones that editors and archivers leave."""
    try:
        paths = sorted(folder.iterdir())
    except FileNotFoundError:
        return []
    except OSError as error:
        raise CatalogueError(f"{folder}: cannot be listed: {error.strerror}") from error
    return [path for path in paths if path.suffix.lower() in _SUFFIXES and not path.name.startswith(".")]


def _named(folder: Path, stem: str) -> list[Path]:
    return [path for path in _yaml_files(folder) if path.stem == stem]


def _check_layout(folder: Path) -> None:
    """Refuse YAML files in unknown places, since a misspelt name would silently drop its entries."""
    if not folder.is_dir():
        raise CatalogueError(f"{folder}: no such folder")
    strays = [path for path in _yaml_files(folder) if path.stem not in _FILES]
    for other in sorted(folder.iterdir()):
        if other.is_dir() and other.name not in (*_FOLDERS, "archive") and not other.name.startswith((".", "_")):
            strays += _yaml_files(other)
    if strays:
        expected = ", ".join([*(f"{stem}.yaml" for stem in _FILES), *(f"{name}/*.yaml" for name in _FOLDERS)])
        raise CatalogueError(f"{strays[0]}: not a catalogue file; expected one of {expected}")
