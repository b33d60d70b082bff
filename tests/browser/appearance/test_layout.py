"""A crowded table fits every screen in the longest language, and passes axe-core.

HOLECARD_SCREENSHOTS=FOLDER keeps what was seen.
"""

import re

import pytest
from playwright.async_api import expect

from tests.support.browser.accessibility import AXE, looked_at, serious_axe_findings
from tests.support.browser.german import GERMAN, german, press
from tests.support.browser.pages import LAPTOP, PHONE, TV, address, button, from_menu, open_table, unfold
from tests.support.browser.screens import (
    LARGE_FONT,
    SIDEWAYS,
    SMALLEST_PHONE,
    TIGHT,
    USUAL,
    WIDE,
    ZOOMED_200,
    Screen,
    expect_none,
    in_a_wide_font,
    look,
)
from tests.support.browser.timers import HOLD_MOMENTS

NAMES = ["Maximiliana Wolfensteinn", "Bo", "李小龙", "Ann", "Sam", "محمد عبد الرحمن", "Sam"]
# Seats 1 and 3 split four ways, seat 2 takes nine cards, and seat 4 has a blackjack.
CARDS = "T 9 2 8 A 5 T  A   6 9 2 8 K 6 6  5   9 9 T 9 7 2   A A 2 2 A 3 3   8 8 3 T 2 9 T 7   9  K  T 2"
LONG_TOAST = "The host has removed you. Your chips go back to your bankroll."
LOST_25 = re.compile(r"−\$?25")
IN_A_WIDE_FONT = in_a_wide_font(SMALLEST_PHONE, SIDEWAYS, ZOOMED_200, WIDE[1])
EVERY_SCREEN = [*TIGHT, *USUAL, WIDE[0], *IN_A_WIDE_FONT]
# Of the screens that share an arrangement, the one with the least room.
TIGHTEST = [LARGE_FONT, WIDE[0], *IN_A_WIDE_FONT]


@pytest.mark.longest
async def test_a_full_table_with_splits_and_nine_cards_fits_and_passes_axe_in_every_phase(casino, new_page):
    person = await casino.person(NAMES[3])
    code = await casino.table(person, cards=CARDS, rules={"preset": "strip"}, result=6)
    players = []
    for number, name in enumerate(NAMES):
        players.append(await casino.join(code, person if number == 3 else await casino.person(name)))
        await players[-1].do("sit", buy_in=250_000)
    pages = {
        "player": await open_table(casino, new_page, code, person, has_touch=True, locale=GERMAN),
        "watcher": await open_table(casino, new_page, code, locale=GERMAN),
        "tv": await open_table(casino, new_page, code, view="?tv", size=TV, locale=GERMAN),
    }
    await pages["tv"].evaluate(HOLD_MOMENTS)
    faults = []

    async def seen(moment, number, text, **screens):
        for who, sizes in screens.items():
            page = pages[who]
            await expect(page.locator("#seats .seat").nth(number)).to_contain_text(text)
            if moment in ("insurance", "playing"):
                await expect(page.locator(".best" if who == "player" else "#dealer-chance")).to_be_visible()
            faults.extend(await looked_at(page, f"{moment}-{who}", sizes))

    async def play(number, moves):
        for move in moves.split():
            await players[number].move(move)

    for number, amount in [(0, 100_000), (1, 2500), (2, 1000), (4, 1500)]:
        await players[number].bet(amount)
    await pages["player"].locator('#chips [data-dollars="25"]').click()
    await seen(
        "betting", 4, "15", player=TIGHTEST, watcher=[SMALLEST_PHONE, ZOOMED_200, WIDE[1]], tv=WIDE[:1]
    )
    for number in (3, 5, 6):
        await players[number].bet(2500)
    await pages["player"].locator("#hint").click()
    await seen("insurance", 6, "16", player=TIGHTEST)
    for number in range(7):
        await play(number, "insure" if number == 0 else "decline")
    await play(0, "surrender")
    await play(1, "split split split stand stand stand stand")
    await play(2, "hit " * 7 + "stand")
    await play(3, "split split split double hit stand")
    # With the most cards on the felt, every screen is tried.
    await seen(
        "playing", 3, "19", player=EVERY_SCREEN, watcher=[SMALLEST_PHONE, ZOOMED_200, *USUAL[2:4]], tv=WIDE
    )
    await play(3, "stand stand")
    await play(5, "double")
    await play(6, "hit")
    await seen("result", 6, LOST_25, player=TIGHTEST, tv=WIDE[::2])
    await expect(pages["player"].locator("#rebet")).to_be_visible()
    await seen("next", 6, LOST_25, player=TIGHTEST, watcher=[SMALLEST_PHONE], tv=WIDE[:1])
    for sheet, rows in [
        ("history", "#rounds li"),
        ("ledger", "#ledger-table tbody"),
        ("standings", "#recap li"),
    ]:
        for opener in ("menu", *["standings"] * (sheet == "ledger"), sheet):
            await pages["player"].locator(f"#open-{opener}").click()
        await expect(pages["player"].locator(rows).first).to_be_visible()
        faults.extend(
            await look(
                pages["player"], f"{sheet}-sheet", [SMALLEST_PHONE, *in_a_wide_font(ZOOMED_200, USUAL[0])]
            )
        )
        await pages["player"].keyboard.press("Escape")
    expect_none(faults)


@pytest.mark.longest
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
    page, faults = await open_table(casino, new_page, code, host, locale=GERMAN), []

    async def inspect(name, shown):
        await expect(shown).to_be_visible()
        # The sheets share one frame, so only those with the widest or tallest contents meet every screen.
        others = [LARGE_FONT, SIDEWAYS, Screen(844, 390), Screen(*LAPTOP), Screen(360, 640)]
        screens = [
            ZOOMED_200,
            *others * (name in ("chat", "invite", "chart", "settings", "home")),
            SMALLEST_PHONE,
        ]
        faults.extend(await look(page, name, screens) + await serious_axe_findings(page, name))
        await page.keyboard.press("Escape")

    await press(page, "page.bar.chat")
    await inspect("chat", page.get_by_text("Same again"))
    await press(page, "page.bar.invite")
    await inspect("invite", page.get_by_role("img", name=german("qr.label")))
    await press(page, "page.bar.strategy")
    await inspect("chart", page.get_by_role("row", name="A,A"))
    for name, buttons, text in [
        ("menu", [], german("page.menu.in_account")),
        ("rules", ["page.rules.title"], german("rule.surrender")),
        ("standings", ["page.standings.title"], german("recap.house_down")),
        ("review", ["page.standings.title", "page.standings.review"], german("review.did_stand")),
        ("ledger", ["page.standings.title", "page.ledger.title"], "Runde 1"),
        ("history", ["page.history.title"], "+15"),
        ("statement", ["account.title", "statement.title"], german("statement.opening")),
        ("host", ["page.host.title"], german("bot_tag")),
        ("settings", ["page.host.title", "page.settings.title"], german("house_edge.figure")),
        ("account", ["account.title", "account.make_code", "account.move"], german("account.scan")),
    ]:
        for key in ("page.bar.menu", *buttons):
            await press(page, key)
            await unfold(page)
        await inspect(name, page.locator("dialog[open]").get_by_text(text))
    await press(page, "fairness.mark_waiting")
    await inspect("fairness", page.get_by_text(german("fairness.in_use")))
    await page.goto(address(casino.servers[0], f"t/{code}?round=1"))
    await inspect("round", page.get_by_text(german("round.deal")))
    await page.goto(address(casino.servers[0]))
    await inspect("home", page.get_by_text(german("home.my_tables")))
    await page.goto(address(casino.servers[0], "t/ZZZZZZ"))
    await inspect("no-table", page.get_by_text(german("refusal.no_such_table")))
    expect_none(faults)


@pytest.mark.parametrize("own_seat", [0, 6])
async def test_banners_bubbles_and_chat_leave_the_cards_and_buttons_of_a_turn_in_sight(
    casino, new_page, wire_to, own_seat
):
    code = await casino.table(cards="8S TD 8H 6C  3D 8C")
    players = [await casino.sit(code, name) for name in NAMES]
    own, other = players[own_seat], players[3]
    for player in players:
        if player is not own:
            await player.do("away", away=True)
    await own.bet()
    await own.move("split")
    wire = await wire_to(casino.servers[0].port)
    options = {"locale": GERMAN}
    page = await open_table(casino, new_page, code, own.person, through=wire, **options)
    await expect(page.locator("#status")).to_have_text(german("status.your_turn_on_hand"))
    screens = [*WIDE[:2], *([Screen(*PHONE), *TIGHT] if own_seat == 0 else [])]

    await press(page, "page.bar.chat")
    await other.do("chat", text="Split those again. " * 20)
    faults = await look(page, f"turn-{own_seat}-chat", screens)
    await page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    await expect(page.locator(".with-side-column")).to_have_count(0)
    await press(page, "page.chat.close")
    wire.die()
    wire.cut()
    await expect(page.locator("#link-status")).to_have_text(german("link.reconnecting"))
    # Written in, since a real one goes before every screen has been seen.
    await page.locator("#toast").evaluate("(toast, text) => (toast.textContent = text)", LONG_TOAST)
    expect_none(
        faults
        + await look(
            page, f"turn-{own_seat}-banners", [each._replace(is_roomy=each in WIDE) for each in screens]
        )
    )


async def test_the_layout_check_notices_what_is_cut_covered_or_off_the_screen(casino, new_page):
    code = await casino.table(cards="8S TD 8H 6C")
    await (ann := await casino.sit(code)).bet()
    page = await open_table(casino, new_page, code, ann.person)
    await expect(button(page, "Stand")).to_be_enabled()
    for selector, style, fault in [
        ("#status", "width: 2em; overflow: hidden; white-space: nowrap", '"Your turn" is cut off'),
        (
            "#chat",
            "display: grid !important; position: fixed; top: 0; height: 50vh; width: 100%",
            "chat covers card",
        ),
        (".mine .name", "width: 1em; white-space: normal", '"Ann" is broken across lines'),
        ("#open-menu", "left: 60px", "open-menu is off the screen"),
    ]:
        await page.locator(selector).evaluate("(node, style) => (node.style.cssText = style)", style)
        assert fault in "".join(await look(page, "planted", [SMALLEST_PHONE]))
    await page.evaluate("document.body.append(document.createElement('button'))")
    assert not AXE.exists() or "button-name" in "".join(await serious_axe_findings(page, "planted"))


async def test_the_hosts_buttons_stay_in_place_as_the_list_of_people_grows(casino, new_page):
    code = await casino.table(host := await casino.person())
    await from_menu(page := await open_table(casino, new_page, code, host, size=LAPTOP), "Host")
    place = await button(page, "Add a bot").bounding_box()
    await casino.sit(code, "Bob")
    await expect(page.locator("#people")).to_contain_text("Bob")
    assert await button(page, "Add a bot").bounding_box() == place
