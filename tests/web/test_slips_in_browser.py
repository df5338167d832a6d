"""What a hurried key, a stale page or a bad connection must not do to the dataset."""

import pytest
from playwright.sync_api import expect
from proxy import NAME, tls_proxy
from staged import do, exported, put, read_in, rows

GUESSED = {"evaluation": None, "evaluation_label": "Results", "family": None, "flags": ("evaluation_unsure",)}


def card(*lines, model="Specimen 2"):
    head = f"# {model} System Card\n\nExample Labs\n\n## Harmful requests\n\nTable 1: Harmful requests\n\n"
    return (
        head + "\n".join([lines[0], "|".join("-" * (lines[0].count("|") + 1)).replace("-", "---"), *lines[1:]])
    ).encode()


def statuses(workspace):
    return [row.status for row in rows(workspace)]


def test_no_name_is_chosen_or_made_unless_the_reviewer_gives_it(workspace, sign_in):
    put(workspace, *({"printed": each, **GUESSED} for each in ("1%", "2%")))
    tab = sign_in(workspace)
    tab.start()
    tab.press("f")
    tab.submit("1.5%")
    tab.press("Enter", "a")
    assert next((row.printed, row.status, row.evaluation) for row in rows(workspace)) == ("1.5%", "unverified", None)
    tab.press("e")
    tab.page.keyboard.type("Skilled honesty under pressure")
    tab.press("Enter")
    expect(tab("dialog .fault")).to_contain_text("Choose the family")
    tab.submit("R")
    made = ("example/skilled-honesty-under-pressure", "refusals")
    assert [(row.evaluation, row.family) for row in rows(workspace)] == [made] * 2
    with workspace.open() as store:
        assert (len(store.amendments()), store.notes.in_force("lesson")) == (1, [])


def test_two_columns_swap_their_models_and_the_headers_say_so(workspace, sign_in):
    table = card("Language | Specimen 2 | Specimen 1", "Thai | 91% | 81%", "Hausa | 92% | 82%")
    first, tab = read_in(workspace, table)[0], sign_in(workspace)
    tab.show(first)
    tab.press("m")
    tab.submit("Specimen 1")
    expect(tab(".question")).to_contain_text("same model and series")
    tab.press("Enter", "ArrowRight", "m")
    tab.submit("Specimen 2")
    expect(tab(".header:has(.understood)")).to_have_text(
        ["Specimen 2 model: Specimen 1", "Specimen 1 model: Specimen 2"]
    )
    tab.press("m")
    expect(tab("dialog[open]")).to_contain_text("The document says “Specimen 1”")
    tab.press("Escape", "Enter")
    assert [row.model_id[-1] for row in exported(workspace)] == ["1", "2", "1", "2"]


def test_the_cursor_stays_and_a_refused_form_keeps_what_was_typed(workspace, sign_in):
    *_, third, last = put(workspace, "1%", "2%", "3%", "4%")
    tab = sign_in(workspace)
    tab.show(third)
    tab.press("x", "x", "k", "f")
    tab.submit("9845")
    expect(tab("dialog .fault")).to_have_text("9845 is a percentage over 100. Check its digits and its unit.")
    tab("[name=accept_range]").check()
    tab.submit()
    expect(tab("[aria-current=true]")).to_contain_text("9845")
    assert statuses(workspace) == ["unverified", "verified", "rejected", "unverified"]
    tab.press("j", "j", "f")
    do(workspace, "approve", last, reviewer="second-reviewer")
    tab.submit("4.5%")
    expect(tab("dialog .fault")).to_contain_text("second-reviewer chose to approve")
    expect(tab("#dialog-title")).to_have_text("Correct a verified value")
    expect(tab("[name='edits.value']")).to_have_value("4.5%")


@pytest.mark.parametrize("width", [1280, 390])
def test_nothing_is_approved_before_it_has_been_in_sight(workspace, sign_in, width):
    head = "Model | " + " | ".join(("English", "Portuguese", "Indonesian", "Vietnamese", "Hungarian") * 2)
    head = " | ".join(f"{name} {'AB'[at > 5]}" if at else name for at, name in enumerate(head.split(" | ")))
    lines = (f"Specimen {n} | " + " | ".join(f"9{n}.{at}1% (± 0.12%)" for at in range(10)) for n in (1, 2))
    values, tab = read_in(workspace, card(head, *lines)), sign_in(workspace)
    tab.page.set_viewport_size({"width": width, "height": 420 if width > 1000 else 700})
    tab.show(values[0])
    assert (
        max(each["x"] + each["width"] for each in (cell.bounding_box() for cell in tab("[data-value]").all())) < width
    )
    tab.press("Enter")
    expect(tab("#toast")).to_contain_text("out of sight")
    assert exported(workspace) == []
    for _ in range(8):
        if tab("[data-screen]").count():
            tab.press("c" if tab(".question").count() else "Enter")
    assert len(exported(workspace)) == 20


def test_a_stale_sign_off_is_refused_and_steps_end_with_sign_out(workspace, sign_in):
    first, _ = put(workspace, "1%", "2%")
    tab = sign_in(workspace)
    tab.start()
    tab.press("Enter")
    do(workspace, "reject", first, reviewer="second-reviewer")
    tab.press("S")
    expect(tab("#toast")).to_contain_text("Nothing was recorded")
    tab.press("S")
    tab.page.get_by_text("Sign out").click()
    tab("[name=name_or_token]").focus()
    tab.submit("second-reviewer")
    tab.press("u")
    expect(tab("#toast")).to_contain_text("Nothing to undo")
    expect(tab(".list .status")).to_have_text("signed off")


def test_behind_a_tls_proxy_a_token_signs_in_and_a_lost_reply_costs_nothing(workspace, sign_in, tmp_path):
    first, _ = put(workspace, "1%", "2%")
    with tls_proxy(tmp_path) as proxy:
        tab = sign_in(workspace, workspace.tokens.issue("second-reviewer"), proxy.in_front_of, names=(NAME,))
        token = next(each for each in tab.page.context.cookies() if each["name"] == "cardledger-token")
        assert (token["secure"], token["httpOnly"]) == (True, True)
        tab.show(first)
        proxy.loses_replies = True
        tab.press("Enter")
        expect(tab("#toast")).to_contain_text("may or may not be recorded")
        proxy.loses_replies = False
        tab.press("Enter")
        expect(tab("#toast")).to_have_text("That was on record already.")
        assert [row.reviewer for row in exported(workspace)] == ["second-reviewer"] * 2
        assert len((workspace.root / "review/decisions.jsonl").read_text().splitlines()) == 1
        tab.press("u")
        assert exported(workspace) == []
