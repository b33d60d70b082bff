"""The host's orders and role, as the phones and the TV show them."""

import asyncio
import re

from playwright.async_api import expect

from holecard.table.state.timers import HOST_GONE_MS
from tests.support.browser.pages import TV, address, button, from_menu, open_table, seat, sit_down, tap
from tests.support.browser.screens import SMALLEST_PHONE, expect_none, look
from tests.support.endings import FLAT
from tests.support.playing import hosted, stand_through, watch_code


async def test_a_rematch_tapped_with_no_signal_leaves_the_contest_that_has_begun_since(
    casino, new_page, wire_to
):
    code, ann = await hosted(casino, cards="T T 9 8", contest={"rounds": 1, "levels": FLAT}, result=0)
    await ann.do("start_contest")
    await stand_through(ann, 1)
    wire = await wire_to(casino.servers[0].port)
    phone = await open_table(casino, new_page, code, ann.person, through=wire)
    await expect(phone.locator(".podium-steps")).to_be_visible()
    wire.die()
    await tap(phone, "Rematch")
    await ann.do("open_contest", rounds=9)
    await ann.do("start_contest")
    wire.revive()
    wire.cut()
    await expect(phone.locator("#toast")).to_contain_text("The table moved on before that arrived")
    assert (ann.state["contest"]["status"], ann.state["contest"]["rounds"]) == ("running", 9)


async def test_the_table_keeps_an_order_and_each_person_leaves_the_podium_when_they_like(casino, new_page):
    code, ann = await hosted(casino, cards="T T T  9 9 8", result=0)
    bob = await casino.sit(code, "Bob")
    host, guest = [await open_table(casino, new_page, code, each.person) for each in (ann, bob)]
    tv = await open_table(casino, new_page, code, view="?tv", size=TV)
    await asyncio.gather(ann.bet(), bob.bet())
    await expect(button(host, "Stand")).to_be_enabled()
    await from_menu(host, "Host", "End the night")
    await expect(guest.locator("#toast")).to_have_text("This is the last round. Then the night ends.")
    await from_menu(host, "Host", "Play on instead")
    await expect(guest.locator("#toast")).to_have_text("Play goes on after this round.")
    await from_menu(host, "Host", "End the night")
    await ann.until(lambda: ann.state["next_order"])
    await host.reload()
    for page in (host, tv):
        await expect(page.locator("#table-facts")).to_contain_text("Last round")
    await ann.move("stand")
    await bob.move("stand")

    await expect(guest.locator(".podium-steps")).to_be_visible()
    await sit_down(guest)
    await expect(button(host, "Watch the table")).to_be_visible()
    await expect(tv.locator(".podium-steps")).to_be_visible()
    faults = await look(host, "podium-beside-a-new-night", [SMALLEST_PHONE])
    await bob.bet()
    await expect(seat(tv, 0)).to_be_visible()
    await expect(host.locator(".podium-steps")).to_be_visible()
    await tap(host, "Watch the table")
    await expect(seat(host, 0)).to_be_visible()
    assert bob.state["host"] == ann.person.id
    expect_none(faults)


async def test_the_first_to_sit_at_a_paused_table_is_told_that_they_host_and_sees_only_what_they_may_do(
    casino, new_page
):
    code = await casino.table()

    def leave_paused(table):
        table.paused = table.host_vacant = True
        table.host_seen_at -= HOST_GONE_MS

    casino.rewrite(code, leave_paused)
    page = await open_table(casino, new_page, code)
    await sit_down(page, "Bob")
    await expect(page.locator("#toast")).to_contain_text("You are now the host")
    await expect(page.locator("#status")).to_have_text("The game is paused")
    expect_none(await look(page, "paused-for-a-host", [SMALLEST_PHONE]))
    await tap(page, "Resume")
    await expect(page.locator("#status")).to_contain_text("Place your bet")

    await casino.sit(code, "Cy")
    await expect(seat(page, 1)).to_contain_text("Cy")
    await from_menu(page, "Host")
    await page.locator("#people .unfold", has_text="Cy").click()
    await expect(button(page, "Remove")).to_be_visible()
    for name in ("Ban", "Hide name", "Replace invite", "Close table"):
        await expect(page.locator("#host button", has_text=name).filter(visible=True)).to_have_count(0)


async def test_insurance_at_a_party_shows_only_on_the_phone_that_took_it_until_all_have_answered(
    casino, new_page
):
    code, ann = await hosted(casino, cards="T A 9 7", rules={"preset": "party"})
    bob = await casino.sit(code, "Bob")
    phone = await open_table(casino, new_page, code, ann.person)
    tv = await open_table(casino, new_page, code, view="?tv", size=TV)
    await asyncio.gather(ann.bet(), bob.bet())
    await tap(phone, "Insure $5")
    await phone.reload()
    await expect(phone.locator(".own-word")).to_have_text("You chose Insure $5")
    await expect(tv.locator("#status")).to_have_text(re.compile("Waiting for .Bob."))
    await expect(tv.locator("body")).not_to_contain_text("Insured", use_inner_text=True)
    expect_none(await look(phone, "party-insurance-sealed", [SMALLEST_PHONE]))
    await bob.move("decline")
    await expect(phone.locator(".own-hand .insured")).to_have_text("Insured")


async def test_a_streamer_plays_on_with_the_invite_in_the_address_bar_of_no_browser(casino, new_page):
    code, ann = await hosted(casino)
    page, watch = await open_table(casino, new_page, code, ann.person), await watch_code(casino, code)
    await tap(page, "Invite")
    async with page.expect_response("**/api/me/streaming"):
        await page.get_by_label("I am streaming").check()
    await page.reload()
    await expect(page.locator(".seat.mine")).to_be_visible()
    assert page.url == address(casino.servers[0], f"t/{watch}")

    other, addresses = await new_page(ann.person), []
    other.on("framenavigated", lambda frame: addresses.append(frame.url))
    await other.goto(address(casino.servers[0]))
    await expect(other.locator("#my-tables")).to_be_visible()
    assert code not in await other.locator("#my-tables").inner_html()
    await other.locator("#my-tables").get_by_role("link", name="Ann’s table").click()
    await expect(button(other, "Clear")).to_be_visible()
    assert (other.url.endswith(watch), [each for each in addresses if code in each]) == (True, [])
