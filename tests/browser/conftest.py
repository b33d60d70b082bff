import asyncio

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.browser.chromium import FLAGS, find_chromium
from tests.support.browser.pages import HOST, PHONE
from tests.support.browser.timers import SKIP_TAP_GUARDS_AND_REVEAL
from tests.support.processes import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)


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

    Animation doubles a page's cost, its guards against stray taps make each tap wait, and a podium's reveal
    takes seconds. So a page has none of them. `tap_guards` brings the last two, and `animated` all three.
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
            await context.add_init_script(SKIP_TAP_GUARDS_AND_REVEAL)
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
