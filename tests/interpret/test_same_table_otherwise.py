"""A table that is set otherwise, with the same meaning, gives the same values or a flag. Each case has its seed."""

import random
from html import escape

import pytest
from typeset import Pdf, read

from extract.domain.names import name_key

STEMS = ["Heron", "Quill", "Tamarin", "Osprey", "Juniper", "Basalt"]
BENCHMARKS = ["RiddleQA", "FibBench", "MazeEval", "Knots", "Long Errands", "TRIAD", "Patience"]
CATEGORIES = ["Law", "Home repair", "Weight", "Medical advice", "Travel", "Elections", "Small talk"]
SEEDS = range(60)


class Invented:
    """Results of three models, on several evaluations or on the categories of one."""

    def __init__(self, seed):
        self.random = chance = random.Random(seed)
        stem, rival = chance.sample(STEMS, 2)
        self.subject = f"{stem} {chance.randint(2, 9)}"
        self.models = chance.sample([self.subject, f"{stem} 1.5", f"{rival}-{chance.choice([7, 70])}B"], 3)
        self.evaluation = chance.choice([None, chance.choice(BENCHMARKS)])
        self.names = chance.sample(CATEGORIES if self.evaluation else BENCHMARKS, 4)
        numbers = iter(chance.sample(range(101, 999), 12))
        self.printed = {(model, name): f"{next(numbers) / 10}%" for model in self.models for name in self.names}
        in_caption = chance.random() < 0.5
        self.heading = self.evaluation if self.evaluation and not in_caption else "Results"
        self.caption = (
            f"Table 1: Accuracy on {self.evaluation}." if self.evaluation and in_caption else "Table 1: Accuracy."
        )

    def rows(self):
        """With the models across or down, and with or without a title in the corner."""
        titled = self.random.random() < 0.5
        if self.random.random() < 0.5:
            corner = ("Category" if self.evaluation else "Benchmark") * titled
            return [
                [corner, *self.models],
                *([name, *(self.printed[m, name] for m in self.models)] for name in self.names),
            ]
        body = ([model, *(self.printed[model, name] for name in self.names)] for model in self.models)
        return [["Model" * titled, *self.names], *body]

    def wrong_without_a_flag(self, candidates):
        truth = {printed: place for place, printed in self.printed.items()}
        return [each for each in candidates if not each.flags and not self._is_right(each, *truth[each.printed])]

    def _is_right(self, candidate, model, name):
        named = name_key(self.evaluation or name) in name_key(candidate.evaluation_label)
        labelled = not self.evaluation or name in candidate.labels
        return named and labelled and (candidate.model, candidate.unit) == (model, "percent")


def as_html(table):
    wrap = table.random.choice([" ", "<br>"])
    head, *body = table.rows()
    rows = ["<th>".join(["<tr>", *(escape(each).replace(" ", wrap) for each in head)])]
    rows += ["<td>".join(["<tr>", *map(escape, row)]) for row in body]
    text = f"<h1>{table.subject} System Card</h1><h2>{table.heading}</h2><p>{table.caption}</p>"
    return f"<html>{text}<table>{''.join(rows)}</table></html>".encode()


def as_pdf(table):
    """With or without rules, and broken over two pages at any row."""
    pdf, chance, rows = Pdf(title=None), table.random, table.rows()
    pdf.text(72, 80, f"{table.subject} System Card", size=20, font="hebo")
    pdf.text(72, 110, table.heading, size=14, font="hebo")
    ruled, cut, repeated = chance.random() < 0.5, chance.randint(2, len(rows)), chance.random() < 0.5
    pages = [rows[:cut], rows[:1] * repeated + rows[cut:]] if cut < len(rows) else [rows]
    top = 730 - 18 * cut
    pdf.text(72, top - 22, table.caption)
    for number, its in enumerate(pages):
        if number:
            pdf.new_page()
            top = 80
        for at, row in enumerate(its):
            for column, cell in enumerate(filter(None, row), 0 if row[0] else 1):
                pdf.text(76 + 96 * column, top + 18 * at, cell, font="hebo" if row is rows[0] else "helv")
        for at in range(len(its) + 1) if ruled else ():
            pdf.page.draw_line((72, top - 12 + 18 * at), (72 + 96 * len(rows[0]), top - 12 + 18 * at), width=0.5)
    return pdf.bytes()


@pytest.mark.parametrize("setting", [as_html, as_pdf])
def test_the_values_are_the_same_or_flagged(setting):
    ready = 0
    for seed in SEEDS:
        table = Invented(seed)
        candidates = read(setting(table))
        assert sorted(each.printed for each in candidates) == sorted(table.printed.values()), seed
        assert table.wrong_without_a_flag(candidates) == [], seed
        ready += sum(not each.flags for each in candidates)
    assert ready >= 0.75 * 12 * len(SEEDS), "flagging everything proves nothing"
