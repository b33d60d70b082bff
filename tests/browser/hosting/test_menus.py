"""Few choices are in view, and all the others are still within reach."""

import re

from playwright.async_api import expect

from tests.club.asking import days_from_now
from tests.club.first_night import after_a_first_night
from tests.support.browser.pages import LAPTOP, TV, address, button, catch_up, open_table, scan, tap
from tests.support.endings import FLAT
from tests.support.playing import hosted, stand_through, watch_code

CONTROLS = "dialog[open] :is(button, a, input, select, summary):visible"
OTHER_RULES = """Seconds on the result, Smallest buy-in, Largest buy-in, Decks, Shuffle below, Blackjack pays,
Double on, Most hands by splitting, Double after a split, Split aces again, Hit split aces, Surrender,
Insurance, takes a hole card, hits soft 17, hit on 21"""
# What is tapped, and what is then in view, for the owner of a cash table with a guest.
WITHIN_REACH = {
    "Menu": "Sit out, Leave table, Your bankroll is",
    "Menu > Add chips": "More chips",
    "Menu > History": "Download",
    "Menu > Standings > Ledger": "Download",
    "Menu > Rules": "How to play, Blackjack pays",
    "Menu > Settings": "Rename, Language, Sound, Stand on 21 for me, Keyboard shortcuts",
    "Menu > Settings > My colour and emoji": "Use these",
    "Menu > Settings > My bankroll": "Opening balance",
    "Menu > Settings > Devices and account": """Move to another device, Sign out other devices,
        Make a recovery code, Sign in with a recovery code, Delete me""",
    "Menu > Host > More options": """Pause the game, Lock, List on the home page, Allow hints, Add a bot,
        End the night, Next night, Replace invite, Close table""",
    "Menu > Host > Hold a contest": "Rounds, Starting chips, hints, to a party, Open the lobby",
    "Menu > Host > People > Bob": "Mute, Hide name, Remove, Ban, Make host",
    "Menu > Host > Rules and timers": """Table name, Preset, Way of playing, Smallest bet, Largest bet,
        Seconds to bet, Seconds a turn, Side bets""",
    "Menu > Host > Rules and timers > Advanced": OTHER_RULES,
    "Invite": "Link to play, TV view, Copy the link to watch, I am streaming",
}


def in_sheet(page, words):
    return page.locator("dialog[open]").get_by_text(words).filter(visible=True)


async def follow(page, path):
    """Open a sheet afresh, by tapping only what is in view."""
    await page.keyboard.press("Escape")
    first, *others = path.split(" > ")
    await button(page, first).click()
    for words in others:
        await page.locator(CONTROLS).filter(has_text=re.compile(f"^{words}")).click()


async def pasted(page):
    field = page.get_by_label("Bet in dollars")
    await page.keyboard.press("Escape")
    await field.fill("")
    await field.press("ControlOrMeta+v")
    text = await field.input_value()
    await field.fill("")
    return text


async def test_all_that_the_sheets_offer_is_within_reach(casino, new_page):
    code, ann = await hosted(casino)
    await casino.sit(code, "Bob")
    page = await open_table(casino, new_page, code, ann.person)
    for path, offered in WITHIN_REACH.items():
        await follow(page, path)
        each = "".join(f"(?=.*{words})" for words in re.split(r",\s+", offered))
        sheet = expect(page.get_by_role("dialog"), path)
        await sheet.to_contain_text(re.compile(f"^{each}", re.DOTALL), use_inner_text=True)


async def test_a_guests_menu_has_at_most_nine_controls_and_the_hosts_one_more(casino, new_page):
    club, ann, zoe, _ = await after_a_first_night(casino)
    code, night = club.code, {"local_time": days_from_now(3), "time_zone": "UTC"}
    await casino.request("POST", f"/api/tables/{code}/next-night", ann.person, json=night)
    guest, host = [await open_table(casino, new_page, code, each.person, size=LAPTOP) for each in (zoe, ann)]
    zoe = await casino.join(code, zoe.person)

    async def counted(page, last):
        await follow(page, "Menu")
        for words in ("Next night", last):
            await expect(in_sheet(page, words)).to_be_visible()
        return await page.locator(CONTROLS).count()

    counts = {"podium": await counted(guest, "Settings")}
    await ann.do("open_contest", levels=FLAT)
    if not zoe.seat:
        await zoe.do("sit")
    await ann.do("start_contest")
    await expect(guest.locator("#scoreboard")).to_be_visible()
    counts["contest"] = await counted(guest, "Leave table")
    await ann.do("close_contest")
    counts["cash"] = await counted(guest, "Add chips")
    assert await counted(host, "Host") <= 10
    await zoe.do("leave")
    await expect(guest.locator("#joining")).to_be_visible()
    counts["watching"] = await counted(guest, "Settings")
    assert max(counts.values()) <= 9, counts
    await follow(guest, "Menu > Standings > Regulars")
    await expect(in_sheet(guest, "Zoé")).to_be_visible()


async def test_a_watcher_with_no_name_has_language_and_sound(casino, new_page):
    page = await open_table(casino, new_page, await watch_code(casino, await casino.table()))
    await follow(page, "Menu > Settings")
    await expect(page.locator(CONTROLS)).to_have_count(4)
    await page.get_by_label("Sound").uncheck()
    await page.get_by_label("Language").select_option("de")
    await expect(button(page, "Menü")).to_be_visible()
    await follow(page, "Menü > Einstellungen")
    await expect(page.get_by_label("Ton", exact=True)).not_to_be_checked()


async def test_the_host_sees_a_handful_of_controls_that_suit_the_moment(casino, new_page):
    code, ann = await hosted(casino, cards="T T 9 8", result=0)
    page = await open_table(casino, new_page, code, ann.person)

    async def sees(*words):
        await expect(page.locator("#host-now > :visible")).to_contain_text(words)
        await expect(page.locator("#host-now > :visible")).to_have_count(len(words))
        assert await page.locator(CONTROLS).count() <= 7

    await follow(page, "Menu > Host")
    await sees("Rules and timers", "Add a bot", "Hold a contest")
    bob = await casino.sit(code, "Bob")
    await expect(in_sheet(page, "People")).to_be_visible()
    await follow(page, "Menu > Host")
    await sees("Pause the game", "Rules and timers", "Hold a contest", "End the night")
    await ann.do("open_contest", rounds=1, levels=FLAT)
    await sees("Lock", "Rules and timers", "Back to cash")
    await ann.do("start_contest")
    await sees("Pause the game", "Lock", "Stop the contest")
    await bob.do("leave")
    await stand_through(ann, 1)
    await expect(page.locator(".podium-steps")).to_be_visible()
    await follow(page, "Menu > Host")
    await sees("Rules and timers", "Hold a contest", "Back to cash", "Next night")


async def test_advanced_opens_at_a_wrong_field_and_the_audiences_timer_comes_with_the_audience(
    casino, new_page
):
    code, ann = await hosted(casino)
    page = await open_table(casino, new_page, code, ann.person)
    await follow(page, "Menu > Host > Rules and timers")
    assert await page.locator(CONTROLS).count() <= 11
    decks, advanced = page.get_by_label("Decks", exact=True), page.get_by_text("Advanced", exact=True)
    await advanced.click()
    # The first is refused by the page, and the second by the server.
    for typed in ("many", "9"):
        await decks.fill(typed)
        await advanced.click()
        await expect(decks).to_be_hidden()
        await tap(page, "Apply from the next round")
        await expect(decks).to_be_focused()
        await expect(decks).to_be_in_viewport()

    await expect(page.locator("#set-audience")).to_be_hidden()
    await ann.do("add_audience")
    await catch_up(page, ann)
    await follow(page, "Menu > Host > Rules and timers")
    await page.locator("#set-audience").fill("12")
    await tap(page, "Apply from the next round")
    await ann.until(lambda: (ann.state["next_timers"] or ann.state["timers"])["audience"] == 12)


async def test_one_switch_hides_the_invite_on_a_streamers_screens_and_each_link_can_be_sent(casino, new_page):
    code, ann = await hosted(casino)
    watch = await watch_code(casino, code)
    invite_link, watch_link = (address(casino.servers[0], f"t/{each}") for each in (code, watch))
    page = await open_table(casino, new_page, code, ann.person)
    tv = await open_table(casino, new_page, code, ann.person, on=1, view="?tv", size=TV)
    await expect(tv.get_by_text(code)).to_be_visible()
    await follow(page, "Invite > Copy the link to watch")
    await expect(page.locator(CONTROLS)).to_have_count(7)
    assert await pasted(page) == watch_link

    await follow(page, "Invite")
    await page.get_by_label("I am streaming").check()
    await expect(page.get_by_role("textbox", name="Link to watch")).to_have_value(watch_link)
    await expect(page.get_by_role("link", name="TV view")).to_have_attribute("href", f"{watch_link}?tv")
    assert await scan(page.get_by_role("dialog")) == watch_link
    await button(page, "Copy the invite unseen").click()
    await expect(tv).to_have_url(address(casino.servers[1], f"t/{watch}?tv"))
    await expect(tv.get_by_text(code)).to_be_hidden()
    assert code not in page.url + await page.locator("body").inner_html()
    assert await pasted(page) == invite_link

    await follow(page, "Invite")
    await page.get_by_label("I am streaming").uncheck()
    await expect(page.get_by_role("textbox", name="Link to play")).to_have_value(invite_link)
    await expect(tv.get_by_text(code)).to_be_visible()
