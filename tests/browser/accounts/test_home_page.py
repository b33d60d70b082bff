"""The home page. HOLECARD_SCREENSHOTS=FOLDER keeps what was seen."""

import re

import pytest
from playwright.async_api import expect

from tests.support.browser.accessibility import serious_axe_findings
from tests.support.browser.pages import (
    LAPTOP,
    PHONE,
    address,
    button,
    from_menu,
    open_from_home,
    open_lobby_options,
    tap,
)
from tests.support.browser.screens import SMALLEST_PHONE, ZOOMED_200, Screen, expect_none, look

PASSWORD = "blue heron"
SCREENS = [ZOOMED_200, SMALLEST_PHONE, Screen(900, 600), Screen(*LAPTOP), Screen(*PHONE)]
CONTROLS = ":is(a, button, input, select, summary):visible"


@pytest.mark.parametrize("locale", ["en", "de", "es", "fr", "zh"])
async def test_a_newcomer_has_seven_controls_all_above_the_fold(casino, new_page, locale):
    page = await new_page(size=(360, 640), locale=locale)
    await page.goto(address(casino.servers[0]))
    await expect(page.locator("#game-night")).to_be_enabled()
    # Other tests may have listed a table.
    controls = page.locator(f"{CONTROLS}:not(#open-tables a)")
    await expect(controls).to_have_count(7)
    for part in (page.locator("#sample-round"), *await controls.all()):
        await expect(part).to_be_in_viewport(ratio=1)


async def test_a_name_and_one_tap_open_a_table_and_a_game_night_there_loses_nothing(casino, new_page):
    page, home = await new_page(), address(casino.servers[0])
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    await page.goto(home)
    await expect(button(page, "Game night")).to_be_enabled()
    expect_none(await look(page, "home", SCREENS) + await serious_axe_findings(page, "home"))
    name = page.get_by_label("Your name")
    await name.press("Enter")
    await expect(button(page, "Game night")).to_be_focused()
    await tap(page, "Casual table")
    await expect(name).to_be_focused()
    await expect(page.get_by_text("Type a name first.")).to_be_in_viewport()
    assert not any("api/strategy" in url for url in fetched)
    await name.fill(" <b>Ann</b> ")
    await name.press("Enter")
    await expect(page.locator("#table-name")).to_have_text("<b>Ann</b>’s table")
    await expect(button(page, "Sit down")).to_be_visible()
    await tap(page, "Invite friends")
    await expect(page.locator("#invite-code")).to_have_text(code := page.url.rpartition("/")[2])
    bo = await casino.sit(code, "Bo")
    await expect(page.locator("#invite-offer")).to_be_hidden()

    await page.goto(home)
    async with page.expect_event("dialog") as asked:
        assert await open_from_home(page, "Game night") == code
    assert "Friends are seated" in (await asked.value).message
    await expect(page.locator(".lobby .own")).to_be_visible()
    await expect(page.locator(f":is(#stage, #host-buttons) {CONTROLS}")).to_have_text(
        ["Invite friends", "How to play", "Try a hand", "Rounds, teams and more", "Only host", "Start"]
    )
    await expect(page.locator(".tv-address bdi")).to_contain_text(
        f"{home.removeprefix('http://')}t/{code}?tv"
    )
    await open_lobby_options(page)
    await tap(page, "Way of playing and rules")
    await page.get_by_label("Way of playing").select_option("seats")
    await tap(page, "Apply from the next round")
    await bo.until(lambda: bo.state["contest"] and len(bo.state["seats"]) == 7)
    await tap(page, "Play in teams")
    teams = await bo.until(lambda: bo.state["contest"] and bo.state["contest"]["team_names"])
    await page.goto(home)
    assert await open_from_home(page, "Game night") == code
    await expect(page.locator(".team-choices .name")).to_have_text(teams)
    await tap(page, "Start")
    await bo.until(lambda: bo.state["contest"]["status"] == "running")
    await page.goto(home)
    assert await open_from_home(page, "Game night") == code
    await expect(page.locator("#send-bet")).to_be_visible()

    await page.goto(home)
    await tap(page, "Settings")
    await page.get_by_text("My colour and emoji").click()
    await page.get_by_label("🐙").check()
    await tap(page, "Use these")
    await expect(page.locator("#my-avatar")).to_have_attribute("data-emoji", "🐙")
    await page.get_by_label("Language").select_option("de")
    await expect(button(page, "Spieleabend")).to_be_enabled()
    await page.locator("#night-table").select_option(label="Ein neuer Tisch")
    faults = await look(page, "home-known", [SMALLEST_PHONE])
    expect_none(faults + await serious_axe_findings(page, "home-known"))
    assert await open_from_home(page, "Spieleabend") != code
    await page.goto(home)
    await open_from_home(page, "Lockere Runde")
    await expect(page.locator("#table-name")).to_have_text("Tisch von <b>Ann</b> 2")


async def test_a_password_is_asked_for_once_to_make_or_list_tables_and_never_to_join(own_casino, new_page):
    casino = await own_casino(1, "--password", PASSWORD)
    home = address(casino.servers[0])
    host, friend = await new_page(), await new_page()
    await host.goto(home)
    await host.get_by_label("Your name").fill("Ann")
    password = host.get_by_label("Server password")
    for typed, answer in (("", "needs its password"), ("Blue Heron", "not this server’s password")):
        await password.fill(typed)
        await tap(host, "Casual table")
        await expect(host.locator("#new-table .problem")).to_contain_text(answer)
        await expect(host.locator("#password[aria-invalid]:focus")).to_have_value(typed)
    await password.fill(PASSWORD)
    await password.press("Enter")
    await expect(host.locator("#table-name")).to_have_text("Ann’s table")
    code = host.url.rpartition("/")[2]
    assert (await casino.get(f"/api/tables/{code}"))["state"]["rules"]["turn_order"] == "seats"
    await from_menu(host, "Host")
    await host.get_by_label("List on the home page").check()
    await expect(host.get_by_label("List on the home page")).to_be_checked()

    await friend.goto(home)
    await friend.get_by_label("Table code").fill(code)
    await tap(friend, "Join")
    await friend.wait_for_url(re.compile("/t/"))
    await friend.get_by_label("Your name").fill("Bob")
    await tap(friend, "Sit down")
    await expect(friend.locator("#my-stack")).to_be_visible()
    await friend.goto(home)
    await expect(friend.locator("#my-tables")).to_be_visible()
    await expect(friend.locator("#open-tables")).to_be_hidden()
    await friend.get_by_label("Server password").fill(PASSWORD)
    await tap(friend, "Only show the open tables")
    await expect(friend.locator("#open-tables a")).to_contain_text("Ann’s table")
    await expect(friend.get_by_label("Server password")).to_be_hidden()

    stranger = await new_page(locale="de-DE")
    await stranger.goto(home)
    await stranger.locator("#game-night").click()
    await expect(stranger.locator("#password")).to_be_focused()
    faults = await look(stranger, "home-all", SCREENS)
    expect_none(faults + await serious_axe_findings(stranger, "home-all"))
