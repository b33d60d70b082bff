"""Two pages tap at random, with everything animating, and must end up showing what the server holds."""

import asyncio
from random import Random

import pytest
from playwright.async_api import expect

from holecard.blackjack.money import dollars
from tests.support.browser.pages import open_table, seat

ROUNDS = 2

TAP_SOMETHING = """(roll) => {
  const usable = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.offsetParent && !each.disabled);
  const choices = ["[data-move]", "#send-bet", "#rebet", "#chips [data-dollars='10']"].map(usable);
  const buttons = choices.find((each) => each.length) ?? [];
  if (document.querySelector("#send-bet").textContent !== "Bet placed" || buttons[0]?.dataset.move) {
    buttons[Math.floor(roll * buttons.length)]?.click();
  }
}"""


@pytest.mark.parametrize("turn_order", ["seats", "together"])
async def test_random_tapping_never_stalls_a_page_or_leaves_it_wrong(casino, new_page, turn_order):
    cards = "8 9 6  8 9 T  3 8 2 9 4 5 K 7   A 5 A  K 6 9"
    code = await casino.table(cards=cards, rules={"preset": "strip", "turn_order": turn_order}, result=0)
    players = [await casino.sit(code, name) for name in ("Ann", "Bob")]
    pages = [
        await open_table(casino, new_page, code, player.person, on=on, animated=True)
        for on, player in enumerate(players)
    ]
    random, ann = Random(1), players[0]
    async with asyncio.timeout(90):
        while ann.state["round"] <= ROUNDS:
            await random.choice(pages).evaluate(TAP_SOMETHING, random.random())
            await asyncio.sleep(0.05)

    for number, page in enumerate(pages):
        hands = ann.state["last_round"]["seats"][number]["hands"]
        await expect(page.locator("#my-stack")).to_have_text(dollars(ann.state["seats"][number]["stack"]))
        for viewer in pages:
            await expect(seat(viewer, number).locator(".total")).to_have_text(
                [str(hand["total"]) for hand in hands]
            )
