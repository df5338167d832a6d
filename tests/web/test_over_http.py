"""What the app refuses, and what it shows under filters."""

import html
import json
import re
import signal
import subprocess
import sys

import httpx
import pytest
from staged import card, clone, commit, do, exported, pull, put, read_in, rows, run

from extract.domain.candidate import stable_id
from extract.domain.screen import screen_of
from extract.web.displayed_state import seen


def client_of(url, name_or_token="first-reviewer"):
    client = httpx.Client(base_url=url, trust_env=False)
    client.get("/sign-in")
    client.headers["x-csrf-token"] = client.cookies["cardledger-csrf"]
    client.post("/sign-in", json={"name_or_token": name_or_token})
    return client


def approval(workspace):
    with workspace.open() as store:
        return {"action": "approve", "values": seen(store.values.of_edition(store.editions.all()[0].sha256))}


def test_a_decision_needs_the_token_of_our_own_page_and_our_own_host(workspace, serve):
    put(workspace, "1%")
    client, body = client_of(serve(workspace)), approval(workspace)
    assert client.post("/decisions", json=body, headers={"x-csrf-token": "another"}).status_code == 403
    assert client.post("/decisions", json=body, headers={"origin": "http://127.0.0.1:1"}).status_code == 403
    assert client.post("/decisions", json=body, headers={"host": "elsewhere.example"}).status_code == 400
    assert exported(workspace) == []
    assert "default-src 'none'" in client.get("/").headers["content-security-policy"]


def test_a_double_submit_counts_once(workspace, serve):
    put(workspace, "1%", "2%")
    client, body = client_of(serve(workspace)), approval(workspace)
    answers = [client.post("/decisions", json=body).json()["message"] for _ in range(2)]
    assert answers == ["2 values verified.", "That was on record already."]
    assert client.post("/decisions", json=body | {"action": "reject"}).status_code == 409
    assert len((workspace.root / "review/decisions.jsonl").read_text().splitlines()) == 1


def test_files_are_served_only_by_an_editions_hash(demo, serve):
    client, sha256 = client_of(serve(demo)), rows(demo)[0].sha256
    assert client.get(f"/editions/{sha256}/pages/1.png").content.startswith(b"\x89PNG")
    absent = (f"/editions/{sha256}/pages/0.png", f"/editions/{'0' * 64}/file", "/editions/families.yaml/file", "/docs")
    assert [client.get(path).status_code for path in absent] == [404, 404, 422, 404]


def test_beyond_loopback_the_app_does_not_start_without_tokens(workspace):
    for options in (("--host", "0.0.0.0"), ("--allow-host", "review.example")):
        assert "cardledger token" in run(workspace, "review", *options, exit_code=1).stderr


def test_with_sign_in_a_name_is_not_enough_and_tokens_are_kept_hashed(demo, serve):
    token = run(demo, "token", "second-reviewer").stdout.strip()
    assert token not in demo.tokens.path.read_text()
    assert run(demo, "token").stdout == "second-reviewer\n"
    url, picture = serve(demo, sign_in=True), f"/editions/{rows(demo)[0].sha256}/pages/1.png"
    named, holder = client_of(url, "second-reviewer"), client_of(url, token)
    named.cookies["cardledger-reviewer"] = "second-reviewer"
    assert [client.get(path).status_code for client in (named, holder) for path in ("/", picture)] == [
        303,
        303,
        200,
        200,
    ]
    assert holder.post("/sign-in", json={"name_or_token": token, "next": "//elsewhere.example"}).json()["url"] == "/"
    run(demo, "token", "second-reviewer", "--revoke")
    assert holder.get("/").status_code == 303


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("", "2 values waiting"),
        ("family=all", "3 values waiting"),
        ("family=capability", "1 value waiting"),
        ("flag=ocr&origin=table&developer=example&evaluation=harm", "1 value waiting"),
        ("status=verified", "1 value found"),
        ("status=any", "4 values found"),
        ("search=ROW+3", "1 value waiting"),
        ("search=1%25", "In place"),
        ("search=' OR 1=1 --", "Nothing is left under these filters"),
    ],
)
def test_the_queue_is_filtered(workspace, serve, query, said):
    values = put(workspace, "1%", "2%", {"printed": "3%", "flags": ("ocr",)}, {"printed": "4%", "family": "capability"})
    do(workspace, "approve", values[0])
    assert said in client_of(serve(workspace)).get(f"/?{query}").text


def test_changed_values_come_first_and_untracked_families_last(workspace, serve):
    tables = [{"table": "skills", "family": "capability"}, {"table": "same"}, {"table": "revised"}]
    put(workspace, *({"printed": "1%", **each} for each in tables), published="2025-01")
    later = (
        {"printed": printed, "table": f"{each['table']}2"}
        for printed, each in zip(("1%", "1%", "2%"), tables, strict=True)
    )
    values = put(
        workspace, *(each | new for each, new in zip(tables, later, strict=True)), data="second", published="2025-02"
    )
    client = client_of(serve(workspace))
    listed = re.findall(r'<td><a href="/screens/(\w+)', client.get(f"/editions/{values[0].sha256}?family=all").text)
    assert listed == ["revised2", "same2", "skills2"]
    assert "was 1% in the edition before" in client.get("/screens/revised2").text


def test_the_command_serves_an_empty_workspace_and_ends_on_ctrl_c(workspace):
    call = [sys.executable, "-m", "extract", "--workspace", workspace.root, "review", "--port", "0"]
    with subprocess.Popen(call, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            page = client_of(re.search(r"http://\S+", server.stdout.readline())[0]).get("/").text
        finally:
            server.send_signal(signal.SIGINT)
        assert "No documents yet" in page
        assert (server.wait(), server.stderr.read()) == (0, "")


def body_in(page):
    return json.loads(html.unescape(re.findall(r"data-body='([^']*)'", page)[0]))


def test_facts_and_new_names_are_confirmed_and_undone_as_one(workspace, serve):
    new = {"model": "Specimen 3", "model_id": None, "evaluation": None, "evaluation_label": "Forbidden asks"}
    guessed = {"printed": "3%", "evaluation": None, "evaluation_label": "Results", "flags": ("evaluation_unsure",)}
    first, *_ = put(workspace, {"printed": "1%", **new}, "2%", guessed)
    client, address, before = client_of(serve(workspace)), f"/editions/{first.sha256}/facts", rows(workspace)
    ticks = re.findall(r'aria-label="Take (.+?)" (checked)?', client.get(address).text)
    assert ticks == [("Specimen 3", "checked"), ("Forbidden asks", "checked"), ("Results", "")]
    names = [("model", "Specimen 3", "Specimen 3"), ("evaluation", "Forbidden asks", "Harmful requests")]
    taken = {
        at: {"what": what, "label": label, "name": name, "taken": True} for at, (what, label, name) in enumerate(names)
    }
    body = {"title": "Third card", "published": "2025-03", "subjects": ["Specimen 3"], "names": taken}
    assert "2025-10" in client.post(address, json=body | {"published": "March"}).json()["message"]
    step = client.post(address, json=body).json()["step"]
    assert [(row.title, row.published, row.model_id, row.evaluation, row.restated) for row in rows(workspace)][:2] == [
        ("Third card", "2025-03", "example/specimen-3", "example/harm", False),
        ("Third card", "2025-03", "example/specimen-2", "example/harm", True),
    ]
    assert client.post(address, json=body).json()["step"] is None
    client.post("/undo", json={"step": step})
    assert rows(workspace) == before


def test_a_filtered_queue_is_counted_decided_and_undone_as_one(workspace, serve):
    skills = [{"printed": each, "family": "capability", "table": each} for each in ("1%", "2%", "3%")]
    first, *_ = put(workspace, *skills, {"printed": "4%", "family": "capability", "flags": ("ocr",)}, "5%")
    client, filters = client_of(serve(workspace)), {"family": "capability"}
    form = client.get("/forms/bulk", params=filters | {"action": "approve"}).text
    assert "Approve 3 values, on 3 screens?" in form
    assert "1 more will wait" in form
    do(workspace, "reject", first)
    assert client.post("/decisions/bulk", params=filters, json=body_in(form)).status_code == 409
    form = client.get("/forms/bulk", params=filters | {"action": "approve"}).text
    step = client.post("/decisions/bulk", params=filters, json=body_in(form)).json()["step"]
    assert sorted(row.printed for row in exported(workspace)) == ["2%", "3%"]
    client.post("/undo", json={"step": step})
    assert exported(workspace) == []


def test_a_sections_sentences_are_one_screen_and_a_pages_old_address_leads_there(workspace, serve):
    said = {"table": None, "origin": "prose", "section": "2 Safety"}
    first, _ = put(workspace, {"printed": "1%", "page": 2, **said}, {"printed": "2%", **said})
    page = client_of(serve(workspace)).get(f"/screens/{stable_id(first.sha256, 'screen', 3, '2 Safety')}").text
    assert (f'data-screen="{screen_of(first)}"' in page, "Approve 2 values" in page) == (True, True)


def test_a_card_is_shown_against_its_predecessors(workspace, serve):
    earlier = read_in(
        workspace, card("91.5%", "82.5%", model="Specimen 1", text="The first of them", date="2025-01-01")
    )
    do(workspace, "approve", *earlier)
    why = "Values for earlier models may differ from those published in previous cards"
    later = read_in(workspace, card("91.5%", "84.5%", text=why).replace(b"| Specimen 2 |", b"| Specimen 1 |"))
    client = client_of(serve(workspace))
    screen = client.get(f"/screens/{later[0].table}").text
    assert all(said in screen for said in ("1 restatement differs", "was 82.5%", why, "This agrees", "stated in the"))
    do(workspace, "reject", *later)
    assert "2 values in the card of Specimen 1" in client.get(f"/editions/{later[0].sha256}/sign-off").text


def test_a_value_that_two_clones_decided_differently_shows_both_decisions(workspace, serve, tmp_path):
    (first,) = put(workspace, "1%")
    other = clone(workspace, tmp_path / "other")
    put(other, "1%")
    do(workspace, "approve", first)
    do(other, "approve", first, value="7%", reviewer="second-reviewer")
    commit(workspace), commit(other), pull(workspace, other)
    client = client_of(serve(workspace))
    for address in ("/disputes", f"/values/{first.id}", f"/screens/{first.table}"):
        page = client.get(address).text
        assert "first-reviewer chose to approve 1%" in page
        assert "second-reviewer chose to approve 7%" in page


def test_an_excluded_number_is_shown_with_its_reason(workspace, serve):
    table = card("500 | 91%", "400 | 81%").replace(b"| Specimen 2 |\n|", b"| Prompts (n) | Specimen 2 |\n|---|")
    page = client_of(serve(workspace)).get(f"/screens/{read_in(workspace, table)[0].table}").text
    assert re.search(r'500\s*<abbr title="how much was tested', page)
