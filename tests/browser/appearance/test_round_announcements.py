"""Nothing is told ahead of its card, and a result gets its headline and moment, then makes way."""

import asyncio
import re
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.appearance.test_animation_and_access import LISTEN
from tests.support.browser.accessibility import serious_axe_findings
from tests.support.browser.pages import LAPTOP, PHONE, button, from_menu, open_table, tap
from tests.support.browser.screens import SIDEWAYS, SMALLEST_PHONE, Screen, expect_none, look
from tests.support.browser.timers import HOLD_MOMENTS
from tests.support.clients import eventually
from tests.support.endings import FLAT

EARLY_NEWS = Path(__file__).with_name("early_news.js").read_text()
SMALL_TV = (1280, 720)
LOG = "[role=log]"
FANFARE = "^1568$"


async def watch(page, news):
    """`news` has, for each card, the selectors and patterns that must wait for it."""
    await page.evaluate(f"() => {{ {LISTEN} }}")
    await page.evaluate(EARLY_NEWS, [(*piece, card) for card, pieces in news.items() for piece in pieces])


async def expect_all_in_time(page):
    # What is still untold is named below.
    with suppress(AssertionError):
        await eventually(lambda: page.evaluate("!Object.values(verdicts).includes('never told')"))
    verdicts = await page.evaluate("verdicts")
    expect_none([f"{news}: {verdict}" for news, verdict in verdicts.items() if verdict != "in time"])
    assert await page.evaluate("flown.size"), "no card flew, so none could be told early"


def words(text):
    """Names are set between marks that isolate them."""
    return re.compile("[\u2068\u2069]?".join(map(re.escape, text)))


async def test_at_seven_seats_nothing_is_told_ahead_of_its_card_and_a_win_says_win_first(casino, new_page):
    rules = {"preset": "strip", "side_bets": True}
    code = await casino.table(cards="AS TH 9C 6S  KS 9D 7H TC  JH QD", rules=rules)
    ann, bob, cy = [await casino.sit(code, name) for name in ("Ann", "Bob", "Cy")]
    phone = await open_table(casino, new_page, code, ann.person, animated=True)
    tv = await open_table(casino, new_page, code, view="?tv", size=SMALL_TV, animated=True)
    on_the_felt = {
        "king of spades": [
            (".seat .total", "21"),
            (".seat .outcome, .natural", "Blackjack"),
            (".side-stakes", r"\+\$"),
            ("#side-win", "flush"),
        ],
        "jack of hearts": [(".seat .total", "26"), (".seat .outcome", "Bust")],
        "queen of diamonds": [
            ("#dealer .total", "26"),
            ("#dealer .outcome", "[Bb]ust"),
            (".seat .outcome", "Win"),
            (".seat .stack", "525"),
            ("#round-news", "Blackjack!"),
            (LOG, "queen of diamonds"),
        ],
    }
    await watch(tv, on_the_felt)
    own = [("#status", "You win"), ("#my-stack", "535"), ("sound", FANFARE), (LOG, "Win")]
    await watch(phone, on_the_felt | {"queen of diamonds": on_the_felt["queen of diamonds"] + own})
    await button(phone, "$10").click()
    await phone.evaluate(HOLD_MOMENTS)
    await ann.do("bet", round=1, amount=1000, side={"poker": 400})
    await asyncio.gather(bob.bet(2500), cy.bet())
    for page in (phone, tv):
        await expect(page.locator("#status")).to_have_text(words("Waiting for Bob"))
    await expect(tv.locator(".chance:not(:empty)")).to_have_count(1)
    await bob.move("stand")
    await cy.move("hit")
    await asyncio.gather(expect_all_in_time(phone), expect_all_in_time(tv))

    await expect(tv.locator("#round-news")).to_have_text(words("Blackjack! Ann wins $35, and Bob $25"))
    await expect(tv.locator("#round-news bdi[translate=no]")).to_have_count(2)
    await expect(tv.locator(".seat .outcome")).to_have_text(["Win", "Win", "Bust"])
    await expect(tv.locator(".seat .reason")).to_have_text(["Blackjack", "Dealer bust", ""])
    await expect(phone.locator("#status")).to_have_text("You win $35 · Blackjack")
    await expect(phone.locator("#round-news.celebration")).to_have_text("Blackjack! You win $35")
    faults = await look(phone, "moment", [SMALLEST_PHONE, SIDEWAYS, Screen(*LAPTOP), Screen(*PHONE)])
    faults += await look(tv, "headline", [Screen(*SMALL_TV)])
    expect_none(faults + await serious_axe_findings(phone, "moment") + await serious_axe_findings(tv, "TV"))
    await phone.evaluate("endMoments()")
    await expect(phone.locator("#round-news")).to_be_hidden()

    await from_menu(phone, "History")
    await phone.locator("#rounds button").click()
    await phone.locator("#step-to-end").click()
    await expect(phone.locator("#round-seats .verdict").nth(1)).to_have_text("19WinDealer bust+$25")


async def test_at_seven_seats_with_the_largest_bets_names_are_whole_and_the_plaque_covers_no_seat(
    casino, new_page
):
    code = await casino.table(rules={"preset": "strip"}, cards="T 9 A 8 T 5 T  6   9 9 K T 8 6 7  T  K")
    names = ["Wilhelmina", "Priya", "Wolfgang", "Maximiliana Wolfensteinn", "Kenji", "Walter", "Sofia"]
    players = [await casino.sit(code, name, buy_in=1_000_000) for name in names]
    phone = await open_table(casino, new_page, code, players[2].person)
    tv = await open_table(casino, new_page, code, view="?tv", size=SMALL_TV)
    for page in (phone, tv):
        await page.evaluate(HOLD_MOMENTS)
    await asyncio.gather(*(each.bet(100_000) for each in players))
    await asyncio.gather(*(each.move("stand") for each in players if each is not players[2]))
    for page in (phone, tv):
        await expect(page.locator("#round-news")).to_be_visible()
    faults = await look(phone, "seven", [SMALLEST_PHONE, SIDEWAYS, Screen(960, 540), Screen(360, 640)])
    faults += await look(tv, "seven-tv", [Screen(800, 600), Screen(2560, 1080), Screen(*SMALL_TV)])
    expect_none(faults)
    for selector, style, fault in [
        ("#round-news", "bottom: 60%", "round-news covers who"),
        ("#seats .seat:first-child .who", "flex-wrap: nowrap", "is cut short for a figure"),
    ]:
        await phone.locator(selector).evaluate("(node, style) => (node.style.cssText = style)", style)
        assert fault in "".join(await look(phone, "planted", [Screen(360, 640)]))


@pytest.mark.parametrize("contest", [None, {"levels": FLAT}], ids=["for cash", "in a contest"])
async def test_at_a_party_groups_and_places_wait_for_the_cards(casino, new_page, contest):
    host = await casino.person("Ann")
    code = await casino.table(host, rules={"preset": "party"}, contest=contest, cards="TS 6H 4D KC  JH QD")
    await (ann := await casino.join(code, host)).do("sit", buy_in=100_000)
    bo = await casino.sit(code, "Bo")
    if contest is not None:
        await ann.do("start_contest")
    phone = await open_table(casino, new_page, code, host, animated=True)
    tv = await open_table(casino, new_page, code, view="?tv", size=SMALL_TV, animated=True)
    await expect(tv.locator(".guest .avatar[data-emoji]:visible")).to_have_count(2)
    ending = [(".room-news", "won"), (LOG, "won"), ("#dealer .total", "26")]
    in_the_room = [(".group .outcome", "Win"), (".guest .amount", r"\+\$750"), (".places-board", "750")]
    in_hand = [(".own-word", "You won"), (".own-place, #scoreboard", "1st"), ("#round-news", "You win")]
    await watch(phone, {"4 of diamonds": [(".own-hand .total", "14")], "queen of diamonds": ending + in_hand})
    await watch(
        tv,
        {
            "4 of diamonds": [(".group .total", "14"), (".headline", "14 against")],
            "jack of hearts": [(".group .total", "24"), (".group .outcome", "Bust")],
            "queen of diamonds": ending + in_the_room,
        },
    )
    await asyncio.gather(ann.bet(75_000), bo.bet())
    await expect(tv.locator(".headline")).to_contain_text("Who dares?")
    await asyncio.gather(ann.move("stand"), bo.move("hit"))
    await asyncio.gather(expect_all_in_time(phone), expect_all_in_time(tv))
    await expect(tv.locator(".plaque.celebration")).to_have_text(
        words("The dealer busts with 26! Ann wins $750")
    )
    await expect(phone.locator(".own-hand .verdict")).to_have_text("14WinDealer bust+$750")


async def test_a_result_is_marked_as_past_once_bets_open_and_a_still_screen_stays_still(casino, new_page):
    code = await casino.table(rules={"preset": "party"}, cards="TS 6H 4D KC  QD", result=0)
    ann, bo = await casino.sit(code, "Ann", buy_in=100_000), await casino.sit(code, "Bo")
    phone = await open_table(casino, new_page, code, ann.person)
    tv = await open_table(casino, new_page, code, view="?tv", size=SMALL_TV)
    for page in (phone, tv):
        await page.evaluate(HOLD_MOMENTS)
    await asyncio.gather(ann.bet(75_000), bo.bet())
    await asyncio.gather(ann.move("stand"), bo.move("stand"))

    await expect(phone.locator(".own-word")).to_have_text("Previous round: you won $750")
    await expect(phone.locator(".own-hand .verdict")).to_be_hidden()
    await expect(phone.locator("#status")).to_contain_text("Place your bet")
    await expect(tv.locator(".plaque:visible .plaque-tab")).to_have_text("Previous round")
    # On a phone it would lie over the bet.
    await expect(phone.locator("#round-news")).to_be_hidden()
    for page in (phone, tv):
        assert await page.evaluate("document.getAnimations().length") == 0
    expect_none(await serious_axe_findings(phone, "phone") + await serious_axe_findings(tv, "TV"))

    await tap(phone, "$10")
    await tap(phone, "Bet $10")
    await expect(phone.locator(".own-word")).to_be_empty()
    await expect(phone.locator(".own-hand .card")).to_have_count(0)
    await tv.evaluate("endMoments()")
    await expect(tv.locator(".guest .amount")).to_have_text(["$10", ""])
    await expect(tv.locator(".plaque:visible")).to_have_count(0)
