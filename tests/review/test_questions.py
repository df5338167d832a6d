from staged import do, put, rows
from typeset import card, read

from extract.domain.value import Value
from extract.review.questions import questions_of


def asked(screen):
    return [
        ([value.candidate.printed for value in each.values], [*each.flags, *each.names])
        for each in questions_of(screen, screen)
    ]


def screen_in(workspace):
    with workspace.open() as store:
        return store.values.of_edition(store.editions.all()[0].sha256)


def test_a_doubt_of_one_column_is_one_question_and_a_doubt_of_digits_one_of_its_own():
    lines = ["Language | Lumen 2 | Tuesday", "Hausa | 71% | 55%", "Thai | 61% | 44%", "Zulu | 974% | 33%"]
    questions = asked([Value(reading=each) for each in read(card("Table 1: Accuracy on RiddleQA.", lines))])
    assert [each for each in questions if len(each[0]) < 6] == [
        (["55%", "44%", "33%"], ["model_unsure"]),
        (["974%"], ["range"]),
    ]


def test_doubts_about_the_same_values_are_one_question_and_a_sentence_has_its_own(workspace):
    said = {"table": None, "origin": "prose"}
    flags = [("One.", ("header", "evaluation_unsure")), ("One.", ("model_unsure", "evaluation_unsure"))]
    flags += [("Two.", ("header", "evaluation_unsure"))]
    put(
        workspace, *({"printed": f"{n}%", "context": text, "flags": its, **said} for n, (text, its) in enumerate(flags))
    )
    assert asked(screen_in(workspace)) == [
        (["0%", "1%", "2%"], ["evaluation_unsure"]),
        (["0%", "1%"], ["model_unsure", "header"]),
        (["2%"], ["header"]),
    ]


def test_an_answer_lasts_and_keeps_the_flag_but_a_second_reviewer_is_asked_again(workspace):
    (workspace.root / "sources/settings.yaml").write_text("second_reviewer: true")
    values = put(workspace, {"printed": "1%", "flags": ("ocr", "range")}, {"printed": "2%", "flags": ("ocr",)})
    do(workspace, "fix", *values, checked=("ocr",))
    assert asked(screen_in(workspace)) == [(["1%"], ["range"])]
    do(workspace, "approve", *values)
    assert len(asked(screen_in(workspace))) == 2
    do(workspace, "fix", *values, checked=("ocr",), reviewer="second-reviewer")
    do(workspace, "approve", *values, reviewer="second-reviewer")
    assert [(row.status, row.flags) for row in rows(workspace)] == [
        ("verified", ("ocr", "range")),
        ("verified", ("ocr",)),
    ]
