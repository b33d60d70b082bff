"""Takes the README's pictures, of scripted players on stacked shoes. pytest runs it only when named."""

import asyncio
import io
import re
from random import Random

from PIL import Image
from playwright.async_api import expect

from tests.support.browser.pages import TV, button, open_table, tap
from tests.support.doc_examples import ROOT
from tests.support.endings import FLAT

PHONE = {"size": (390, 780), "device_scale_factor": 2, "is_mobile": True, "has_touch": True}
NAMES = """Ann Dev Priya Olu Marta Kenji Sofia Bo Luca Nadia Tom Mei Hugo Zara Ivan Grace Omar Elsa Raj
    Chloe Finn Amara Leo Yuki Sam Ines Max Tara""".split()  # noqa: SIM905
# For each round: the deal, the card for those who take one, and the dealer's draws.
PARTY_ROUNDS = [
    "T 7 4 T  5",
    "9 6 3 T  8  3",
    "T T 5 8  K",
    "6 5 5 9  9  T",
    "T 9 6 8  4",
    "7 4 5 T  Q  9",
    "A 8 6 J  3",
    "QH 6S 2C KD  7D  2S",
    "8 3 5 9  J  6",
    "9 2 3 T  8  7",
    "J 5 3 T  T  8",
    "5 9 6 9  8",
]
ROUND_ON_THE_TV = 8


async def keep(page, name):
    picture = Image.open(io.BytesIO(await page.screenshot()))
    picture.convert("RGB").save(ROOT / f"docs/images/{name}.webp", quality=88)


async def seat_friends(casino, count, name, **table):
    welcome = await casino.get("/api/welcome")
    colours, emoji = welcome["avatar_colours"], welcome["avatar_emoji"]
    people = [await casino.person(each) for each in NAMES[:count]]
    code, friends = await casino.table(people[0], **table), []
    for number, person in enumerate(people):
        avatar = {"colour": colours[(1 + number * 3) % len(colours)], "emoji": emoji[number]}
        await casino.request("POST", "/api/me/avatar", person, json=avatar)
        friends.append(await casino.join(code, person))
        await friends[-1].do("sit", buy_in=100_000)
    await friends[0].do("configure", name=name)
    return code, friends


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


async def test_a_party_on_the_tv_and_its_podium(casino, new_page):
    terms = {
        "rules": {"preset": "party"},
        "contest": {"rounds": len(PARTY_ROUNDS), "levels": FLAT},
        "turn": 20,
        "result": 0,
    }
    code, friends = await seat_friends(
        casino, len(NAMES), "Friday cards", cards=" ".join(PARTY_ROUNDS), **terms
    )
    ann, random = friends[0], Random(4)
    await ann.do("start_contest")

    async def play(friend, move):
        await friend.move(move)
        await friend.until(lambda: not friend.seat.get("sealed"))
        if friend.seat["turn"]:
            await friend.move("stand")

    for number in range(1, len(PARTY_ROUNDS) + 1):
        await ann.until(lambda: ann.state["round"] == number)
        if number == ROUND_ON_THE_TV:
            await ann.do("configure", timers={"bet": 20, "turn": 20, "result": 10})
            tv = await open_table(casino, new_page, code, view="?tv", size=TV, animated=True)
        elif number == ROUND_ON_THE_TV + 1:
            await ann.do("configure", timers={"bet": 20, "turn": 20, "result": 0})
        for friend in friends:
            await friend.phase("betting", number)
        await asyncio.gather(
            *(each.bet(random.choice([25, 50, 75, 100, 150, 250, 400]) * 100) for each in friends)
        )
        await asyncio.gather(
            *(play(each, random.choice(["stand", "stand", "hit", "hit", "double"])) for each in friends)
        )
        if number == ROUND_ON_THE_TV:
            await expect(tv.locator(".plaque:visible")).to_have_count(1)
            await tv.wait_for_timeout(1200)
            await keep(tv, "party")
            await tv.close()

    result = await ann.until(lambda: ann.state.get("result"))
    winner = next(each for each in friends if each.person.id == ann.state["contest"]["places"][0]["player"])
    page = await open_table(casino, new_page, code, winner.person, **PHONE)
    await page.goto(page.url.replace(f"t/{code}", f"r/{result}"))
    await expect(page.get_by_text("best moves")).to_be_visible()
    await keep(page, "podium")
