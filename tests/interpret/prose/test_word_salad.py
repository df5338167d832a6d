"""No order of words, numbers and marks makes the reader of sentences fail."""

from pathlib import Path
from random import Random

from typeset import card, read

WORDS = Path(__file__).with_name("sentences.txt").read_text().replace("[", "").replace("]", "").split()
PIECES = [
    *'(),:;—&→"“',
    "’s",
    "Lumen 2",
    "Lumen 1",
    "GPT-7",
    "5%",
    "0.61",
    "+2%",
    "3/4",
    "ASL-3",
    "reached",
    "RiddleQA",
]


def test_every_number_that_is_raised_stands_in_its_context():
    random = Random(0)
    lines = [
        " ".join(random.choice(random.choice([WORDS, PIECES])) for _ in range(random.randint(1, 25)))
        for _ in range(400)
    ]
    candidates = read(card(*(line for line in lines if "#" not in line)))
    assert len(candidates) > 100
    assert all(each.printed in each.context for each in candidates)
