"""Whose result each number is: the sentences of `sentences.txt`, and generated ones that say one thing in many ways."""

import re
from pathlib import Path
from random import Random

import pytest
from typeset import card, read

from extract.domain.flags import Flag

LINES = [line for line in Path(__file__).with_name("sentences.txt").read_text().splitlines() if line[:1] not in "#"]
RESULT = re.compile(r"\[(\S+) (.+?)\]")
CASTS = [
    {"A": "Claude Opus 9.2", "B": "Claude Opus 9.1", "C": "GPT-7", "D": "Gemini 8 Pro"},
    {"A": "Lumen 2", "B": "Lumen 1.5", "C": "Grok 9 Fast", "D": "Qwen9-72B"},
]


def values_and_wanted(line, pronouns):
    text = re.sub(r"@([A-D])", lambda found: pronouns[found[1]], RESULT.sub(r"\1", line))
    candidates = read(card(*text.split(" // "), title=f"{pronouns['A']} System Card"))
    wanted = [(printed, pronouns.get(owner, owner)) for printed, owner in RESULT.findall(line)]
    return [each for each in candidates if each.value is not None], wanted


@pytest.mark.parametrize("line", LINES)
def test_each_result_has_its_owner_whatever_the_models_are_called(line):
    for pronouns in CASTS:
        values, wanted = values_and_wanted(line, pronouns)
        assert [(each.printed, each.model) for each in values] == wanted


def listed(items):
    return f"{', '.join(items[:-1])} and {items[-1]}"


def paraphrase(random):
    """A sentence that gives two to four models their scores, in any order and any of many constructions."""
    models = random.sample("ABCD", random.randint(2, 4))
    pairs = [(f"@{model}", f"[{random.randint(10, 99)}.{at}% {model}]") for at, model in enumerate(models)]
    (first, own), rest = pairs[0], pairs[1:]
    names, numbers = zip(*pairs, strict=True)
    tag = random.choice(["{n} for {m}", "{m} ({n})", "{m}'s {n}", "{m} at {n}", "the {n} of {m}", "{n} ({m})"])
    others = [tag.format(m=model, n=number) for model, number in rest]
    others = listed(others) if len(others) > 1 else others[0]
    verb = random.choice(["scores", "achieves an accuracy of", "reached", "manages", "comes in at"])
    than = random.choice(["compared with", "ahead of", "below", "versus", "outperforming", "which is higher than"])
    return random.choice(["", "On MMLU, ", "Overall, ", "With tools, "]) + random.choice(
        [
            f"{first} {verb} {own}, {than} {others}.",
            f"{first} ({own}) is {than} {others}.",
            f"compared with {others}, {first} {verb} {own}.",
            f"{listed(names)} score {listed(numbers)}, respectively.",
            f"the scores are {listed(numbers)} for {listed(names)}.",
            ", while ".join(f"{model} {verb} {number}" for model, number in pairs) + ".",
            f"{first} is better than {rest[0][0]} ({own} vs. {rest[0][1]}).",
            f"{first} is better than {rest[0][0]} ({rest[0][1]} vs. {own}).",
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_a_paraphrase_gives_the_same_owners_or_a_flag(seed):
    random, proved = Random(seed), 0
    for line in (paraphrase(random) for _ in range(25)):
        values, wanted = values_and_wanted(line, random.choice(CASTS))
        assert [each.printed for each in values] == [printed for printed, _ in wanted], line
        for value, (_, model) in zip(values, wanted, strict=True):
            unsure = Flag.MODEL_UNSURE in value.flags
            assert value.model == model or (unsure and model in value.other_models), line
            proved += not unsure
    assert proved > 25


@pytest.mark.parametrize(
    ("text", "proved"),
    [
        ("Lumen 2 scored 91.2%, against 84.0% for Lumen 1.", [True, True]),
        ("Lumen 1 and Lumen 2 score 56.3% and 71.7%, respectively.", [True, True]),
        ("Lumen 2 scored 91.2%, whereas its predecessor scored 84.0%.", [True, False]),
        ("Lumen 2 is ahead of Lumen 1 (91.2% vs. 84.0%).", [False, False]),
        ("Lumen 2 was tested. It scored 91.2%.", [False]),
        ("The Lumen 2 models score 91.2%.", [False]),
        ("A fine-tuned Lumen 2 scores 91.2%.", [False]),
        ("Lumen 1 and Lumen 2 both score 91.2%.", [False]),
        ("The Lumen 2 classifier catches 91.2% of attacks.", [False]),
        ("On transcripts of Lumen 2, our monitor catches 91.2% of attacks.", [False]),
    ],
)
def test_an_owner_is_proved_only_where_the_sentence_states_it(text, proved):
    assert [Flag.MODEL_UNSURE not in each.flags for each in read(card(text))] == proved


def test_a_benchmark_is_no_model():
    (value,) = read(card("Lumen 2 has a score of 71.5% for MathBench 2."))
    assert (value.model, value.evaluation_label) == ("Lumen 2", "MathBench 2")
