from playwright.sync_api import expect
from staged import put, rows


def test_a_suggestion_shows_its_evidence_and_is_merged_and_undone(workspace, sign_in):
    for number, category in enumerate(("hate", "hate <b>speech</b>")):
        put(workspace, {"printed": "95.3%", "category": category}, data=category, address=f"/{number}", title=category)
    tab = sign_in(workspace)
    tab.go("/suggestions")
    expect(tab("main section b")).to_have_text(["hate <b>speech</b>", "hate"])
    expect(tab("main section li")).to_contain_text("Specimen 2: 95.3 in")
    tab("main section .primary").click()
    expect(tab("main")).to_contain_text("No two names look like one")
    assert len({row.series for row in rows(workspace)}) == 1
    tab.press("u")
    expect(tab("main section")).to_have_count(1)
    assert len({row.series for row in rows(workspace)}) == 2
