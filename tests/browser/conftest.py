import asyncio
import os

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.pages import HOST, PHONE
from tests.support.processes import PATIENCE, require

expect.set_options(timeout=PATIENCE * 1000)

# The shell first: it is the same engine without a window's toolbar, which costs more than most of our pages.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")

# A full Chromium builds its address bar's pop-ups for every new profile, at a second of CPU each time.
_COSTLY = ("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess")
# Our list replaces Playwright's own, of which these keep plain http, taps and closed profiles as we expect.
_IN_THE_WAY = (
    "HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable",
    "PaintHolding",
    "DestroyProfileOnBrowserClose",
    "MediaRouter",
    "OptimizationHints",
    "NetworkTimeServiceQuerying",
    "PreconnectToSearch",
)
_FLAGS = [
    # A name that is not localhost, as on a wifi, where a page gets no secure-context APIs.
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    f"--disable-features={','.join(_COSTLY + _IN_THE_WAY)}",
]


def find_chromium():
    setting = os.environ.get("HOLECARD_CHROMIUM")
    return require(
        [setting] if setting else _NAMES, "`apt install chromium`, or set HOLECARD_CHROMIUM to its path"
    )


@pytest.fixture(scope="session")
async def browser():
    program = find_chromium()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield browser
        await browser.close()


@pytest.fixture
async def new_page(browser):
    """Opens a page in a browser profile of its own. Any script error or policy violation fails the test."""
    problems = []

    def note(message):
        # The browser also logs each refused request, which some tests bring about.
        expected = message.text.startswith(("Failed to load resource", "WebSocket connection to"))
        if message.type == "error" and not expected:
            problems.append(message.text)

    async def open_page(person=None, size=PHONE, **options):
        context = await browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        context.on("weberror", lambda error: problems.append(error.error.stack))
        context.on("console", note)
        context.on("dialog", lambda dialog: dialog.accept())
        if person:
            await context.add_cookies(
                [{"name": "holecard", "value": person.token, "domain": HOST, "path": "/"}]
            )
        return await context.new_page()

    yield open_page
    await asyncio.gather(*(context.close() for context in browser.contexts))
    assert problems == []
