"""A crowded table fits every screen. Set HOLECARD_SCREENSHOTS to a folder to keep what was seen."""

import os
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.pages import address, button, seat

SIZES = [(360, 640), (390, 664), (844, 390), (1366, 768), (1920, 1080)]
NAMES = ["Maximiliana Wolfensteinn", "Bo", "李小龙", "Ann", "Sam", "محمد عبد الرحمن", "Sam"]
# Seat 1 splits four ways, seat 2 takes nine cards, seat 3 splits four ways, and seat 4 has a blackjack.
CARDS = "T 9 2 8 A 5 T  A   6 9 2 8 K 6 6  5   9 9 T 9 7 2   A A 2 2 A 3 3   8 8 3 T 2 9 T 7   9  K  T 2"

FAULTS = Path(__file__).with_name("layout_faults.js").read_text()


async def look(pages, moment):
    faults = []
    for who, page in pages.items():
        for width, height in SIZES:
            await page.set_viewport_size({"width": width, "height": height})
            if folder := os.environ.get("HOLECARD_SCREENSHOTS"):
                await page.screenshot(path=Path(folder, f"{moment}-{who}-{width}x{height}.png"))
            faults += [f"{moment}, {who}, {width}x{height}: {fault}" for fault in await page.evaluate(FAULTS)]
    return faults


async def test_a_full_table_with_splits_and_nine_cards_fits_in_every_phase(casino, new_page):
    code = await casino.table(cards=CARDS, rules={"preset": "strip"}, result=0)
    players = [await casino.sit(code, name, on=n % 2, buy_in=250_000) for n, name in enumerate(NAMES)]
    pages = {"player": await new_page(players[3].person), "watcher": await new_page()}
    for page in pages.values():
        await page.goto(address(casino.servers[0], f"t/{code}"))

    async def seen(moment, number, text):
        for page in pages.values():
            await expect(seat(page, number)).to_contain_text(text)
        return await look(pages, moment)

    async def play(number, moves):
        for move in moves.split():
            await players[number].move(move)

    for number, amount in [(0, 100_000), (1, 2500), (2, 1000), (4, 1500)]:
        await players[number].bet(amount)
    await button(pages["player"], "$25").click()
    faults = await seen("betting", 4, "$15")

    for number in (3, 5, 6):
        await players[number].bet(2500)
    faults += await seen("insurance", 6, "16")

    for number in range(7):
        await play(number, "insure" if number == 0 else "decline")
    await play(0, "surrender")
    await play(1, "split split split stand stand stand stand")
    await play(2, "hit " * 7 + "stand")
    await play(3, "split split split double hit stand")
    faults += await seen("playing", 3, "19")

    await play(3, "stand stand")
    await play(5, "double")
    await play(6, "hit")
    faults += await seen("settled", 6, "−$25")
    if faults:
        pytest.fail("\n".join(faults))
