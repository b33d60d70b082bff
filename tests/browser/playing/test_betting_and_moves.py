"""Betting, and deciding with little waiting."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.browser.pages import button, from_menu, open_table, seat, tap


async def test_a_bet_is_built_doubled_cleared_taken_back_and_made_again(casino, new_page):
    code = await casino.table(cards="T T T  9 9 8", result=0)
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob")
    page = await open_table(casino, new_page, code, ann.person)
    for name in ("$25", "$5", "×2, twice the bet"):
        await button(page, name).click()
    await tap(page, "Bet $60")
    await expect(button(page, "Bet placed")).to_be_disabled()
    await button(page, "Clear").click()
    await ann.until(lambda: [event["amount"] for event in ann.events("bet")] == [6000, 0])
    await expect(seat(page, 0)).to_contain_text("Tap chips to bet")
    await button(page, "$500").click()
    await button(page, "$100").click()
    await expect(page.get_by_text("You have $500 to bet.")).to_be_visible()
    await page.get_by_label("Bet in dollars").fill("37")
    await tap(page, "Bet $37")
    await asyncio.gather(bob.bet(), ann.move("stand"), bob.move("stand"))
    await tap(page, "Rebet")
    await expect(button(page, "Bet $37")).to_be_enabled()


async def test_the_move_buttons_never_change_place(casino, new_page):
    code = await casino.table(cards="8 6 8 T  3 2 8 T T")
    ann = await casino.sit(code)
    await ann.bet()
    page = await open_table(casino, new_page, code, ann.person)
    names, places = ("Hit", "Stand", "Double", "Split", "Surrender"), []
    for move in ("Split", "Hit", "Stand", "Split", "Stand", "Stand"):
        await tap(page, move)
        places.append([await button(page, name).bounding_box() for name in names])
    assert all(place == places[0] for place in places)


@pytest.mark.parametrize("stands", [True, False])
async def test_stand_on_21_for_me_is_on_until_switched_off(casino, new_page, stands):
    code = await casino.table(cards="5 T 6 8  T")
    ann = await casino.sit(code)
    await ann.bet()
    page = await open_table(casino, new_page, code, ann.person)
    if not stands:
        await from_menu(page, "Settings")
        await page.get_by_label("Stand on 21 for me").uncheck()
        await page.keyboard.press("Escape")
    await tap(page, "Hit")
    await expect(seat(page, 0).locator(".total")).to_have_text("21")
    if not stands:
        await tap(page, "Hit")
    await ann.phase("result")
    assert ann.seat["hands"][0]["outcome"] == ("twenty_one" if stands else "bust")


async def test_a_queued_move_plays_when_the_turn_comes_and_only_for_that_hand(casino, new_page):
    code = await casino.table(cards="T 2 T  9 3 8  4")
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob")
    await asyncio.gather(ann.bet(), bob.bet())
    page = await open_table(casino, new_page, code, bob.person)
    for name, status in [("Stand", "You will stand"), ("Stand", "pick ahead"), ("Hit", "You will hit")]:
        await tap(page, name)
        await expect(page.locator("#status")).to_contain_text(status)
    await ann.move("stand")
    await expect(seat(page, 1).locator(".total")).to_have_text("9")
    await tap(page, "Stand")
    await ann.phase("result")
    assert [event["move"] for event in ann.events("move")] == ["stand", "hit", "stand"]


async def test_a_queued_move_lapses_when_another_tab_has_played_the_hand(casino, new_page, wire_to):
    code = await casino.table(cards="T 2 T  9 3 8  4")
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob")
    await asyncio.gather(ann.bet(), bob.bet())
    wire = await wire_to(casino.servers[0].port)
    page = await open_table(casino, new_page, code, bob.person, through=wire)
    await tap(page, "Hit")
    await expect(page.locator("#status")).to_contain_text("You will hit")
    wire.die()
    await ann.move("stand")
    await bob.move("hit")
    wire.revive()
    wire.cut()
    await expect(page.locator("#status")).to_have_text("Your turn")
    await tap(page, "Stand")
    await ann.phase("result")
    assert ann.state["seats"][1]["hands"][0]["total"] == 9


async def test_where_everyone_decides_at_once_each_has_their_turn_and_clock(casino, new_page):
    code = await casino.table(cards="2 3 T  4 5 8  9 T", rules={"turn_order": "together"})
    players = [await casino.sit(code, name) for name in ("Ann", "Bob")]
    pages = [
        await open_table(casino, new_page, code, player.person, on=on) for on, player in enumerate(players)
    ]
    await asyncio.gather(*(player.bet() for player in players))
    await expect(pages[0].locator(".seat.on-turn")).to_have_count(2)
    await tap(pages[1], "Hit")
    await expect(seat(pages[0], 1).locator(".total")).to_have_text("17")
    await tap(pages[0], "Hit")
    await expect(seat(pages[0], 0).locator(".total")).to_have_text("16")
    await tap(pages[0], "Stand")
    await expect(pages[0].locator("#status")).to_contain_text("Bob")
    await tap(pages[1], "Stand")
    await expect(pages[0].locator(".seat .outcome")).to_have_text(["Lose", "Lose"])


async def test_a_player_sits_out_and_comes_back(casino, new_page):
    code = await casino.table(cards="T T 9 8")
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob")
    page = await open_table(casino, new_page, code, bob.person)
    await ann.bet()
    await from_menu(page, "Sit out")
    await ann.phase("playing")
    await expect(seat(page, 0).locator(".total")).to_have_text("19")
    await tap(page, "I’m back")
    await expect(seat(page, 1)).to_contain_text("In from the next deal")
