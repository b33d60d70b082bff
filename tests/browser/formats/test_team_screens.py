"""A contest in teams, from the Host sheet to the rematch. HOLECARD_SCREENSHOTS=FOLDER keeps what was seen."""

import asyncio
import re

from playwright.async_api import expect

from tests.support.browser.accessibility import serious_axe_findings
from tests.support.browser.pages import button, from_menu, open_lobby_options, open_table, tap
from tests.support.browser.screens import SIDEWAYS, SMALLEST_PHONE, ZOOMED_200, Screen, expect_none, look
from tests.support.endings import WON, party_of, stand_together
from tests.support.playing import hosted

IN_HAND, SMALL_TV = [ZOOMED_200, SIDEWAYS, SMALLEST_PHONE], [Screen(1280, 720)]


async def test_a_contest_from_the_host_sheet_has_three_hands_unless_it_is_called_off(casino, new_page):
    code, ann = await hosted(casino, cards="T T 9 8", rules={"max_bet": 20_000}, result=0)
    before = ann.state["rules"]
    page = await open_table(casino, new_page, code, ann.person)
    await ann.bet()
    await expect(button(page, "Stand")).to_be_enabled()

    async def hold_a_contest():
        await from_menu(page, "Host")
        await page.get_by_text("Hold a contest").click()
        await tap(page, "Open the lobby")
        await ann.until(lambda: ann.state["next_rules"])

    await hold_a_contest()
    await from_menu(page, "Host", "Play on instead")
    await ann.until(
        lambda: not (ann.state["next_order"] or ann.state["next_rules"] or ann.state["next_timers"])
    )
    await hold_a_contest()
    await page.close()
    await ann.move("stand")
    await ann.until(lambda: ann.state["contest"])
    assert ann.state["rules"] == before | {"turn_order": "party", "boxes": 3, "decks": 6, "shuffle_below": 78}


async def test_teams_are_made_named_and_picked_then_race_win_and_stay_for_the_rematch(casino, new_page):
    code, players = await party_of(casino, ["Ann", "Bo", "Cy", "Di"], WON * 2)
    ann, bo, cy, di = players
    await ann.do("open_contest", rounds=2)
    host, guest = [await open_table(casino, new_page, code, each.person) for each in (ann, bo)]
    tv = await open_table(casino, new_page, code, view="?tv", size=SMALL_TV[0][:2])
    await expect(guest.locator(".lobby")).to_be_visible()
    await expect(guest.get_by_text(re.compile("team", re.IGNORECASE)).filter(visible=True)).to_have_count(0)

    await open_lobby_options(host)
    await tap(host, "Play in teams")
    await expect(tv.locator(".team-choices button")).to_have_text(["Reds 2", "Blues 2"])
    await host.get_by_text("Change teams").click()
    for name, refusal in (
        ("reds", "Two teams are called"),
        (code, "cannot hold the table"),
        (" ", "Name 2 to 8"),
    ):
        await host.get_by_label("Name of team 2").fill(name)
        await tap(host, "Save names")
        await expect(host.locator(".teams-form .refused")).to_contain_text(refusal)
    await host.get_by_label("Name of team 2").fill("<b>Owls</b>")
    faults = await look(host, "teams-form", IN_HAND) + await serious_axe_findings(host, "teams' form")
    await tap(host, "Save names")
    await expect(tv.locator(".team-choices button")).to_have_text(["Reds 2", "<b>Owls</b> 0"])
    await asyncio.gather(*(each.do("join_team", team=0) for each in players))
    await tap(guest, "<b>Owls</b> 0")
    await host.get_by_text("Change teams").click()
    await host.get_by_role("combobox", name="Move").select_option(label="Di")
    await host.get_by_label("To team").select_option(index=1)
    await expect(tv.locator(".lobby-names [data-colour=blue] .name")).to_have_text(["Bo", "Di"])
    await expect(button(guest, "<b>Owls</b> 2")).to_have_attribute("aria-pressed", "true")
    faults += await look(guest, "teams-lobby", IN_HAND) + await look(tv, "teams-lobby-tv", SMALL_TV)

    await tap(host, "Start")
    for page in (guest, tv):
        await expect(
            page.get_by_text("Next round: $1,000 to $3,000").filter(visible=True).first
        ).to_be_visible()
    await guest.locator("#chips button").first.click()
    await expect(guest.get_by_label("Bet in dollars")).to_have_value("$100")
    await ann.bet(10_000)
    await asyncio.gather(bo.bet(40_000), cy.bet(20_000), di.bet(30_000))
    await expect(button(guest, "Stand")).to_be_enabled()
    await expect(guest.locator("#hint")).to_be_hidden()
    await asyncio.gather(*(each.move("stand") for each in players))
    await expect(tv.locator(".places-board .team-race li")).to_have_text(
        ["1<b>Owls</b>avg. 1.5", "2Redsavg. 3.5"]
    )
    await expect(tv.locator(".places-board .leads .avatar")).to_have_attribute("data-emoji", "◆")
    faults += await look(tv, "teams-race-tv", SMALL_TV)
    await ann.phase("betting", 2)
    await stand_together(players, [100_000] * 4)
    for page in (guest, tv):
        await expect(page.locator(".winning-team")).to_have_text(re.compile("Winning team: .<b>Owls</b>"))
    faults += await look(guest, "teams-podium", IN_HAND) + await look(tv, "teams-podium-tv", SMALL_TV)

    await tap(host, "Rematch")
    await expect(tv.locator(".lobby-names [data-colour=blue] .name")).to_have_text(["Bo", "Di"])
    await tap(host, "No teams")
    await expect(tv.locator(".team-choices")).to_be_hidden()
    expect_none(faults)
