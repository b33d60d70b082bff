"""A group that comes back. HOLECARD_SCREENSHOTS=FOLDER keeps what was seen."""

import asyncio
import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.async_api import expect

from tests.club.asking import days_from_now, until_claimable
from tests.club.first_night import after_a_first_night, let_a_week_pass
from tests.support.browser.accessibility import serious_axe_findings
from tests.support.browser.pages import HOST, TV, button, from_menu, open_from_home, open_table, tap
from tests.support.browser.screens import SIDEWAYS, Screen, expect_none, look
from tests.support.clients import Person
from tests.support.endings import WON, party_of, stand_together
from tests.support.playing import watch_code

IN_HAND, ON_TV = [SIDEWAYS, Screen(360, 640)], [Screen(*TV)]
OF_THE_CLUB = re.compile("Been here|Defending|Next night|Regulars|Season 1|I’m in")


def worded(text):
    """A name in a sentence stands between invisible marks."""
    return re.compile(text.replace("<", "\u2068").replace(">", "\u2069"))


async def person_of(casino, page):
    [cookie] = await page.context.cookies(page.url)
    player = (await casino.get("/api/me", Person("", "", cookie["value"])))["player"]
    return Person(player["id"], player["name"], cookie["value"])


async def seen(page, name):
    return await look(page, name, IN_HAND) + await serious_axe_findings(page, name)


@pytest.mark.longest
async def test_a_group_comes_back_a_week_later_at_another_address(own_casino, new_page):
    casino = await own_casino(1, "--no-rate-limits")
    [server] = casino.servers
    old, new = (f"http://{host}:{server.port}/" for host in ("127.0.0.1", HOST))

    async def visit(link, **options):
        page = await new_page(**options)
        page.fetched = []
        page.on("request", lambda request: page.fetched.append(request.url))
        await page.goto(link)
        return page

    # The first night shows none of it, and its podium offers a recovery code.
    code, (ann, zoe, cy) = await party_of(casino, ["Ann", "Zoé", "Cy"])
    owner = await new_page(timezone_id="Europe/Berlin")
    await owner.context.add_cookies([{"name": "holecard", "value": ann.person.token, "url": old}])
    await owner.goto(f"{old}t/{code}")
    tv = await visit(f"{old}t/{code}?tv", size=TV)
    await ann.do("open_contest", rounds=1)
    await ann.do("start_contest")
    await expect(owner.get_by_label("Bet in dollars")).to_be_visible()
    least = ann.state["rules"]["min_bet"]
    await asyncio.gather(ann.bet(least + 100), zoe.bet(least + 200), cy.bet(least))
    await expect(button(owner, "Stand")).to_be_enabled()
    await asyncio.gather(*(each.move("stand") for each in (ann, zoe, cy)))
    await expect(owner.get_by_text("Keep your name and results")).to_be_visible()
    stranger = await visit(f"{old}t/{code}")
    for page in (owner, tv, stranger):
        await expect(page.locator(".result-verdict")).to_have_text(worded("<Zoé> wins"))
        await expect(page.get_by_text(OF_THE_CLUB).filter(visible=True)).to_have_count(0)
    faults = await look(owner, "first-podium", IN_HAND)
    assert [url for url in tv.fetched + stranger.fetched if "club" in url] == []
    await asyncio.gather(tv.close(), stranger.close(), *(each.do("leave") for each in (zoe, cy)))

    # On Monday, the organiser starts another contest from the home page, and sets the night.
    await let_a_week_pass(casino, code)
    await owner.goto(old)
    # Other rules retire the stacked shoe, which the page's notes would show up as cheating.
    await owner.evaluate("localStorage.clear()")
    await expect(owner.get_by_label("Hold it at")).to_have_value(code)
    assert await open_from_home(owner, "Game night") == code
    await expect(owner.locator(".lobby .defender")).to_have_text(worded("Defending the title: <Zoé>"))
    await ann.until(lambda: ann.seat and ann.state["rules"]["boxes"] == 3)
    await ann.do("open_contest", rounds=1)
    await ann.do("configure", rules={"preset": "plain", "turn_order": "party"})
    await from_menu(owner, "Next night")
    await owner.get_by_label("Date and time").fill(days_from_now(-2))
    await tap(owner, "Set the next night")
    await expect(owner.get_by_text("That date and time have passed.")).to_be_visible()
    await owner.get_by_label("Date and time").fill(friday := days_from_now(4))
    await owner.get_by_label("Every week").check()
    await tap(owner, "Set the next night")
    await expect(owner.locator("#night-when")).to_contain_text(re.compile(r"7:30\sPM"))
    await owner.locator("#night-in").click()

    # A friend who has never played says so from Tokyo, with no cookie.
    friend = await visit(f"{old}t/{code}", timezone_id="Asia/Tokyo")
    starts = datetime.fromisoformat(friday).replace(tzinfo=ZoneInfo("Europe/Berlin"))
    there = starts.astimezone(ZoneInfo("Asia/Tokyo"))
    await expect(friend.locator("#next-night-line")).to_contain_text(
        re.compile(rf"1 coming.*{there:%a, %b} {there.day}, {there.hour}:30\sAM")
    )
    faults += await seen(friend, "invite")
    await tap(friend, "I’m in")
    await friend.locator("#night-name").fill("<b>Di</b>")
    faults += await seen(friend, "next-night")
    await friend.locator("#night-name").press("Enter")
    await expect(owner.locator("#night-coming .name")).to_have_text(["Ann", "<b>Di</b>"])
    faults += await seen(owner, "next-night-owner")
    async with friend.expect_download() as calendar:
        await tap(friend, "Add to calendar")
    assert "RRULE:FREQ=WEEKLY" in (await (await calendar.value).path()).read_text()
    await friend.close()
    await owner.goto(old)
    await expect(owner.locator("#my-tables")).to_contain_text(re.compile(r"Friday.*Next night: .*7:30\sPM"))
    await look(owner, "home", IN_HAND[1:])

    # By Friday the server has restarted, and friends reach it by another address.
    await asyncio.to_thread(server.stop)
    casino.stack(code, WON)
    await asyncio.to_thread(server.start)
    await owner.get_by_role("link", name="Friday").click()
    tv = await visit(f"{new}t/{code}?tv", size=TV)
    await expect(tv.locator(".lobby .defender")).to_have_text(worded("Defending the title: <Zoé>"))
    await expect(tv.locator(".season-rows li")).to_have_text(["1Zoé 10 pts", "2Ann 7 pts", "3Cy 5 pts"])
    await expect(tv.get_by_text(re.compile("Next night: .*2 coming"))).to_be_visible()

    await until_claimable(casino, code, zoe.person)
    phone = await visit(f"{new}t/{code}")
    await expect(phone.locator("#been-here .name")).to_have_text(["Cy", "Zoé", "Ann"])
    await phone.locator("#name").fill(" ZOE")
    await expect(phone.locator("#been-here p")).to_have_text("Is that you?")
    await phone.locator("#sit").click()
    await expect(button(phone, "Yes, that’s me")).to_be_visible()
    faults += await seen(phone, "is-that-you")
    await tap(phone, "Yes, that’s me")
    await expect(phone.locator("#claim-number")).to_have_text(re.compile(r"\d{3}"))
    await expect(owner.locator("#waiting-claim b")).to_have_text(
        await phone.locator("#claim-number").inner_text()
    )
    faults += await seen(phone, "waiting") + await seen(owner, "claim")
    await tap(owner, "Allow")
    await expect(phone.locator(".lobby-names .own .name")).to_have_text("Zoé")
    assert (await person_of(casino, phone)).id == zoe.person.id

    # Cy does not wait.
    hasty = await visit(f"{new}t/{code}")
    await tap(hasty, "Cy")
    await tap(hasty, "Yes, that’s me")
    await tap(hasty, "Go on as a new player")
    await hasty.locator("#name").fill("Cyrus")
    await hasty.locator("#sit").click()
    await expect(tv.locator(".lobby-names .name")).to_have_text(["Ann", "Zoé", "Cyrus"])
    cyrus = await person_of(casino, hasty)
    await hasty.close()
    await tap(owner, "Refuse")
    faults += await look(tv, "lobby-tv", ON_TV) + await look(phone, "lobby", IN_HAND)

    players = [await casino.join(code, each) for each in (ann.person, cyrus, zoe.person)]
    await tap(owner, "Start")
    await expect(tv.locator("#tv-season")).to_contain_text(worded("Defending the title: <Zoé>"))
    faults += await look(tv, "playing-tv", ON_TV)
    await stand_together(players, [least + 200, least + 100, least])
    rows = ["1Ann ▲1+1017 pts", "2Zoé ▼1+515 pts", "3Cyrus +77 pts", "4Cy ▼15 pts"]
    await expect(tv.locator(".podium .season-rows li")).to_have_text(rows)
    faults += await look(tv, "podium-tv", ON_TV) + await seen(phone, "podium")
    await expect(button(owner, "Get a code")).to_be_hidden()

    await from_menu(owner, "Regulars", "Cy 1 night", "Merge with another row", "Cyrus 1 night")
    await expect(tv.locator(".season-rows li").last).to_have_text("3Cyrus +712 pts")
    await expect(owner.locator(".record dd")).to_have_text(["2", "2", "0", "2nd"])
    await expect(owner.get_by_text("Who finished ahead: you 2, they 0, level 0.")).to_be_visible()
    faults += await seen(owner, "record")
    await tap(owner, "Undo the merge")
    await expect(tv.locator(".podium .season-rows li")).to_have_text(rows)
    expect_none(faults)


async def test_an_ended_season_has_a_champion_and_a_page_and_the_watch_link_has_no_night(casino, new_page):
    club, ann, *_ = await after_a_first_night(casino)
    await club.post("next-night", ann.person, local_time=days_from_now(3), time_zone="UTC")
    page = await open_table(casino, new_page, club.code, ann.person)
    await from_menu(page, "Standings", "Season", "End the season")
    await expect(page.locator("#season-champion")).to_contain_text(worded("<Zoé> wins season 1"))
    faults = await seen(page, "champion")

    reader = await new_page()
    await reader.goto(await page.get_by_role("link", name="The season’s page").get_attribute("href"))
    await expect(reader.locator(".result-verdict")).to_have_text(worded("<Zoé> wins season 1"))
    await expect(reader.locator(".season-rows li")).to_have_text(["1Zoé 10 pts", "2Ann 7 pts", "3Cy 5 pts"])
    assert club.code not in await reader.content()
    faults += await serious_axe_findings(reader, "season's page")
    await look(reader, "season-page", IN_HAND[1:])

    stream = await open_table(casino, new_page, await watch_code(casino, club.code), view="?tv", size=TV)
    await expect(stream.locator(".podium .defender")).to_have_text(worded("Defending the title: <Zoé>"))
    await expect(stream.get_by_text(re.compile("Next night|coming")).filter(visible=True)).to_have_count(0)
    expect_none(faults)


async def test_a_claim_outlasts_a_reload_waits_for_the_owners_hand_and_takes_no_tap_at_first(
    casino, new_page
):
    club, ann, *_ = await after_a_first_night(casino, WON * 2)
    await ann.do("close_contest")
    await ann.do("add_chips", amount=50_000)
    owner = await open_table(casino, new_page, club.code, ann.person)
    await ann.bet()
    await expect(button(owner, "Stand")).to_be_enabled()

    phone = await open_table(casino, new_page, club.code)
    await tap(phone, "Ann")
    await tap(phone, "Yes, that’s me")
    await expect(phone.locator("#claim .refused")).to_contain_text("That is the table’s owner")
    await tap(phone, "Close")
    await tap(phone, "Zoé")
    async with owner.expect_response(lambda answer: answer.url.endswith("/claims")):
        await tap(phone, "Yes, that’s me")
    await phone.reload()
    await expect(phone.locator("#been-here")).to_contain_text(re.compile(r"Your number is \d{3}"))
    faults = await look(phone, "cash-invite", IN_HAND)
    claim = owner.locator("#waiting-claim")
    await expect(claim).to_be_hidden()

    await claim.evaluate("""(claim) => new MutationObserver(() => {
      if (!claim.hidden) window.wasOffAtFirst ??= claim.querySelector("button").disabled;
    }).observe(claim, { attributes: true })""")
    await tap(owner, "Stand")
    await expect(claim).to_be_visible()
    faults += await look(owner, "cash-claim", IN_HAND)
    await tap(owner, "Refuse")
    assert await owner.evaluate("wasOffAtFirst") is True
    await expect(phone.locator("#toast")).to_have_text("The owner has said no.")
    expect_none(faults)
