from typeset import card, read

from extract.domain.flags import Flag
from extract.domain.value import Value
from extract.review.approval_groups import steps_of


def printed(values):
    return [value.candidate.printed for value in values]


def test_a_doubt_of_one_column_is_one_question_and_comes_after_the_rest():
    rows = ["Language | Lumen 2 | Tuesday", "Hausa | 71% | 55%", "Thai | 61% | 44%", "Zulu | 974% | 33%"]
    screen = [Value(reading=each) for each in read(card("Table 1: Accuracy on RiddleQA.", rows))]
    first = steps_of(screen, screen)
    assert (printed(first.to_confirm), first.shared) == (["71%", "61%"], [])
    second = steps_of(first.doubtful, screen)
    assert (printed(second.to_confirm), second.shared) == (["55%", "44%", "33%"], [Flag.MODEL_UNSURE])
    assert printed(second.doubtful) == ["974%"]
