"""A crowded table fits every screen and passes axe-core. HOLECARD_SCREENSHOTS=FOLDER keeps what was seen."""

import os
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.doc_examples import ROOT
from tests.support.pages import LAPTOP, PHONE, TV, address, button, from_menu, open_table, seat

SIZES = [(360, 640), PHONE, (844, 390), LAPTOP, TV]
NAMES = ["Maximiliana Wolfensteinn", "Bo", "李小龙", "Ann", "Sam", "محمد عبد الرحمن", "Sam"]
# Seats 1 and 3 split four ways, seat 2 takes nine cards, and seat 4 has a blackjack.
CARDS = "T 9 2 8 A 5 T  A   6 9 2 8 K 6 6  5   9 9 T 9 7 2   A A 2 2 A 3 3   8 8 3 T 2 9 T 7   9  K  T 2"
FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
AXE = ROOT / ".ci/node_modules/axe-core/axe.min.js"


def expect_none(faults):
    if faults:
        pytest.fail("\n".join(faults))


async def look(page, name, sizes=SIZES):
    faults = []
    for width, height in sizes:
        await page.set_viewport_size({"width": width, "height": height})
        if folder := os.environ.get("HOLECARD_SCREENSHOTS"):
            await page.screenshot(path=Path(folder, f"{name}-{width}x{height}.png"))
        faults += [f"{name}, {width}x{height}: {fault}" for fault in await page.evaluate(FAULTS)]
    return faults


async def serious_axe_findings(page, name):
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No axe-core: run `npm ci --prefix .ci`.")
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(f"() => {{ {AXE.read_text()} }}")
    # Every rule still runs. Only the details of what passes are left out.
    found = await page.evaluate(
        "axe.run({ preload: false, resultTypes: ['violations'] }).then((all) => all.violations)"
    )
    return [
        f"{name}: {violation['id']} at {node['target']}"
        for violation in found
        for node in violation["nodes"]
        if violation["impact"] in ("serious", "critical")
    ]


async def through_every_phase(casino, new_page, inspect):
    """Play one crowded round, and gather what `inspect` finds on each page at each moment."""
    person = await casino.person(NAMES[3])
    code = await casino.table(person, cards=CARDS, rules={"preset": "strip"}, result=12)
    players = []
    for number, name in enumerate(NAMES):
        players.append(await casino.join(code, person if number == 3 else await casino.person(name)))
        await players[-1].do("sit", buy_in=250_000)
    pages = {
        "player": await open_table(casino, new_page, code, person, reduced_motion="reduce", has_touch=True),
        "watcher": await open_table(casino, new_page, code, reduced_motion="reduce"),
        "tv": await open_table(casino, new_page, code, view="?tv", size=TV, reduced_motion="reduce"),
    }
    faults = []

    async def seen(moment, number, text):
        for who, page in pages.items():
            await expect(seat(page, number)).to_contain_text(text)
            if moment in ("insurance", "playing"):
                await expect(page.locator(".best" if who == "player" else "#dealer-chance")).to_be_visible()
            faults.extend(await inspect(page, f"{moment}-{who}"))

    async def play(number, moves):
        for move in moves.split():
            await players[number].move(move)

    for number, amount in [(0, 100_000), (1, 2500), (2, 1000), (4, 1500)]:
        await players[number].bet(amount)
    await button(pages["player"], "$25").click()
    await seen("betting", 4, "$15")
    for number in (3, 5, 6):
        await players[number].bet(2500)
    await button(pages["player"], "Hint").click()
    await seen("insurance", 6, "16")
    for number in range(7):
        await play(number, "insure" if number == 0 else "decline")
    await play(0, "surrender")
    await play(1, "split split split stand stand stand stand")
    await play(2, "hit " * 7 + "stand")
    await play(3, "split split split double hit stand")
    await seen("playing", 3, "19")
    await play(3, "stand stand")
    await play(5, "double")
    await play(6, "hit")
    await seen("result", 6, "−$25")
    await expect(button(pages["player"], "Rebet")).to_be_visible()
    await seen("next", 6, "−$25")
    return faults


async def test_a_full_table_with_splits_and_nine_cards_fits_in_every_phase(casino, new_page):
    def inspect(page, name):
        return look(page, name, [LAPTOP, TV] if name.endswith("tv") else SIZES)

    expect_none(await through_every_phase(casino, new_page, inspect))


async def test_axe_finds_nothing_serious_in_any_phase(casino, new_page):
    expect_none(await through_every_phase(casino, new_page, serious_axe_findings))


async def test_every_other_screen_fits_and_axe_finds_nothing_serious(casino, new_page):
    host = await casino.person(NAMES[0])
    code = await casino.table(host, cards="T 9 3 7 2 T", result=0)
    guest = await casino.sit(code, NAMES[5])
    await guest.bet(1500)
    await guest.move("hit")
    await guest.move("stand")
    await (await casino.join(code, host)).do("add_bot")
    for line in ("Who dealt that?", "w" * 500, "Same again 🍀"):
        await guest.do("chat", text=line)
    page, faults = await open_table(casino, new_page, code, host), []

    async def inspect(name, shown):
        await expect(shown).to_be_visible()
        faults.extend(
            await look(page, name, [(844, 390), LAPTOP, (360, 640)]) + await serious_axe_findings(page, name)
        )
        await page.keyboard.press("Escape")

    await button(page, "Chat").click()
    await inspect("chat", page.get_by_text("Same again"))
    await button(page, "Invite").click()
    await inspect("invite", page.get_by_role("img", name="QR code"))
    await button(page, "Strategy").click()
    await inspect("chart", page.get_by_role("row", name="A,A"))
    for name, buttons, text in [
        ("menu", [], "Sound"),
        ("rules", ["Rules"], "Late surrender"),
        ("standings", ["Standings"], "After 1 round"),
        ("review", ["Standings", "Who played best?"], "Costliest"),
        ("ledger", ["Ledger"], "Round 1"),
        ("history", ["History"], "+$15"),
        ("statement", ["My bankroll"], "Opening balance"),
        ("host", ["Host"], "(bot)"),
        ("settings", ["Host", "Rules and timers"], "House edge −"),
        ("account", ["Name and devices", "Make a recovery code", "Move to another device"], "It works once"),
    ]:
        await from_menu(page, *buttons)
        await inspect(name, page.locator("dialog[open]").get_by_text(text))
    await button(page, "Shuffle: no shoe checked yet").click()
    await inspect("fairness", page.get_by_text("Shoe 1 is in use"))
    await page.goto(address(casino.servers[0], f"t/{code}?round=1"))
    await inspect("round", page.get_by_text("The deal."))
    await page.goto(address(casino.servers[0]))
    await expect(page.get_by_text("House edge −")).to_be_visible()
    await inspect("home", page.get_by_text("My tables"))
    await page.goto(address(casino.servers[0], "t/ZZZZZZ"))
    await inspect("no-table", page.get_by_text("No table has"))
    expect_none(faults)
