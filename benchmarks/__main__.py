"""`make bench`: accuracy and speed on a corpus folder laid out as `benchmarks/documents.csv` says."""

from collections import Counter
from pathlib import Path

import click

from benchmarks import accuracy, speed
from benchmarks.score import figures, flag_counts


@click.command()
@click.option("--corpus", required=True, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--misses", is_flag=True, help="List every miss.")
@click.option("--rivals/--no-rivals", default=True, help="Time the other readers too, which takes minutes.")
def main(corpus: Path, misses: bool, rivals: bool) -> None:
    documents = [accuracy.labelled_bytes(corpus, sheet) for sheet in accuracy.label_sheets("real")]
    _show_growth(corpus)  # first, since a child's peak memory counts from its parent's
    tuned = accuracy.tuned(corpus)
    for name, (tally, missed) in tuned.items():
        _show_figures(name, tally)
        print("".join(f"  {line}\n" for line in missed if misses), end="")
    _show_flags("the sets tuned on", sum((tally for tally, _ in tuned.values()), Counter()))
    if sealed := accuracy.sealed(corpus):
        _show_figures("sealed", sealed)
        _show_flags("the sealed set", sealed)
    print(f"\nCases: {dict(Counter(accuracy.case_verdicts(corpus / 'cases').values()))}")
    print(f"\nGrids, ICDAR 2013 (EU): F1 {accuracy.grid_f1(corpus / 'icdar2013'):.3f}")
    print(f"\nCPU time over the {len(documents)} labelled real documents")
    spent = speed.cpu_seconds(documents, rivals=rivals)
    for name, seconds in spent.items():
        print(f"  {name:28}{seconds:7.1f} s{seconds / spent['floor']:7.1f} times the floor")
    for is_table, (pictures, seconds) in speed.ocr_cost(documents).items():
        print(
            f"  OCR, {pictures} pictures that {'are' if is_table else 'are no'} tables: {seconds / pictures:.2f} s each"
        )


def _show_figures(name: str, tally: Counter) -> None:
    print(f"\nAccuracy, {name}")
    for figure, row in figures(tally).items():
        if row["n"]:
            print(f"  {figure:13}", "  ".join(f"{key} {value}" for key, value in row.items()))


def _show_flags(name: str, tally: Counter) -> None:
    print(f"\nFlags on {name}")
    for flag, (fired, wrong) in flag_counts(tally).items():
        print(f"  {flag:18}{fired:5} fired{wrong:5} on a wrong value")


def _show_growth(corpus: Path) -> None:
    print("The whole `read` command")
    seconds, megabytes = min(speed.command_cost(corpus / "traps" / "spans.pdf") for _ in range(3))
    print(f"  {1:4} page {seconds:7.1f} CPU s{megabytes:6.0f} MB")
    for times in (1, 10):
        pages, seconds, megabytes = speed.repeated_cost((corpus / "openai" / "gpt-oss.pdf").read_bytes(), times)
        print(f"  {pages:4} pages{seconds:7.1f} CPU s{megabytes:6.0f} MB")


if __name__ == "__main__":
    main()
