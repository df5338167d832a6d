"""The main paths, by keyboard, in Chromium."""

from playwright.sync_api import expect
from staged import do, exported, put, read_in, rows

from extract.demo.typesetter import WORD_PROCESSOR, Typesetter
from extract.domain.extraction import Notice

MARKUP = "<img src=x onerror=alert(1)><script>alert('x')</script>"


def value(workspace, printed):
    return next(row for row in rows(workspace) if row.printed.startswith(printed) and not row.repeats)


def statuses(workspace):
    return [row.status for row in rows(workspace)]


def test_enter_leads_from_each_cards_facts_to_its_sign_off_and_u_takes_it_back(demo, sign_in):
    tab = sign_in(demo)
    tab.start()
    expect(tab("[aria-current=true]")).to_contain_text("98.7%")
    tab.press("Enter")
    expect(tab("h1")).to_contain_text("Table 2")
    assert {row.reviewer for row in exported(demo)} == {"first-reviewer"}
    assert len(exported(demo)) == 6
    tab.press("u")
    expect(tab("h1")).to_contain_text("Table 1")
    assert exported(demo) == []
    for _ in range(12):
        if not tab(".empty").count():
            tab.press("S" if tab("[data-key=S]").count() else "Enter")
    expect(tab(".empty")).to_contain_text("Nothing is waiting for you")
    expect(tab(".list .status")).to_have_text(["signed off"] * 2)
    assert len(exported(demo)) == 22


def test_a_cell_is_tied_to_its_box_on_the_page(demo, sign_in):
    tab, below, other = sign_in(demo), value(demo, "95.4%"), value(demo, "96.9%")
    tab.show(value(demo, "98.7%"))
    tab.press("ArrowRight", "ArrowDown")
    expect(tab("rect.current")).to_have_attribute("data-for", below.id)
    expect(tab(".inspector:visible")).to_contain_text("Specimen 1")
    tab(f"[data-value='{other.id}']").hover()
    expect(tab("rect.hovered")).to_have_attribute("data-for", other.id)
    expect(tab(".sheet img")).to_have_js_property("naturalWidth", 1500)
    page, box = tab(".sheet").bounding_box(), tab("rect.current").bounding_box()
    assert abs((box["x"] + box["width"] / 2 - page["x"]) / page["width"] * 612 - below.bbox.cx) < 1
    tab.press("z")
    assert tab(".sheet").bounding_box()["width"] > 1.4 * page["width"]
    assert tab.page.request.get(tab("#file").evaluate("link => link.href")).body().startswith(b"%PDF")


def test_enter_never_answers_a_question(workspace, sign_in):
    picture = {"table": "picture", "page": 4, "flags": ("ocr",)}
    doubted = [{"printed": printed, "flags": ("header",)} for printed in ("2%", "3%")]
    put(workspace, "1%", *doubted, *({"printed": printed, **picture} for printed in ("4%", "5%")))
    tab = sign_in(workspace)
    tab.start()
    tab.press("Enter")
    assert statuses(workspace) == ["verified", *["unverified"] * 4]
    expect(tab(".question")).to_contain_text("check its row and column")
    tab.press("f")
    tab.submit("2.5%")
    tab.press("j", "x", "Enter")
    expect(tab(".question")).to_contain_text("read from a picture")
    assert statuses(workspace) == ["verified", "verified", "rejected", "unverified", "unverified"]
    tab.press("c")
    assert [(row.printed, row.read_as) for row in exported(workspace) if row.page == 3] == [
        ("1%", None),
        ("2.5%", "2%"),
    ]
    assert [row.reason for row in exported(workspace) if row.page == 4] == ["Checked: ocr"] * 2


def test_a_table_is_put_off_and_a_section_rejected(workspace, sign_in):
    places = [("one", "1 Safety"), ("two", "2 Setup"), ("three", "2 Setup > 2.1 Sizes"), ("four", "2 Setups")]
    put(workspace, *({"printed": "1%", "table": table, "section": section} for table, section in places))
    tab = sign_in(workspace)
    tab.start()
    tab.press("p", "R")
    expect(tab("#dialog-title")).to_have_text("Reject 2 values, on 2 screens?")
    assert statuses(workspace) == ["unverified"] * 4
    tab.submit()
    tab.press("Enter")
    assert statuses(workspace) == ["unverified", "rejected", "rejected", "verified"]
    tab.follow("q")
    tab.page.get_by_text("Go through it").click()
    tab.page.get_by_text("Start reviewing").click()
    expect(tab("main")).to_have_attribute("data-screen", "one")


def test_a_name_is_matched_once_for_every_identical_label(workspace, sign_in):
    unmatched = {"evaluation": None, "evaluation_label": "Forbidden asks", "family": None}
    put(workspace, *({"printed": "1%", "table": table, **unmatched} for table in ("one", "one", "two")))
    tab = sign_in(workspace)
    tab.start()
    tab.press("e")
    tab("[name='edits.direction']").select_option("lower_better")
    tab(".picker .search").focus()
    tab.submit("harmful")
    assert [(row.evaluation, row.direction) for row in rows(workspace)] == [
        *[("example/harm", "lower_better")] * 2,
        ("example/harm", None),
    ]
    tab.press("m")
    tab.submit("Specimen 9")
    tab.press("Enter")
    assert [row.model_id for row in exported(workspace)] == ["example/specimen-9"] * 2


def test_a_box_is_drawn_round_a_value_and_a_change_of_test_is_recorded(demo, sign_in):
    tab, missed = sign_in(demo), value(demo, "2.10%")
    tab.show(missed)
    box = tab("rect.current").bounding_box()
    tab.press("d")
    tab.page.mouse.move(box["x"] - 4, box["y"] - 3)
    tab.page.mouse.down()
    tab.page.mouse.move(box["x"] + box["width"] + 4, box["y"] + box["height"] + 3)
    tab.page.mouse.up()
    expect(tab("[name='lines.1.printed']")).to_have_value("2.10%")
    tab("[name=given]").select_option("figure")
    tab("[name='lines.1.model']").focus()
    tab.submit("Specimen 3")
    (added,) = exported(demo)
    assert (added.origin, added.given, added.model, added.evaluation) == (
        "reviewer",
        "figure",
        "Specimen 3",
        missed.evaluation,
    )
    assert added.bbox.holds(missed.bbox)
    tab.press("t")
    tab.submit("A new grader")
    assert [(row.printed, row.status) for row in rows(demo) if row.kind == "test_change"] == [
        ("A new grader", "verified")
    ]


def test_a_verified_value_is_disputed_and_corrected_and_the_reason_stays_text(demo, sign_in):
    tab, own = sign_in(demo, MARKUP), value(demo, "98.7%")
    do(demo, "approve", own)
    tab.go(f"/values/{exported(demo)[0].public_id}")
    expect(
        tab(
            "tr",
        ).filter(has_text="98.5%")
    ).to_contain_text("restated")
    expect(tab(".crop rect")).to_be_visible()
    tab.press("d")
    tab.submit(MARKUP)
    expect(tab(".doubt p")).to_have_text(MARKUP)
    tab.follow("D")
    expect(tab(".list")).to_contain_text(MARKUP)
    assert tab("#page script, #page img[src=x]").count() == 0
    tab.press("j")
    tab.follow("Enter")
    tab.press("f")
    tab("[name=by_developer][value=true]").check()
    tab("[name='edits.value']").fill("98.8%")
    tab.submit()
    expect(tab("main")).to_contain_text("dispute corrected")
    assert [(row.printed, row.corrected_by, row.reviewer) for row in exported(demo)] == [("98.8%", "developer", MARKUP)]
    tab.press("U")
    assert exported(demo)[0].status == "disputed"
    tab.press("u")
    assert exported(demo)[0].printed == "98.8%"


def test_markup_in_a_document_stays_text(demo, sign_in):
    escaped = MARKUP.replace("<", "&lt;")
    page = f"""<html><title>Specimen 4 System Card</title><script>alert(1)</script><h1>Specimen 4 System Card</h1>
        <p>Example Labs</p><h2>Harmful requests {escaped}</h2><table><caption>Table 1: Refusal rate {escaped}</caption>
        <tr><th>Model<th>English<th>{escaped}<tr><td>Specimen 2<td>91.5%<td>92.5%
        <tr><td>Specimen 1<td>81.5%<td>82.5%</table>"""
    in_html = read_in(demo, page.encode())[0]
    card = Typesetter(WORD_PROCESSOR, footer="")
    card.title("<b>Specimen 5</b> System Card")
    card.table(
        f"Table 1: Refusal rate {MARKUP}", [("Model", "'><i>English"), ("Specimen 2", "71.5%"), ("Specimen 1", "61.5%")]
    )
    in_pdf = read_in(demo, card.pdf())[0]
    tab = sign_in(demo)
    for candidate in (in_pdf, in_html):
        for path in (
            "/?search=onerror",
            f"/editions/{candidate.sha256}",
            f"/values/{candidate.id}",
            f"/screens/{candidate.table}",
        ):
            tab.go(path)
            assert tab("#page script, #page img[src=x], #page i").count() == 0
        expect(tab("h1")).to_contain_text(MARKUP)
        tab.press("f")
        assert tab("dialog script, dialog img, dialog i").count() == 0
    expect(tab(".text td.current")).to_have_text("91.5%")
    assert (
        tab.page.request.get(f"{tab.url}/editions/{in_html.sha256}/file")
        .headers["content-type"]
        .startswith("text/plain")
    )


def test_a_stale_screen_is_refused_and_shown_afresh(demo, sign_in):
    tab, first = sign_in(demo), value(demo, "98.7%")
    tab.show(first)
    do(demo, "reject", first, reviewer="second-reviewer")
    tab.press("Enter")
    expect(tab("#toast")).to_contain_text("second-reviewer chose to reject")
    assert exported(demo) == []
    tab.press("Enter")
    assert len(exported(demo)) == 5


def test_a_merge_is_previewed_and_undone_and_a_family_signed_off(workspace, sign_in):
    (first,) = put(
        workspace, "1%", notices=[Notice(kind="table_not_understood", message="Table 9 is a puzzle", page=2)]
    )
    do(workspace, "approve", first)
    tab = sign_in(workspace)
    expect(tab("main")).to_contain_text("Table 9 is a puzzle")
    tab.follow("C")
    tab("[name=source]").fill("example/specimen-2")
    tab("[name=target]").fill("example/specimen-1")
    tab.follow("Enter")
    expect(tab(".preview")).to_contain_text("1 value would move")
    assert exported(workspace)[0].model_id == "example/specimen-2"
    tab.submit()
    assert exported(workspace)[0].model_id == "example/specimen-1"
    tab.press("u")
    assert exported(workspace)[0].model_id == "example/specimen-2"
    tab.go(f"/editions/{first.sha256}")
    tab.page.get_by_role("button", name="Complete").click()
    expect(tab(".verdicts .status")).to_have_text("complete")


def test_a_token_signs_in_until_it_is_revoked(demo, sign_in):
    tab = sign_in(demo, demo.tokens.issue("second-reviewer"), sign_in=True)
    tab.start()
    tab.press("Enter")
    demo.tokens.revoke("second-reviewer")
    tab.press("Enter")
    expect(tab("#toast")).to_contain_text("no longer signed in")
    assert [row.reviewer for row in exported(demo)] == ["second-reviewer"] * 6


def test_how_a_test_was_run_is_set_for_all_its_values(workspace, sign_in):
    first, *_ = put(workspace, "1%", "2%", {"printed": "3%", "evaluation": "example/public-set"})
    tab = sign_in(workspace)
    tab.show(first)
    tab.press("h")
    tab("input[name='edits.version']").fill("v2")
    tab.page.get_by_label("Judge: not disclosed").click()
    tab.submit()
    expect(tab(".inspector:visible")).to_contain_text("benchmark version: v2 · judge: not disclosed")
    assert [(row.setup.version, row.setup.judge) for row in rows(workspace)] == [("v2", "not disclosed")] * 2 + [
        (None, None)
    ]
