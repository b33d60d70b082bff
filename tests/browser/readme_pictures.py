"""Takes the README's pictures, of scripted players on stacked shoes. pytest runs it only when named."""

import asyncio
import io
import re
from random import Random

from PIL import Image
from playwright.async_api import expect

from tests.support.browser.pages import TV, button, open_table, tap
from tests.support.doc_examples import ROOT
from tests.support.playing import hosted, vote, watch_code

PHONE = {"size": (390, 780), "device_scale_factor": 2, "is_mobile": True, "has_touch": True}
NAMES = "Ann Dev Priya Olu Marta Kenji Sofia Bo Luca Nadia Tom Mei".split()  # noqa: SIM905
ROUNDS, ROUND_ON_THE_TV, VOTERS, SEED = 8, 7, 41, 1


async def keep(page, name):
    picture = Image.open(io.BytesIO(await page.screenshot()))
    picture.convert("RGB").save(ROOT / f"docs/images/{name}.webp", quality=88)


async def seat_friends(casino, count, name, **table):
    code, host = await hosted(casino, **table)
    await host.do("configure", name=name)
    return code, [host, *[await casino.sit(code, each, buy_in=100_000) for each in NAMES[1:count]]]


async def test_a_phone_at_a_table(casino, new_page):
    cards = "T 9 K 8 7  9 7 Q T T  5   KH 9C AS 8D 6C   4S TD JH 3H QS"
    code, friends = await seat_friends(
        casino, 4, "Friday cards", rules={"preset": "strip"}, cards=cards, turn=20, result=0
    )
    await asyncio.gather(*map(lambda friend, bet: friend.bet(bet), friends, (7500, 2500, 15_000, 5000)))
    for friend, move in zip(
        [*friends[:2], *friends[1:]], ("stand", "hit", "stand", "stand", "stand"), strict=True
    ):
        await friend.move(move)
    await friends[0].phase("betting", 2)
    page = await open_table(casino, new_page, code, friends[0].person, animated=True, **PHONE)
    await asyncio.gather(*map(lambda friend, bet: friend.bet(bet), friends, (13_500, 2500, 30_000, 5000)))
    await expect(button(page, "Stand")).to_be_enabled()
    await tap(page, "Hint")
    await expect(page.locator("#hint-advice")).to_contain_text("6 is weak")
    await expect(page.locator("#countdown")).to_have_text(re.compile("1[2-4] s"))
    await keep(page, "phone")


def liked(seat, random):
    """Much what the chart says, with nerves of their own."""
    moves, total = seat["turn"]["moves"], seat["hands"][seat["turn"]["hand"]]["total"]
    if "decline" in moves:
        return "decline"
    if "double" in moves and total in (10, 11) and random.random() < 0.6:
        return "double"
    return "hit" if total < random.randrange(12, 19) else "stand"


def turns_in(state):
    return {seat["turn"]["id"] for seat in state["seats"] if seat and seat["turn"]}


async def play_a_round(friends, voters, random):
    """All at once, and in a fixed order, so that a seed always gives the same night."""
    host = friends[0]
    number, rules = host.state["round"], host.state["rules"]
    amounts = range(rules["min_bet"], rules["max_bet"] + 1, 5000)
    await asyncio.gather(*(vote(each, round=number, amount=random.choice(amounts[:4])) for each in voters))
    for friend in friends:
        await friend.phase("betting", number)
        amount = min(random.choice(amounts), friend.seat["stack"] // 100 * 100)
        await friend.do("bet", round=number, amount=amount, box=random.randrange(3))
    await host.until(lambda: host.state["phase"] != "betting")
    while host.state["phase"] != "result":
        seats, turns = [seat for seat in host.state["seats"] if seat], turns_in(host.state)
        for seat, friend in zip(seats, [*friends, None], strict=True):
            if seat["turn"] and friend:
                await friend.do("move", turn=seat["turn"]["id"], move=liked(seat, random))
            elif seat["turn"]:
                await asyncio.gather(
                    *(vote(each, turn=seat["turn"]["id"], move=liked(seat, random)) for each in voters)
                )
        await host.until(lambda: not turns & turns_in(host.state))


async def test_a_game_night_on_the_tv_and_its_podium(casino, new_page):
    random, shoe = Random(SEED), [rank + suit for rank in "A23456789TJQK" for suit in "SHDC"] * 4
    random.shuffle(shoe)
    terms = {"rules": {"preset": "game_night"}, "contest": {"rounds": ROUNDS}, "audience": 4, "result": 8}
    code, friends = await seat_friends(casino, len(NAMES), "Friday cards", cards=" ".join(shoe), **terms)
    host, voters = friends[0], [await casino.join(await watch_code(casino, code)) for _ in range(VOTERS)]
    tv = await open_table(casino, new_page, code, view="?tv", size=TV, animated=True)
    await tv.keyboard.press("Enter")
    await host.do("add_audience")
    await host.do("start_contest")
    for number in range(1, ROUNDS + 1):
        await host.phase("betting", number)
        await play_a_round(friends, voters, random)
        if number == ROUND_ON_THE_TV:
            await tv.wait_for_timeout(6000)
            await keep(tv, "party")

    await host.until(lambda: host.state.get("result"))
    page = await open_table(casino, new_page, code, friends[1].person, **PHONE)
    await expect(page.get_by_text("You came")).to_be_visible()
    await expect(page.get_by_text("best moves")).to_be_attached()
    await keep(page, "podium")
