"""A name that is hidden, deleted or changed is so on every open page, whatever it was showing."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.browser.pages import LAPTOP, TV, button, from_menu, open_table
from tests.support.clients import eventually
from tests.support.playing import hosted, stand_through


async def holds(page, name):
    """Anywhere in the document: in closed sheets, in attributes and in the screen reader's log too."""
    return name in await page.content()


async def loses(page, name):
    async def is_gone():
        return not await holds(page, name)

    await eventually(is_gone, f"{name} to leave the page")


@pytest.mark.parametrize("how", ["hidden", "deleted"])
async def test_a_name_leaves_every_screen_in_mid_hand(casino, new_page, how):
    code, ann = await hosted(casino, cards="T T T  7 9 8   J J J  7 9 8   Q Q Q  7 9 8", result=0)
    cy = await casino.person("Cy")
    phone = await open_table(casino, new_page, code, cy if how == "hidden" else ann.person, size=LAPTOP)
    tv = await open_table(casino, new_page, code, view="?tv", size=TV)
    rudy = await casino.sit(code, "Rudolf")
    await rudy.do("chat", text="Hello")
    for _ in range(2):
        await asyncio.gather(stand_through(ann, 1), stand_through(rudy, 1))
    for sheet in ("Ledger", "Standings", "History", *["Host"] * (how == "deleted")):
        await from_menu(phone, sheet)
        await expect(phone.locator("dialog[open]")).to_contain_text("Rudolf")
        if sheet == "Ledger":
            await expect(phone.locator("#night-chart")).to_contain_text("Rudolf")
        await phone.keyboard.press("Escape")
    await asyncio.gather(ann.bet(), rudy.bet())
    await expect(tv.locator("#tv-standings")).to_contain_text("Rudolf")

    if how == "hidden":
        await ann.do("hide_name", player=rudy.person.id)
    else:
        await casino.request("POST", "/api/me/delete", rudy.person, json={})
    await asyncio.gather(loses(phone, "Rudo"), loses(tv, "Rudo"))
    assert ann.state["phase"] == "playing"


async def test_a_podium_and_the_chat_follow_a_name_that_is_hidden_shown_again_and_changed(casino, new_page):
    code, ann = await hosted(casino, cards="T T T  7 9 8", result=0)
    rudy = await casino.sit(code, "Rudolf")
    await rudy.do("chat", text="Hello")
    await asyncio.gather(stand_through(ann, 1), stand_through(rudy, 1))
    await ann.do("end_night")
    early = await open_table(casino, new_page, code, size=LAPTOP)
    await expect(early.locator(".result-verdict")).to_contain_text("Rudolf")
    await ann.do("hide_name", player=rudy.person.id)
    await loses(early, "Rudo")
    late = await open_table(casino, new_page, code, size=LAPTOP)
    await expect(late.locator(".result-verdict")).to_contain_text("(name hidden)")

    await ann.do("hide_name", player=rudy.person.id, hidden=False)
    for page in (early, late):
        await expect(page.locator(".result-verdict")).to_contain_text("Rudolf")
        await loses(page, "(name hidden)")
    await casino.request("POST", "/api/me/name", rudy.person, json={"name": "Olaf"})
    await rudy.until(lambda: rudy.me["name"] == "Olaf")
    await rudy.do("chat", text="Again")
    await expect(early.locator("#chat-lines .name")).to_have_text(["Olaf", "Olaf"])
    await loses(early, "Rudo")


async def test_the_ledger_downloads_as_a_german_spreadsheet_reads_it(casino, new_page):
    code, ann = await hosted(casino)
    page = await open_table(casino, new_page, code, ann.person, locale="de-DE")
    await button(page, "Menü").click()
    for opener in ("#open-standings", "#open-ledger"):
        await page.locator(opener).click()
    async with page.expect_download() as download:
        await page.locator("#download-ledger").click()
    assert '"Ann";500,00;' in (await (await download.value).path()).read_text()
