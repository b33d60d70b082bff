"""Each step of a whole contest fits a phone. HOLECARD_SCREENSHOTS=FOLDER keeps what was seen."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.appearance.test_layout import LOST_25, NAMES
from tests.support.browser.german import GERMAN
from tests.support.browser.pages import open_table
from tests.support.browser.screens import SIDEWAYS, SMALLEST_PHONE, Screen, expect_none, in_a_wide_font, look

PHONES = [Screen(360, 640), *in_a_wide_font(SMALLEST_PHONE, SIDEWAYS)]
MOST = 1_000_000
# In round 1 the first seat wins by splitting eights, the second doubles and loses all, and the rest lose.
CARDS = {
    "party": "8H 9S 8C 8D  T T   T 9 9 8",
    "strip": "8H T T 5H T T T  9S  8C 6 6 5S 6 6 6  8D  T T  T   T T T T T T T  9  9 9 9 9 9 9 9  8",
}


async def through_a_contest(casino, new_page, preset, locale):
    """What does not fit on the phones of the winner and of a player who is topped up."""
    host = await casino.person(NAMES[0])
    rules = {"preset": preset, "side_bets": True}
    levels = [{"round": number, "min_bet": 5000 * number, "max_bet": MOST} for number in (1, 2)]
    terms = {"rounds": 2, "chips": 2 * MOST, "levels": levels, "hints": True, "teams": NAMES[:2]}
    code = await casino.table(host, rules=rules, contest=terms, cards=CARDS[preset], result=4)
    await (winner := await casino.join(code, host)).do("sit")
    loser, *others = [await casino.sit(code, name) for name in NAMES[1:]]
    options = {"locale": locale, "has_touch": True}
    pages = {
        "winner": await open_table(casino, new_page, code, host, **options),
        "loser": await open_table(casino, new_page, code, loser.person, **options),
    }
    faults = []

    async def seen(step, **awaited):
        for who, selector in awaited.items():
            await expect(pages[who].locator(selector).first).to_be_visible()
            faults.extend(await look(pages[who], f"{preset}-{locale}-{step}-{who}", PHONES))

    async def bet(player, amount, **side):
        await player.do("bet", round=player.state["round"], amount=amount, side=side)

    async def others_move():
        await asyncio.gather(loser.move("double"), *(other.move("stand") for other in others))

    # The lobby and the podium take the place of either layout, so one look at them serves both.
    if preset != "party":
        await seen("1-lobby", winner=".lobby", loser=".lobby")
    await winner.do("start_contest")
    await seen("2-betting", winner="#side-bets .raise")
    await bet(winner, 100_000, pairs=2500, poker=2500)
    await seen("3-sealed", winner=".mine .sealed, .mine .seal:not(:empty)")
    await bet(loser, MOST)
    for number, other in enumerate(others, 1):
        await bet(other, number * 10_000, pairs=2500, poker=500)
    await pages["winner"].locator("#hint").click()
    await seen("4-dealt", winner=".best", loser=".mine .total")
    own_side_bets = pages["winner"].locator(".mine .side-stakes b")
    await expect(own_side_bets).to_have_text([re.compile(r"\+\$?150"), LOST_25])
    await winner.move("split")
    if preset == "party":
        await seen("5-chosen", winner=".chosen, .mine .sealed")
        await others_move()
    await seen("6-split", winner='.mine .hands[data-count="2"] .on-turn')
    await winner.move("stand")
    await winner.move("stand")
    if preset != "party":
        await others_move()
    await seen("7-result", winner='.mine [data-result="gain"]', loser='.mine [data-result="loss"]')
    await seen("8-next", winner=".mine.past", loser="#betting")
    if preset == "party":
        return faults
    for each in (winner, loser, *others):
        await bet(each, 10_000)
    await asyncio.gather(*(each.move("stand") for each in (winner, loser, *others)))
    await seen("9-podium", winner=".podium-steps", loser=".podium-steps")
    return faults


@pytest.mark.parametrize("preset", CARDS)
async def test_a_contest_fits_a_phone_from_its_lobby_to_its_podium(casino, new_page, preset):
    expect_none(await through_a_contest(casino, new_page, preset, GERMAN))
