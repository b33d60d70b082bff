"""Today's Chromium with parts taken away, as older browsers lack them, and modules that do not arrive."""

import re

import pytest
from playwright.async_api import expect

from tests.support.browser.pages import HOST, TV, address, button, from_menu, scan, seat
from tests.support.browser.screens import SMALLEST_PHONE, WIDE, expect_none, look

AS_IN_CHROMIUM_94 = """
  delete window.structuredClone;
  delete AbortSignal.timeout;
  delete Array.prototype.findLast;
  const supports = CSS.supports;
  CSS.supports = (...query) => !/cq|dvh/.test(query.join()) && supports(...query);
"""
CARD_WIDTHS = "(cards) => cards.map((card) => card.getBoundingClientRect().width)"


async def without_new_units(route):
    response = await route.fetch(url=route.request.url.replace(HOST, "127.0.0.1"))
    await route.fulfill(
        response=response, body=re.sub(r"(?<=\d)(cq[wh]|dvh)", "unknown", await response.text())
    )


@pytest.mark.parametrize("view", ["?tv", ""])
async def test_cards_are_the_same_size_without_container_units(casino, new_page, view):
    code = await casino.table(cards="8 2 T  8 2 7  3 2 A A 2 2 A 3 3", rules={"preset": "strip"})
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob")
    new, old = [await new_page(ann.person, size=TV) for _ in range(2)]
    await old.add_init_script(AS_IN_CHROMIUM_94)
    await old.route("**/*.css", without_new_units)
    for page in (new, old):
        await page.goto(address(casino.servers[0], f"t/{code}{view}"))
    await ann.bet()
    await bob.bet()
    for player, moves in [(ann, "split stand stand"), (bob, "hit " * 7)]:
        for move in moves.split():
            await player.move(move)
    for screen in [WIDE[0], WIDE[-1]] if view else [SMALLEST_PHONE]:
        widths = []
        for page in (new, old):
            await expect(seat(page, 1).locator(".card")).to_have_count(9)
            await look(page, "settling", [screen])
            expect_none(await look(page, f"old{view[1:]}", [screen]))
            widths.append(await page.locator(".fan .card").evaluate_all(CARD_WIDTHS))
        assert widths[1] == pytest.approx(widths[0], abs=0.5)
    if view:
        assert (await scan(old.locator("#tv-invite"))).endswith(code)


async def expect_only(page, words):
    await expect(page.locator("body > *")).to_have_count(1)
    await expect(page.get_by_role("alert")).to_contain_text(words)


@pytest.mark.parametrize(
    "lacking", ["Array.prototype.at", "window.HTMLDialogElement", "HTMLScriptElement.prototype.noModule"]
)
async def test_a_browser_that_lacks_what_is_needed_is_told_that_it_is_too_old(casino, browser, lacking):
    code = await casino.table()
    # Not `new_page`: such a browser's scripts are bound to fail.
    async with await browser.new_context() as context:
        await context.add_init_script(f"delete {lacking}")
        page = await context.new_page()
        for path in ("", f"t/{code}", f"t/{code}?tv"):
            await page.goto(address(casino.servers[0], path))
            await expect_only(page, "too old")


@pytest.mark.parametrize("path", ["", "t/ZZZZZZ"])
async def test_a_module_that_cannot_be_parsed_or_does_not_arrive_is_reported(casino, browser, path):
    async with await browser.new_context() as context:
        page = await context.new_page()
        await page.route(
            "**/*_page.js", lambda route: route.fulfill(content_type="text/javascript", body="a |> b")
        )
        await page.goto(address(casino.servers[0], path))
        await expect_only(page, "too old")
        await page.route("**/*_page.js", lambda route: route.abort())
        await page.reload()
        await expect_only(page, "did not finish loading")


async def test_a_later_syntax_error_is_not_taken_for_old_age(casino, browser):
    async with await browser.new_context() as context:
        page = await context.new_page()
        await page.goto(address(casino.servers[0], f"t/{await casino.table()}"))
        await page.evaluate(
            "dispatchEvent(new ErrorEvent('error', { error: new SyntaxError(), filename: location.href }))"
        )
        await expect(button(page, "Sit down")).to_be_visible()


async def test_a_hosts_form_that_did_not_arrive_is_asked_for_again(casino, new_page):
    code = await casino.table(host := await casino.person())
    await (page := await new_page(host)).route("**/host_sheet-*.js", lambda route: route.abort())
    await page.goto(address(casino.servers[0], f"t/{code}"))
    await from_menu(page, "Host", "Rules and timers")
    await expect(page.get_by_label("Table name")).to_have_value("Ann’s table")
