"""The review app on loopback, and Chromium in front of it."""

import os
import shutil
import threading
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import sync_playwright
from staged import read_in

from extract.demo import demo_workspace
from extract.domain.screen import screen_of
from extract.store.workspace import Workspace
from extract.web.server import listen


@pytest.fixture(scope="session")
def _samples(tmp_path_factory):
    workspace, cards = demo_workspace(tmp_path_factory.mktemp("samples"))
    for card in sorted(cards.iterdir()):
        read_in(workspace, card.read_bytes())
    return workspace.root


@pytest.fixture
def demo(_samples, tmp_path):
    """A workspace in which the two sample cards have been read."""
    return Workspace(shutil.copytree(_samples, tmp_path / "demo"))


@contextmanager
def _serving(workspace, **options):
    listening = listen(workspace, **options)
    thread = threading.Thread(target=listening.run)
    thread.start()
    try:
        yield listening.url
    finally:
        listening.stop()
        thread.join()


@pytest.fixture
def serve():
    """Serves a workspace until the test ends, and gives its address."""
    with ExitStack() as servers:
        yield lambda workspace, **options: servers.enter_context(_serving(workspace, **options))


# Not for the session: while Playwright runs, so does an event loop, which Prefect would find.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))


class Tab:
    """A reviewer at the keyboard. Any script error or breach of the content security policy fails the test."""

    def __init__(self, page, url):
        self.page, self.url, self.faults = page, url, []
        page.on("pageerror", lambda error: self.faults.append(error.message))
        page.on("console", lambda said: "Content Security" in said.text and self.faults.append(said.text))

    def go(self, path):
        self.page.goto(self.url + path)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.page.wait_for_load_state()
            self.page.wait_for_selector("body:not([aria-busy=true])")

    def start(self):
        """From the queue to the first screen, past the card's facts."""
        self.follow("Enter")
        self.press("Enter")

    def follow(self, key):
        with self.page.expect_navigation():
            self.page.keyboard.press(key)

    def submit(self, text=""):
        """Type into the open form, and send it."""
        self.page.keyboard.type(text)
        with self.page.expect_response(lambda response: response.request.method == "POST"):
            self.page.keyboard.press("Enter")
        self.page.wait_for_selector("body:not([aria-busy=true])")

    def show(self, candidate):
        self.go(f"/screens/{screen_of(candidate)}?value={candidate.id}")

    def __call__(self, selector):
        return self.page.locator(selector)


@pytest.fixture
def sign_in(serve, browser):
    tabs = []

    def open_tab(workspace, name_or_token="first-reviewer", through=str, **options):
        page = browser.new_page(viewport={"width": 1400, "height": 900}, ignore_https_errors=True)
        tabs.append(tab := Tab(page, through(serve(workspace, **options))))
        tab.go("/")
        tab("input").focus()
        tab.submit(name_or_token)
        return tab

    yield open_tab
    for tab in tabs:
        tab.page.close()
    assert not [fault for tab in tabs for fault in tab.faults]
