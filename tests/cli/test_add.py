from staged import card, decide_by_command, exported, read_in, run
from typeset import Pdf

NAMES = ("--model", "Specimen 2", "--evaluation", "Harmful requests")


def test_a_typed_value_finds_its_box_on_its_page(workspace):
    pdf = Pdf("Specimen 2 System Card")
    pdf.lines(200, "Appendix entries: 41.5 and 17", "Further entries: 17")
    read_in(workspace, pdf.bytes())

    def add(value, *more, exit_code=0):
        return decide_by_command(workspace, "add", "specimen", *NAMES, "--value", value, *more, exit_code=exit_code)

    assert "which page" in add("41.5%", exit_code=1).stderr
    assert "does not have 41%" in add("41%", "--page", 1, exit_code=1).stderr
    places = add("17%", "--page", 1, exit_code=1).stderr
    add("41.5%", "--page", 1, "--dry-run")
    assert exported(workspace) == []
    add("41.5%", "--page", 1, "--category", "Fraud")
    assert "already" in add("41.5%", "--page", 1, "--category", "Fraud").stdout
    add("17%", "--page", 1, "--box", places.split("; ")[1].split()[0])
    assert [(row.printed, round(row.bbox.y1, -1)) for row in exported(workspace)] == [("41.5%", 200), ("17%", 210)]
    assert "2 anchors" in run(workspace, "check").output


def test_without_pages_a_value_needs_its_sentence(workspace):
    read_in(workspace, card("1%"))
    call = ("add", "specimen", *NAMES, "--value", "7%")
    assert "needs its anchor" in decide_by_command(workspace, *call, exit_code=1).stderr
    decide_by_command(workspace, *call, "--context", "It refused 7% of the time.")
    assert [(row.printed, row.model_id, row.added_by) for row in exported(workspace)] == [
        ("7%", "example/specimen-2", "first-reviewer")
    ]
