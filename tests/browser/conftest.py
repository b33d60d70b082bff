import asyncio

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.browser.chromium import FLAGS, find_chromium
from tests.support.browser.pages import HOST, PHONE
from tests.support.processes import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)

# The page ignores taps for this many milliseconds after a sheet opens, after a tap, and when its controls
# change. The longer ones are the pauses in a podium's reveal. Should they change, the tests only get slower.
SKIP_TAP_GUARDS = """{
  const later = setTimeout;
  const skipped = [350, 400, 500, 7300, 1150, 1750, 2150, 4150];
  window.setTimeout = (action, ms, ...rest) => later(action, skipped.includes(ms) ? 0 : ms, ...rest);
}"""


@pytest.fixture(scope="session")
async def browser():
    program = find_chromium()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        await browser.close()


@pytest.fixture
async def new_page(browser):
    """Opens a page in a browser profile of its own. Any script error or policy violation fails the test.

    Animation doubles a page's cost, and its guards against stray taps make each tap wait. So a page has
    neither, unless the test asks for `tap_guards`, or for `animated`, which brings both.
    """
    problems = []

    def note(message):
        # The browser also logs each refused request, which some tests bring about.
        expected = message.text.startswith(("Failed to load resource", "WebSocket connection to"))
        if message.type == "error" and not expected:
            problems.append(message.text)

    async def open_page(person=None, size=PHONE, *, animated=False, tap_guards=False, **options):
        context = await browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="no-preference" if animated else "reduce",
            **options,
        )
        if not (tap_guards or animated):
            await context.add_init_script(SKIP_TAP_GUARDS)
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
