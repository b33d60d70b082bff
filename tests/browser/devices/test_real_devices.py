"""What would otherwise show only on a real phone, in a chat app or with a screen reader."""

import re

from playwright.async_api import expect

from tests.api.pages.test_link_previews import Head, expect_picture
from tests.support.browser.chromium import find_chromium
from tests.support.browser.pages import address, button, expect_cards, open_table, sit_down, tap
from tests.support.browser.sleeping_phone import sleeping_phone
from tests.support.clients import eventually
from tests.support.endings import WON, finish_contest, party_of

CHAT_APPS = ["WhatsApp/2.24.20 A", "facebookexternalhit/1.1 Facebot Twitterbot/1.0", "TelegramBot"]

# A device opens its sheet only during a tap. This one's user closes it without sharing.
SHARE_SHEET = """
  window.shared = [];
  navigator.share = async (given) => {
    shared.push({ ...given, duringTap: window.event?.type === "click" });
    throw new DOMException("Share canceled", "AbortError");
  };
"""
NEEDS_A_NAME = {"button", "link", "textbox", "combobox", "checkbox", "radio", "image", "heading", "dialog"}


def without_marks(text):
    return re.sub("[\u2068\u2069]", "", text)


async def test_a_frozen_page_wakes_to_the_round_that_is_on_and_plays_it(casino, browser):
    code = await casino.table(cards="T T 9 9 8 9  T 5 7 8 6 T", result=0)
    ann, bob = await casino.sit(code, "Ann"), await casino.sit(code, "Bob")
    site, own_cards = casino.servers[0].url, "document.querySelectorAll('.seat.mine .fan .card')"
    async with sleeping_phone(browser.browser_type, find_chromium()) as phone:
        await phone.send("Network.setCookie", name="holecard", value=ann.person.token, url=site)
        await phone.send("Page.navigate", url=f"{site}/t/{code}")
        for player in (ann, bob):
            await player.bet()
        await phone.until(f"{own_cards}.length === 2")

        await phone.sleep()
        for player in (ann, bob):
            await player.move("stand")
        for player in (ann, bob):
            await player.phase("betting", round=2)
            await player.bet(2000)
        assert await phone.until(f"{own_cards}[1].dataset.rank") == "9"

        page = await phone.wake()
        await expect_cards(page.locator(".seat.mine"), re.compile("10 of"), re.compile("8 of"))
        await expect(page.locator("#my-stack")).to_have_text("$490")
        await tap(page, "Stand")
        await bob.move("stand")
        await expect(page.locator("#my-stack")).to_have_text("$530")


async def test_a_result_looks_the_same_in_a_chat_app_and_on_the_share_sheet_as_on_its_page(casino, new_page):
    code, players = await party_of(casino, ["Sam", "sam\u200d", "نور"], WON, table_name="ليلة 7!")
    result = await finish_contest(players, (3000, 3000, 1000))
    page = await new_page()
    await page.add_init_script(SHARE_SHEET)
    await page.goto(link := address(casino.servers[0], f"r/{result}"))
    await expect(page.get_by_role("heading", level=2)).to_contain_text("share first place")
    verdict = without_marks(await page.get_by_role("heading", level=2).text_content())
    first, second = re.fullmatch(r"(.+ #\d+) and (.+ #\d+) share first place", verdict).groups()
    places = [f"1st {first} $5,030", f"1st {second} $5,030", "3rd \u2068نور\u2069 $5,010"]

    async def fetched(path, app):
        response = await casino.request("GET", path, headers={"User-Agent": app, "Accept": "*/*"})
        assert (response.status_code, "set-cookie" in response.headers) == (200, False)
        await expect_picture(casino, (tags := Head(response).tags)["og:image"], headers={"User-Agent": app})
        return tags["og:title"], tags["og:description"]

    for app in CHAT_APPS:
        facts = "Blackjack at \u2068ليلة 7!\u2069: 1 round, 3 players."
        assert await fetched(f"/r/{result}", app) == (verdict, f"{facts} {' · '.join(places)}")
        assert (await fetched(f"/t/{code}", app))[0] == "Join \u2068ليلة 7!\u2069"

    await button(page, "Share").click()
    [given] = await page.evaluate("shared")
    lines = given["text"].splitlines()
    assert (given["url"], given["duringTap"], without_marks(lines[0])) == (link, True, f"🏆 {verdict}")
    assert (lines[1], lines[4]) == ("Blackjack at \u2068ليلة 7!\u2069, 1 round", places[2])
    await expect(page.get_by_role("status")).to_be_empty()


async def expect_heard(page, **wanted):
    """The browser's own accessibility tree has these names, by role, and no control without a name."""
    reader = await page.context.new_cdp_session(page)

    async def tree_with_them():
        tree = await reader.send("Accessibility.getFullAXTree")
        nodes = {
            (node["role"]["value"], without_marks(node.get("name", {}).get("value", "")).strip())
            for node in tree["nodes"]
            if not node["ignored"]
        }
        return all((role, name) in nodes for role, names in wanted.items() for name in names) and nodes

    nodes = await eventually(tree_with_them, f"a screen reader to get {wanted}")
    assert {role for role, name in nodes if not name} & NEEDS_A_NAME == set()


async def test_a_screen_reader_gets_a_name_and_a_role_for_all_that_play_needs(casino, new_page):
    page = await new_page()
    await page.goto(address(casino.servers[0]))
    await expect_heard(
        page,
        textbox=["Table code", "Your name"],
        link=["Practise"],
        button=["Game night", "Casual table", "Join", "Settings"],
    )

    code = await casino.table(cards="8S KD 8H 7C")
    page = await open_table(casino, new_page, code)
    await sit_down(page, "Ann")
    await button(page, "$25").click()
    await expect_heard(
        page,
        region=["Dealer", "Seat 1", "Your controls"],
        log=["What happens at the table"],
        textbox=["Bet in dollars"],
        button=["$25", "Clear", "Deal", "Menu"],
    )
    await tap(page, "Deal")
    await expect_heard(
        page,
        image=["8 of spades", "8 of hearts", "king of diamonds", "face-down card"],
        button=["Hit", "Stand", "Double", "Split", "Surrender", "Hint"],
        StaticText=["Your turn, with 16 against king of diamonds: hit, stand, double, split, surrender."],
    )

    code, [ann, bob] = await party_of(casino, ["Ann", "Bob"], "TS 9D 7H 9C")
    await ann.do("open_contest", rounds=3)
    page = await open_table(casino, new_page, code, ann.person)
    await expect_heard(page, region=["Lobby"], heading=["2 are in"], button=["Only host", "Start"])
    await tap(page, "Start")
    await expect_heard(page, region=["Your hand", "The room"], textbox=["Bet in dollars"], button=["Bet"])
    for player in (ann, bob):
        await player.until(lambda: player.state["contest"]["status"] == "running")
        await player.bet(10_000)
    await expect_heard(
        page,
        image=["10 of spades", "7 of hearts", "9 of diamonds", "face-down card"],
        button=["Hit", "Stand"],
    )
