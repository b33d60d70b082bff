"""A contest from the home page to the rematch. HOLECARD_SCREENSHOTS=FOLDER keeps what was seen."""

import asyncio
import re
import time
from random import Random

from playwright.async_api import expect

from holecard.table import apply_command
from holecard.table.commands import Sit
from tests.browser.formats.test_party_screens import NAMES, TVS, own_hand
from tests.support.browser.accessibility import serious_axe_findings
from tests.support.browser.german import GERMAN
from tests.support.browser.pages import (
    LAPTOP,
    PHONE,
    TV,
    address,
    button,
    from_menu,
    open_from_home,
    open_lobby_options,
    open_table,
    scan,
    seat,
    tap,
)
from tests.support.browser.screens import SIDEWAYS, SMALLEST_PHONE, ZOOMED_200, Screen, expect_none, look
from tests.support.browser.timers import HOLD_MOMENTS
from tests.support.clients import Person
from tests.support.endings import FLAT

IN_HAND = [SMALLEST_PHONE, SIDEWAYS, ZOOMED_200, Screen(*LAPTOP), Screen(*PHONE)]
MAX = "Max, the largest bet that you can make"
NOTE_GUARD_AS_IT_GOES = """(button) => {
  window.wasGuarded = new Promise((resolve) => {
    const look = () => button.hidden && resolve(document.body.matches(".just-tapped"));
    new MutationObserver(look).observe(button, { attributes: true });
  });
}"""


def scoreboard(page):
    return page.locator("#scoreboard")


async def bet(page, dollars):
    await page.get_by_label("Bet in dollars").fill(dollars)
    await expect(page.locator("body.just-tapped")).to_have_count(0)
    await page.locator("#send-bet").click()


async def test_from_the_home_page_to_a_podium_and_a_rematch(casino, new_page):
    server, faults = casino.servers[0], []
    host, friend = await new_page(), await new_page()
    await host.goto(address(server))
    code = await open_from_home(host, "Game night", "Ann")
    await expect(host.locator(".lobby .own .name")).to_have_text("Ann")
    await expect(host.locator(".lobby h2")).to_have_text("Ann’s table")
    [cookie] = [each for each in await host.context.cookies() if each["name"].startswith("holecard")]
    ann = await casino.join(code, Person(casino.stored(code).owner, "Ann", cookie["value"]))
    assert (ann.state["rules"]["boxes"], ann.state["timers"]["result"]) == (3, 6)
    await ann.do("configure", timers={"bet": 300, "turn": 300, "result": 0})
    await tap(host, "Only host")
    await expect(button(host, "Start")).to_be_disabled()
    await tap(host, "Join")
    await ann.until(lambda: ann.seat)

    tv = await open_table(casino, new_page, code, view="?tv", size=(1280, 720))
    await friend.goto(await scan(tv.locator(".lobby-invite")))
    await friend.get_by_label("Your name").fill("Dev")
    await expect(friend.get_by_label("Buy-in", exact=True)).to_be_hidden()
    await tap(friend, "Join")
    await expect(tv.locator(".lobby .name")).to_have_text(["Ann", "Dev"])
    await button(host, "Only host").evaluate(NOTE_GUARD_AS_IT_GOES)
    await tap(host, "Only host")
    assert await host.evaluate("wasGuarded"), "a second tap would land on Start"
    await expect(host.locator("#seat-news")).to_have_text("You are hosting, and not playing.")
    await expect(tv.locator(".lobby .name")).to_have_text(["Dev"])
    await expect(button(host, "Start")).to_be_enabled()
    assert casino.stored(code).host == ann.person.id
    await tap(host, "Join")
    await expect(tv.locator(".lobby .name")).to_have_text(["Ann", "Dev"])
    await open_lobby_options(host)
    await host.get_by_text("Change rounds, chips or hints").click()
    await host.locator("#stage").get_by_label("Rounds").fill("0")
    await tap(host, "Change")
    await expect(host.get_by_text("Rounds must be a whole number from 1 to 200.")).to_be_visible()
    await host.locator("#stage").get_by_label("Rounds").fill("2")
    await tap(host, "Change")
    await expect(friend.locator(".lobby-terms")).to_have_text("2 rounds, $5,000 each, most chips wins")
    await expect(button(friend, "Start")).to_have_count(0)
    faults += await look(host, "contest-lobby-host", IN_HAND) + await look(tv, "contest-lobby-tv", TVS[:1])
    faults += await serious_axe_findings(host, "lobby")

    await tap(host, "Start")
    await expect(scoreboard(friend)).to_have_text("Round 1 of 2 2 playing All level")
    await expect(friend.locator("#open-strategy")).to_be_hidden()
    await tap(friend, MAX)
    await tap(friend, "Bet $500")
    await expect(tv.locator(".guest.awaited .name")).to_have_text(["Ann"])
    await friend.reload()
    await expect(own_hand(friend)).to_contain_text("Your $500 is sealed")
    await expect(button(friend, "Bet placed")).to_be_disabled()
    for other in (tv, host):
        await expect(other.locator(".groups, .staked").filter(has_text="$500")).to_have_count(0)
    faults += await look(friend, "contest-sealed", IN_HAND)

    # The shoe is a real one, so each hand stands, and the standings are checked against the server's.
    async def stand_until(played):
        while ann.state["contest"]["played"] < played:
            turn = await ann.until(lambda: ann.seat["turn"] or ann.state["contest"]["played"] == played)
            if turn is not True:
                move, label = ("stand", "Stand") if "stand" in turn["moves"] else ("decline", "No thanks")
                await tap(friend, label)
                await ann.move(move)

    # Both then hold the same cards, whatever the shoe deals.
    await tap(host, "Hand B")
    await bet(host, "100")
    await stand_until(1)
    assert {each["box"] for each in ann.state["seats"] if each} == {1}
    first, second = ann.state["contest"]["places"]
    await expect(tv.locator(".places-board h2")).to_have_text("Round 2 of 2")
    await expect(tv.locator(".places-board .name:visible")).to_have_text([first["name"], second["name"]])
    await expect(friend.get_by_role("log", name="What happens")).to_contain_text("Last round!")
    await tap(friend, "Rebet")
    await expect(friend.get_by_label("Bet in dollars")).to_have_value("$1,000")
    await tap(friend, "Bet $1,000")
    await ann.bet(100_000)
    await stand_until(2)

    for page in (tv, friend, host):
        await expect(page.locator(".podium-steps .result-name")).to_have_count(2)
    assert await scan(tv.locator("#stage")) == address(server, f"r/{ann.state['result']}")
    await expect(friend.locator(".result-sharing button")).to_be_visible()
    faults += await look(host, "contest-podium-host", IN_HAND) + await look(tv, "contest-podium-tv", TVS[:1])
    await tap(host, "Rematch")
    await expect(tv.locator(".lobby .name")).to_have_text(["Ann", "Dev"])
    await expect(friend.locator(".lobby-terms")).to_contain_text("2 rounds")

    # Other rules retire the shoe, which the browsers then check against the rounds that they saw.
    await ann.do("configure", rules={"preset": "party", "decks": 8})
    await expect(friend.locator("#shoe-mark")).to_contain_text("✓")
    assert await casino.bankroll(ann.person) == 1_000_000
    expect_none(faults)


async def test_a_cash_table_of_seven_holds_a_contest_goes_back_and_ends_its_night(casino, new_page):
    person, faults = await casino.person("Ann"), []
    cards = "T T 9 8  " + "T T T 9 6 8  " + "T T 9 7"
    code = await casino.table(person, rules={"preset": "strip", "max_buy_in": 30_000}, cards=cards, result=0)
    ann = await casino.join(code, person)
    page = await open_table(casino, new_page, code, person)
    await expect(page.get_by_label("Buy-in", exact=True)).to_have_value("$300")
    await tap(page, "Sit down")
    await ann.until(lambda: ann.seat)
    await ann.bet()
    await expect(button(page, "Stand")).to_be_enabled()

    await from_menu(page, "Host")
    await page.get_by_text("Hold a contest").click()
    await page.get_by_label("Starting chips").fill("5")
    await tap(page, "Open the lobby")
    await expect(page.get_by_text("Starting chips must be whole dollars from $10")).to_be_visible()
    await page.get_by_label("Starting chips").fill("800")
    await page.get_by_label("Switch the table to a party with three hands").uncheck()
    faults += await look(page, "contest-host-sheet", [SMALLEST_PHONE, Screen(*PHONE)])
    await tap(page, "Open the lobby")
    await expect(page.locator("#toast")).to_contain_text("This is the last round. Then a contest")
    await tap(page, "Stand")
    await expect(page.locator(".lobby-terms")).to_contain_text("15 rounds, $800 each")

    await ann.do("open_contest", chips=80_000, levels=FLAT)
    bo, cy = await casino.sit(code, "Bo"), await casino.sit(code, "Cy")
    tv = await open_table(casino, new_page, code, view="?tv", size=(1280, 720))
    await tap(page, "Start")
    await cy.until(lambda: cy.state["contest"]["status"] == "running")
    await cy.do("away", away=True)
    # From her other device, and then taken back and made again on this one.
    await ann.bet(2500)
    await expect(seat(page, 0).locator(".stake")).to_have_text("$25Sealed")
    await expect(seat(tv, 0).locator(".stake")).to_have_text("Sealed", use_inner_text=True)
    await expect(page.locator("#status")).to_have_text(re.compile("Waiting for .Bo. to bet"))
    faults += await look(page, "contest-seven-sealed", IN_HAND) + await look(tv, "contest-seven-tv", TVS[:1])
    await tap(page, "Clear")
    await expect(seat(tv, 0).locator(".seal")).to_be_hidden()
    await ann.bet(1000)
    await bo.bet(80_000)
    await expect(seat(tv, 1).locator(".amount")).to_have_text("$800")
    await asyncio.gather(ann.move("stand"), bo.move("stand"))
    await expect(scoreboard(page)).to_have_text("Round 2 of 15 1st of 3 $800 ahead")
    await expect(tv.locator("#contest-board li")).to_have_text(["1Ann$810", "2Bo$10", "3CyNo bet yet$790"])
    await expect(tv.locator("#contest-news")).to_have_text(
        re.compile(r"Topped up to \$10: .Bo. · No bet.*Cy")
    )
    faults += await look(tv, "contest-seven-result-tv", TVS) + await serious_axe_findings(page, "running")

    other = await open_table(casino, new_page, code)
    await expect(other.locator("#contest-entry")).to_have_text(
        "You start with $10, since you are joining late."
    )
    await other.context.add_cookies([{"name": "holecard", "value": bo.person.token, "url": other.url[:-8]}])
    await other.reload()
    await expect(other.locator("#status")).to_have_text("Place your bet, $10 to $1,000")
    await from_menu(other, "Rules")
    await expect(other.locator("#rules")).to_contain_text("From round 1, bets are $10 to $1,000")

    # With nobody present, no round goes on by itself.
    await bo.do("leave")
    await ann.do("away", away=True)
    await expect(page.locator("#away")).to_contain_text("This round costs you up to $10")
    await from_menu(page, "Host", "Stop the contest")
    await tap(page, "Add $300 in chips")
    await expect(scoreboard(page)).to_be_hidden()
    await ann.until(lambda: ann.seat["stack"] and not ann.seat["away"])
    await ann.bet()
    await expect(button(page, "Stand")).to_be_enabled()
    await from_menu(page, "Add chips")
    await expect(page.locator("#add-chips")).to_contain_text("No more chips can be added")
    await tap(page, "Close")
    await from_menu(page, "Host", "End the night")
    await expect(page.locator("#toast")).to_contain_text("This is the last round. Then the night ends")
    await ann.move("stand")
    await expect(tv.locator(".podium-steps")).to_contain_text("Ann")
    await expect(page.locator("#seat-news")).to_contain_text("The host has ended the night. $310 went back")
    faults += await look(page, "night-podium", [SMALLEST_PHONE, Screen(*PHONE)])
    await page.reload()
    await expect(page.locator(".podium-steps")).to_be_visible()
    await tap(page, "Sit down")
    await expect(seat(page, 0)).to_be_visible()
    expect_none(faults)


async def test_thirty_names_fit_the_lobby_in_german_and_the_biggest_bets_turn_over(casino, new_page):
    host = await casino.person("Ann")
    code = await casino.table(host, rules={"preset": "party"}, contest={"levels": FLAT}, cards="T 9 9 8")
    names = [*NAMES[1:], *(f"Guest {number}" for number in range(len(NAMES), 26))]

    def fill(table):
        now, random = int(time.time() * 1000), Random(0)
        for name in names:
            apply_command(table, random.randbytes(16).hex(), name, Sit("id"), now, random)
        for each in table.seats.values():
            each.sitting_out = True

    casino.rewrite(code, fill)
    ann = await casino.join(code, host)
    await ann.do("sit")
    others = [await casino.sit(code, name) for name in ("Maximilian Wolfenstein", "Cy", "Di", "Ed")]
    tv = await open_table(casino, new_page, code, view="?tv", size=TV, locale=GERMAN)
    phone = await open_table(casino, new_page, code, host, locale=GERMAN)
    await expect(tv.locator(".lobby li")).to_have_count(30)
    await expect(tv.locator(".lobby li[data-colour] .avatar + [translate=no]")).to_have_count(30)
    faults = await look(tv, "contest-lobby-30-tv", TVS[::-1])
    await expect(tv.locator(".lobby li").last).to_be_in_viewport(ratio=1)

    await ann.do("start_contest")
    await asyncio.gather(
        ann.bet(50_000), *(each.bet(100_000 // n**2 // 100 * 100) for n, each in enumerate(others, 1))
    )
    await expect(tv.locator(".biggest-bets .staked")).to_have_text(["1.000 $", "500 $", "250 $"])
    faults += await look(tv, "contest-dealt-tv", TVS[:1]) + await look(phone, "contest-dealt", IN_HAND)
    await phone.evaluate(HOLD_MOMENTS)
    await asyncio.gather(*(each.move("stand") for each in (ann, *others)))
    await expect(phone.locator("#round-news")).to_be_visible()
    await expect(scoreboard(phone)).to_have_text("Runde 1 von 15 2. von 30 500 $ zurück")
    await expect(tv.locator(".places-board li").nth(1)).to_have_text("2Ann5.500 $")
    faults += await look(tv, "contest-result-tv", TVS[:1]) + await serious_axe_findings(tv, "TV")
    faults += await look(phone, "contest-result", IN_HAND)
    expect_none(faults)


async def test_a_queuer_joins_late_with_only_a_name_is_topped_up_and_plays_to_the_end(casino, new_page):
    host = await casino.person("Ann")
    terms = {"rounds": 2, "chips": 3000, "levels": FLAT}
    code = await casino.table(host, cards="T 9 7 9  " * 2, contest=terms, result=0)
    await (ann := await casino.join(code, host)).do("sit")
    others = [await casino.sit(code, name) for name in NAMES[1:7]]
    await ann.do("start_contest")
    page = await open_table(casino, new_page, code)
    await page.get_by_label("Your name").fill("Zed")
    await expect(page.get_by_label("Buy-in", exact=True)).to_be_hidden()
    await tap(page, "Queue for a seat")
    await ann.until(lambda: ann.state["queue"])
    for guest in others:
        await guest.do("leave")
    await expect(page.locator("#my-stack")).to_have_text("$30")
    # Only now, as an empty table would retire the stacked shoe.
    await ann.do("leave")

    await tap(page, MAX)
    await tap(page, "Deal")
    await tap(page, "Stand")
    await expect(page.locator("#toast")).to_have_text("You get $10, so that you can make the smallest bet.")
    await tap(page, "Rebet")
    await tap(page, "Deal")
    await tap(page, "Stand")
    await expect(page.locator(".result-verdict")).to_have_text(re.compile(r"Zed. finishes at \$0"))
