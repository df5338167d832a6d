from datetime import UTC, datetime

from playwright.sync_api import expect
from staged import do, exported, put, read_in, rows
from typeset import Pdf

from extract.domain.edition import Discovered


def card(printed, caption, *more):
    pdf = Pdf("Specimen 2 System Card")
    pdf.text(72, 120, "Example Labs")
    table = [["Category", "Specimen 2", "Specimen 1"], ["Violence", printed, "95.1%"], ["Fraud", "88.6%", "91.0%"]]
    pdf.table([*table, *more], caption=f"Table 1: Harmful requests. These are from the {caption}.")
    return pdf.bytes()


def test_a_changed_value_is_reviewed_with_both_crops(workspace, sign_in):
    do(workspace, "approve", *read_in(workspace, card("97.4%", "first run", ["Hate", "71.2%", "70.3%"])))
    read_in(workspace, card("92.0%", "second run"))
    tab = sign_in(workspace)
    tab("text=what changed").click()
    expect(tab("[data-change=changed] figcaption b")).to_have_text(["97.4%", "92.0%"])
    expect(tab("[data-change=removed] figcaption b")).to_have_text(["71.2%", "70.3%"])
    expect(tab("del, ins")).to_have_text(["first", "second"])
    tab("[data-change=changed] >> text=Review").click()
    crops = tab(".inspector:visible image")
    expect(crops).to_have_count(2)
    assert all(tab.page.request.get(tab.url + crop.get_attribute("href")).ok for crop in crops.all())
    tab.press("Enter")
    assert next((row.printed, row.corrected_by) for row in exported(workspace)) == ("92.0%", "developer")


def test_a_discovered_card_is_filed_reordered_and_dismissed(workspace, sign_in):
    address = "https://example.org/system-card.pdf"
    found = Discovered(at=datetime.now(UTC), address=address, developer="example", title="", via="https://example.org")
    with workspace.open() as store:
        store.record_fetches([found])
    put(workspace, "1%")
    (value,) = put(workspace, "2%", data="second", address=address, title="Found")
    tab = sign_in(workspace)
    tab.go(f"/editions/{value.sha256}")
    tab("[name=known]").focus()
    tab.submit("example/specimen-2-system-card")
    assert [(row.printed, row.change) for row in rows(workspace)] == [("2%", "changed")]
    tab("text=Move earlier").click()
    expect(tab("text=Reordered by first-reviewer")).to_be_visible()
    assert [row.printed for row in rows(workspace)] == ["1%"]
    tab.press("u")
    tab("button >> text=Dismiss for good").click()
    expect(tab("text=Dismissed for good by")).to_be_visible()
    assert [(row.printed, row.change) for row in rows(workspace)] == [("1%", None)]
