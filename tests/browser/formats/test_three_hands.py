"""A party with three hands to pick from. HOLECARD_SCREENSHOTS=FOLDER keeps what was seen."""

import asyncio
import re
import time
from random import Random

from playwright.async_api import expect

from holecard.table import apply_command
from holecard.table.commands import Bet, MakeMove, OpenContest, Sit, StartContest
from tests.support.browser.accessibility import serious_axe_findings
from tests.support.browser.german import GERMAN
from tests.support.browser.pages import (
    LAPTOP,
    TV,
    address,
    button,
    catch_up,
    expect_cards,
    from_menu,
    open_table,
    tap,
)
from tests.support.browser.screens import SIDEWAYS, SMALLEST_PHONE, ZOOMED_200, Screen, expect_none, look
from tests.support.playing import hosted

GAME_NIGHT = {"preset": "game_night"}
NAMES = ["Ann", "Dev", "Maximiliana Wolfensteinn", "Bo", "李小龙", "Sam", "Priya", "Aunt Margaret", "Olu"]
PHONES = [SMALLEST_PHONE, SIDEWAYS, ZOOMED_200, Screen(*LAPTOP), Screen(360, 640)]
MARKUP = "(nodes) => nodes.map((node) => node.outerHTML)"
# The hands get 13, a pair of eights and 20, and the dealer 19.
CARDS = "T 8 K 9  3 8 Q T  7 T 3 9  T T T"


async def expect_picked(page, letter):
    await expect(page.locator("#box-row [aria-pressed=true]")).to_have_text([f"Hand {letter}"])


async def test_a_pick_is_kept_sealed_changed_offline_dealt_and_remembered(casino, new_page, wire_to):
    code, ann = await hosted(casino, rules=GAME_NIGHT, cards="TS KH 9C  3S QH TC", result=0)
    dev = await casino.sit(code, "Dev")
    await ann.do("open_contest")
    await ann.do("start_contest")
    tv = await open_table(casino, new_page, code, view="?tv", size=TV)
    wire = await wire_to(casino.servers[0].port)
    phone = await open_table(casino, new_page, code, ann.person, through=wire)
    await expect_picked(phone, "A")
    await tap(phone, "Hand B")
    await phone.reload()
    await expect_picked(phone, "B")

    await phone.get_by_label("Bet in dollars").fill("200")
    await phone.locator("#send-bet").click()
    await expect(tv.locator(".has-sealed")).to_have_count(1)
    room = tv.locator(".party-room > :not(.beat-clock)")
    on_the_tv = await room.evaluate_all(MARKUP)
    # The bet that stands is moved, not the one that has been typed since.
    await phone.get_by_label("Bet in dollars").fill("300")
    wire.die()
    wire.cut()
    await tap(phone, "Hand A")
    await tap(phone, "Hand C")
    seq = ann.seq
    wire.revive()
    await ann.until(lambda: ann.seq > seq)
    await catch_up(tv, ann)
    assert await room.evaluate_all(MARKUP) == on_the_tv
    laptop = await open_table(casino, new_page, code, ann.person, size=LAPTOP)
    await expect_picked(laptop, "C")

    await dev.do("bet", round=dev.state["round"], amount=20_000, box=0)
    await expect_cards(phone.locator(".own-hand"), "king of hearts", "queen of hearts")
    assert (ann.seat["box"], ann.seat["bet"]) == (2, 20_000)
    await expect(phone.locator("#box-row .fare")).to_have_text(["13", "Nobody", "Yours"])
    await expect(button(phone, "Hint")).to_be_hidden()
    await expect(tv.locator(".headline")).to_contain_text("13 and 20 against a 9")
    for box, names in enumerate([["Dev"], [], ["Ann"]]):
        await expect(tv.locator(".party-box").nth(box).locator(".name")).to_have_text(names)
    await asyncio.gather(ann.move("stand"), dev.move("stand"))
    await expect(tv.locator(".headline")).to_contain_text("Hand C wins!")
    await expect_picked(phone, "C")

    await from_menu(phone, "History")
    await expect(phone.locator("#rounds")).to_contain_text("You played hand C")
    await phone.locator("#rounds button").click()
    await expect(phone.locator(".past-box")).to_have_text(["Hand C", "Hand A"])


async def test_the_rules_form_has_hands_only_for_a_party(casino, new_page):
    code, ann = await hosted(casino)
    page = await open_table(casino, new_page, code, ann.person)
    await from_menu(page, "Host", "Rules and timers")
    await expect(page.get_by_label("Hands to pick from")).to_be_hidden()
    await page.get_by_label("Way of playing").select_option("party")
    await expect(page.get_by_label("Hands to pick from")).to_have_value("3")
    await page.get_by_label("Hands to pick from").select_option("2")
    await page.locator("#set-preset").select_option("downtown")
    await tap(page, "Use 6 decks, enough for several hands")
    await tap(page, "Apply from the next round")
    await expect(page.locator("#box-row button")).to_have_text(["Hand A", "Hand B"])


def deal_to_a_crowd(table, host, count):
    """A contest's first round, in which all but the host have chosen and gone away."""
    now, random = int(time.time() * 1000), Random(0)
    names = [*NAMES, *(f"Guest {number}" for number in range(len(NAMES), count))][:count]
    players = [host.id, *(random.randbytes(16).hex() for _ in names[1:])]

    def do(number, command):
        apply_command(table, players[number], names[number], command, now, random)

    do(0, OpenContest("id"))
    for number in range(count):
        do(number, Sit("id"))
    do(0, StartContest("id"))
    for number in range(count):
        do(number, Bet("id", table.round, 10_000 + 1000 * len(names[number])))
    moves = [["hit", "stand", "double"], ["split", "stand", "hit", "surrender"], ["stand"]]
    for number in range(1, count):
        of_the_box = moves[number % 3]
        do(number, MakeMove("id", table.seats[number].turn.id, of_the_box[number // 3 % len(of_the_box)]))
        table.seats[number].away = True


async def test_4_12_and_30_players_fit_every_screen_in_german_and_pass_axe(own_casino, new_page):
    # Its own store, since the crowd has no accounts.
    casino = await own_casino(1)
    host = await casino.person(NAMES[0])
    tv, phone, watcher = [await new_page(person, locale=GERMAN) for person in (None, host, None)]
    faults = []

    async def seen(moment, words, views):
        for name, (page, screens) in views.items():
            await expect(page.locator(".room-news")).to_contain_text(re.compile(words))
            faults.extend(await look(page, f"hands-{moment}-{name}", screens))

    for count in (4, 30, 12):
        code = await casino.table(host, rules=GAME_NIGHT | {"side_bets": True}, cards=CARDS)
        casino.rewrite(code, lambda table, count=count: deal_to_a_crowd(table, host, count))
        ann = await casino.join(code, host)
        views = {"tv": (tv, [Screen(1280, 720)])}
        if count == 12:
            views |= {"phone": (phone, PHONES), "watcher": (watcher, PHONES[-2:])}
        for name, (page, _) in views.items():
            await page.goto(address(casino.servers[0], f"t/{code}{'?tv' * (name == 'tv')}"))
        await seen(f"{count}-dealt", "gegen eine 9", views)
        await ann.move("hit")
        await ann.move("stand")
        await seen(f"{count}-result", "gewinn", views)
        counted = [int(more) for more in await tv.locator(".guests .more:visible").all_inner_texts()]
        assert await tv.locator(".guest:visible").count() + sum(counted) == count
        assert count == 30 or not counted
    faults += await serious_axe_findings(tv, "TV") + await serious_axe_findings(phone, "phone")

    code, ann = await hosted(casino, rules=GAME_NIGHT | {"side_bets": True})
    picking = await open_table(casino, new_page, code, ann.person, locale=GERMAN)
    await expect_picked(picking, "A")
    faults += await look(picking, "hands-picking", PHONES) + await serious_axe_findings(picking, "picking")
    expect_none(faults)
