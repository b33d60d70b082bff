import os

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.pages import HOST, PHONE
from tests.support.processes import PATIENCE, require

expect.set_options(timeout=PATIENCE * 1000)

# The shell first: it is the same engine without a window's toolbar, which costs more than most of our pages.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium():
    setting = os.environ.get("HOLECARD_CHROMIUM")
    return require(
        [setting] if setting else _NAMES, "`apt install chromium`, or set HOLECARD_CHROMIUM to its path"
    )


@pytest.fixture
async def new_page():
    """Opens a page in a browser profile of its own. Any script error or policy violation fails the test."""
    program, problems = find_chromium(), []

    def note(message):
        # The browser also logs each refused request, which some tests bring about.
        expected = message.text.startswith(("Failed to load resource", "WebSocket connection to"))
        if message.type == "error" and not expected:
            problems.append(message.text)

    async with async_playwright() as playwright:
        # A name that is not localhost, as on a wifi, where a page gets no secure-context APIs.
        flags = [
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--no-proxy-server",
        ]
        browser = await playwright.chromium.launch(executable_path=program, args=flags)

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
        await browser.close()
    assert problems == []
