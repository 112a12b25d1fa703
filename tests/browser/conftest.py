import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

from reconstruct.web.app import create_app
from reconstruct.web.server import serving
from reconstruct.web.sources import Sources

PATIENCE_MS = 60_000
"""Only a failing test waits this long. A busy machine may need much of it."""


def _without_a_browser(reason):
    message = f"the browser tests need Chromium: {reason}"
    if os.environ.get("RECONSTRUCT_REQUIRE_BROWSER"):
        pytest.fail(message, pytrace=False)
    pytest.skip(message)


@pytest.fixture(scope="module")
def browser():
    with ExitStack() as stack:
        try:
            from playwright.sync_api import expect, sync_playwright
        except ImportError:
            _without_a_browser("playwright is not installed")
        chromium = stack.enter_context(sync_playwright()).chromium
        names = ("chromium", "chromium-browser", "google-chrome")
        program = next(filter(None, map(shutil.which, names)), chromium.executable_path)
        if not Path(program).exists():
            _without_a_browser("none is on the PATH. Install it, or run `playwright install chromium`")
        expect.set_options(timeout=PATIENCE_MS)
        yield stack.enter_context(chromium.launch(executable_path=program))


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def serve():
    """Start a server on a free port, and give its address."""
    with ExitStack() as servers:
        yield lambda **table: servers.enter_context(serving(create_app(Sources(**table)), 0))


@pytest.fixture
def new_page(browser, serve):
    """A page in a fresh profile. An uncaught error, or a request to another machine, fails the test."""
    faults = []

    def on_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:")):
            faults.append(request.url)

    def opened(**options):
        context = contexts.enter_context(browser.new_context(reduced_motion="reduce", **options))
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("request", on_request)
        return context.new_page()

    with ExitStack() as contexts:
        yield opened
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
