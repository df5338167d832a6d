"""What the app refuses, and what it shows under filters."""

import re
import signal
import subprocess
import sys

import httpx
import pytest
from staged import do, exported, put, rows, run

from extract.web.seen import seen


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
