"""A party of more than 30, whose pages are not shown everyone."""

import asyncio
import re

from playwright.async_api import expect

from tests.support.browser.accessibility import serious_axe_findings
from tests.support.browser.pages import catch_up, expect_cards, from_menu, open_table, tap
from tests.support.browser.screens import SIDEWAYS, SMALLEST_PHONE, Screen, expect_none, look
from tests.support.clients import Person
from tests.support.endings import FLAT

# Hands A, B and C get 20, 13 and 17 against the dealer's 18, and a hit draws a 6.
CARDS = "TS TH TD 9S  KS 3H 7D 9H  6C"
SMALL_TV = Screen(1280, 720)


async def stand_to_the_end(client):
    await client.bet()
    while await client.until(lambda: client.seat["turn"] or client.state["result"]) != client.state["result"]:
        await client.move("decline" if client.state["phase"] == "insurance" else "stand")


async def test_forty_play_a_contest_to_its_podium_with_a_phone_a_tv_and_the_host(casino, new_page):
    rules = {"preset": "game_night", "shuffle_below": 312}
    code = await casino.table(host := await casino.person("Ann"), rules=rules, cards=CARDS, result=0)
    await (ann := await casino.join(code, host)).do("open_contest", rounds=2, levels=FLAT)
    await ann.do("sit", buy_in=50_000)
    room = [ann, *await asyncio.gather(*(casino.sit(code, f"Guest {number}") for number in range(29)))]
    tv = await open_table(casino, new_page, code, view="?tv", size=SMALL_TV[:2])
    await expect(tv.locator(".lobby-names li")).to_have_count(30)
    assert not await tv.evaluate("performance.getEntries().some(({ name }) => name.includes('crowd'))")
    room += await asyncio.gather(*(casino.sit(code, name) for name in ["Zoë", *"BCDEFGHI"]))
    phone = await open_table(casino, new_page, code)
    await phone.get_by_label("Your name").fill("Last")
    await phone.locator("#sit").click()
    await expect(tv.locator(".lobby-people")).to_contain_text(re.compile("40 are inLast.*and 20 more"))

    hosting = await open_table(casino, new_page, code, host)
    await from_menu(hosting, "Host")
    await expect(hosting.locator("#people-title")).to_have_text("People: 40 seated")
    await hosting.get_by_label("Find a name").fill("zoe")
    await tap(hosting, "Zoë")
    await tap(hosting, "Mute")
    await ann.until(lambda: ann.state["muted"] == [room[30].person.id])
    await hosting.close()

    await ann.do("start_contest")
    # Everyone bets another amount, so that no two are level: 20 on hand A, 10 on B and 9 on C.
    boxes = [0] * 20 + [1] * 10 + [2] * 9
    await asyncio.gather(
        *(
            each.do("bet", round=ann.state["round"], amount=1000 + 200 * number, box=boxes[number])
            for number, each in enumerate(room)
        )
    )
    await expect(tv.locator(".turnout")).to_contain_text("39 of 40 have bet")
    await tap(phone, "Hand C")
    await phone.get_by_label("Bet in dollars").fill("75")
    await phone.locator("#send-bet").click()
    await expect_cards(phone.get_by_role("region", name="Your hand"), "10 of diamonds", "7 of diamonds")
    await expect(tv.locator(".crowd .backers")).to_have_text(["20", "10", "10"])
    # None of these is among the seats that are shown.
    await expect(tv.locator(".biggest-bets li")).to_have_text(["I$86", "H$84", "G$82"])
    await expect(phone.locator(".waiting")).to_have_text("40 of 40 yet to choose")

    await asyncio.gather(*(each.move("hit" if 20 <= n < 26 else "stand") for n, each in enumerate(room)))
    await tap(phone, "Stand")
    await expect(tv.locator(".headline")).to_contain_text("6 hit, 34 stood")
    await expect(tv.locator(".party-box", has_text="Hand B").locator("li")).to_have_text(
        [re.compile(r"13\s+4$"), re.compile(r"19\s+6$"), "6 hit", "4 stood"]
    )
    faults = await look(tv, "crowd-tv", [SMALL_TV]) + await serious_axe_findings(tv, "TV")
    faults += await look(phone, "crowd-phone", [SIDEWAYS, SMALLEST_PHONE])
    await asyncio.gather(*(each.move("stand") for each in room[20:26]))
    await ann.phase("betting", 2)
    await expect(tv.locator(".places-board")).to_contain_text("and 28 more")

    # The first shoe was stacked, and fails its check. A new browser sees only the second.
    [cookie] = await phone.context.cookies()
    [found] = (await casino.get(f"/api/tables/{code}/people?name=last"))["people"]
    await phone.close()
    last = await casino.join(code, Person(found["player"], "Last", cookie["value"]))
    phone = await open_table(casino, new_page, code, last.person)
    await expect(phone.locator(".contest-place")).to_have_text("34th of 40")
    await tap(phone, "Skip")
    await expect(phone.locator(".phone-places li")).to_contain_text(
        [re.compile(row) for row in (r"^1\D", r"^33.*\$4,926$", "^34Last", r"^35.*\$4,924$")]
    )
    await asyncio.gather(*map(stand_to_the_end, [*room, last]))
    await expect(phone.locator(".result-own")).to_contain_text(re.compile(r"You came .* of 40 with"))
    await expect(tv.locator(".result-facts")).to_contain_text("40 players")
    await tap(phone, "Show all 40")
    await expect(phone.locator(".result-stage .result-person, .result-places li")).to_have_count(40)

    await ann.do("close_contest")
    await catch_up(phone, ann)
    await phone.locator("#open-fairness").click()
    await expect(phone.locator("#checked-shoes")).to_contain_text(
        re.compile("Shoe 2 checks out.*you saw match")
    )
    await tap(phone, "Close")
    await from_menu(phone, "History", "Rounds")
    await expect(phone.locator("#rounds")).to_contain_text("\N{MINUS SIGN}$75. 26 won, 14 lost. You played")
    expect_none(faults)
