import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

from reconstruct.web.app import create_app
from reconstruct.web.server import serving
from reconstruct.web.sources import Sources
from tests.browser.playing import PATHS

PATIENCE_MS = 60_000
"""Only a failing test waits this long. A busy machine may need much of it."""
FIREFOX = os.environ.get("RECONSTRUCT_FIREFOX")
"""The path of a Firefox to run the tests in, in place of Chromium."""
MEDIA = (
    dict.fromkeys(["color_scheme", "contrast", "forced_colors", "reduced_motion"], "null")
    if FIREFOX
    else {"reduced_motion": "reduce"}
)
"""Animations only slow the tests, but a stock Firefox cannot be told to pretend any media feature."""
CHROMIUM_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
"""The headless shell is the same engine without a window, and opens a page in two thirds of the CPU time."""
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,PaintHolding",
]
"""Chromium would start two more renderers for each test: a spare, and one for its address bar.

This list of features replaces Playwright's own, from which PaintHolding comes.
"""


def _without_a_browser(reason):
    message = f"the browser tests need Chromium: {reason}"
    if os.environ.get("RECONSTRUCT_REQUIRE_BROWSER"):
        pytest.fail(message, pytrace=False)
    pytest.skip(message)


@pytest.fixture(scope="package")
def browser():
    with ExitStack() as stack:
        try:
            from playwright.sync_api import expect, sync_playwright
        except ImportError:
            _without_a_browser("playwright is not installed")
        expect.set_options(timeout=PATIENCE_MS)
        playwright = stack.enter_context(sync_playwright())
        if FIREFOX:
            yield stack.enter_context(
                playwright.firefox.launch(channel="moz-firefox", executable_path=FIREFOX)
            )
            return
        chromium = playwright.chromium
        program = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), chromium.executable_path)
        if not Path(program).exists():
            _without_a_browser("none is on the PATH. Install it, or run `playwright install chromium`")
        yield stack.enter_context(chromium.launch(executable_path=program, args=CHROMIUM_FLAGS))


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def serve():
    """Start a server on a free port, and give its address."""
    with ExitStack() as servers:
        yield lambda **sources: servers.enter_context(serving(create_app(Sources(**sources)), 0))


@pytest.fixture(scope="package")
def word_list(tmp_path_factory):
    """The words of PATHS, a bonus word, and ACT, which needs cross-over."""
    file = tmp_path_factory.mktemp("words") / "words.txt"
    file.write_text("\n".join([*PATHS, "TAO", "ACT"]).lower())
    return file


@pytest.fixture(scope="package")
def hunt(word_list):
    """The address of one server with that word list, for all the tests that need no other."""
    with serving(create_app(Sources(dictionary=word_list)), 0) as address:
        yield address


@pytest.fixture
def new_page(browser, serve):
    """A page in a fresh profile. An uncaught error, or a request to another machine, fails the test."""
    faults = []

    def on_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "file:", "data:")):
            faults.append(request.url)

    def opened(**options):
        context = contexts.enter_context(browser.new_context(**MEDIA, **options))
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("request", on_request)
        return context.new_page()

    with ExitStack() as contexts:
        yield opened
    # Firefox logs some requests that the page has aborted on purpose.
    assert [fault for fault in faults if not (FIREFOX and "operation was aborted" in str(fault))] == []


@pytest.fixture
def page(new_page):
    return new_page()
