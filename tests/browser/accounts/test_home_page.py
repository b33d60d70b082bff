"""The home page. HOLECARD_SCREENSHOTS=FOLDER keeps what was seen."""

import re

from playwright.async_api import expect

from tests.support.browser.accessibility import serious_axe_findings
from tests.support.browser.pages import LAPTOP, PHONE, address, button, from_menu, tap
from tests.support.browser.screens import SMALLEST_PHONE, ZOOMED_200, Screen, expect_none, look

PASSWORD = "blue heron"
SCREENS = [ZOOMED_200, SMALLEST_PHONE, Screen(900, 600), Screen(*LAPTOP), Screen(*PHONE)]


async def test_a_newcomer_sees_the_game_names_a_table_and_comes_back_to_pick_an_emoji(casino, new_page):
    page, asked = await new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    await page.goto(address(casino.servers[0]))
    await expect(button(page, "Create table")).to_be_enabled()
    await expect(page.get_by_role("img", name="at a blackjack table")).to_be_in_viewport()
    for needed in (page.get_by_label("Table code"), button(page, "Join"), page.get_by_label("Your name")):
        await expect(needed).to_be_in_viewport(ratio=1)
    await expect(page.locator("main h2:visible").first).to_have_text("Join a table")
    await expect(page.locator("#preset:visible, #password:visible")).to_have_count(0)
    expect_none(await look(page, "home", SCREENS) + await serious_axe_findings(page, "home"))

    name, table_name = page.get_by_label("Your name"), page.get_by_label("Table name")
    await tap(page, "Create table")
    await expect(name).to_be_focused()
    await expect(page.get_by_text("Type a name first.")).to_be_in_viewport()
    await name.fill("Ann")
    await expect(table_name).to_have_attribute("placeholder", "\u2068Ann\u2069’s table")
    await table_name.fill("x" * 25)
    await tap(page, "Create table")
    await expect(page.get_by_text("up to 24 characters. This one has 25.")).to_be_visible()
    await expect(page.locator("[aria-invalid]:focus")).to_have_value("x" * 25)
    assert not any("api/strategy" in url for url in asked)
    await table_name.fill(" <b>Friday</b> ")
    await table_name.press("Enter")
    await expect(page.locator("#table-name")).to_have_text("<b>Friday</b>")

    await page.goto(address(casino.servers[0]))
    await tap(page, "Settings")
    await page.get_by_text("My colour and emoji").click()
    await page.get_by_label("🐙").check()
    await tap(page, "Use these")
    await expect(page.locator("#my-avatar")).to_have_attribute("data-emoji", "🐙")
    await page.get_by_role("dialog").get_by_label("Language").select_option("de")
    await expect(page.get_by_label("Tischname")).to_be_visible()
    await expect(page.locator("#my-avatar")).to_have_attribute("data-emoji", "🐙")
    faults = await look(page, "home-known", [SMALLEST_PHONE])
    expect_none(faults + await serious_axe_findings(page, "home-known"))


async def test_a_password_is_asked_for_once_to_make_or_list_tables_and_never_to_join(own_casino, new_page):
    casino = await own_casino(1, "--password", PASSWORD)
    home = address(casino.servers[0])
    host, friend = await new_page(), await new_page()
    await host.goto(home)
    await host.get_by_label("Your name").fill("Ann")
    await host.get_by_label("Party, everyone plays").check()
    password = host.get_by_label("Server password")
    for typed, answer in (("", "needs its password"), ("Blue Heron", "not this server’s password")):
        await password.fill(typed)
        await tap(host, "Create table")
        await expect(host.locator("#new-table .problem")).to_contain_text(answer)
        await expect(host.locator("#password[aria-invalid]:focus")).to_have_value(typed)
    await password.fill(PASSWORD)
    await password.press("Enter")
    await expect(host.locator("#table-name")).to_have_text("Ann’s table")
    code = host.url.rpartition("/")[2]
    assert (await casino.get(f"/api/tables/{code}"))["state"]["rules"]["turn_order"] == "party"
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
    await expect(stranger.locator("#create")).to_be_enabled()
    for opened in ("#contest", "#contest-summary", "#rules-summary", "#create"):
        await stranger.locator(opened).click()
    await expect(stranger.locator("#password")).to_be_focused()
    faults = await look(stranger, "home-all", SCREENS)
    expect_none(faults + await serious_axe_findings(stranger, "home-all"))
