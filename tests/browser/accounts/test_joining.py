"""Invites, names, devices, and taking part without a seat."""

import re

import pytest
from playwright.async_api import expect

from holecard.cli.shared.network.addresses import lan_addresses
from tests.support.browser.pages import (
    TV,
    address,
    button,
    from_menu,
    open_table,
    scan,
    seat,
    sit_down,
    tap,
    unfold,
)


async def test_the_invite_is_a_link_a_code_and_a_qr_code_that_copies_on_plain_http(casino, new_page):
    code = await casino.table()
    page = await open_table(casino, new_page, code.lower())
    link = address(casino.servers[0], f"t/{code}")
    await button(page, "Invite").click()
    await expect(page.locator("#invite-code")).to_have_text(code)
    assert await scan(page.get_by_role("dialog")) == link
    await button(page, "Copy the link to play").click()
    await page.keyboard.press("Escape")
    await page.get_by_label("Your name").press("ControlOrMeta+v")
    await expect(page.get_by_label("Your name")).to_have_value(link)


async def test_opened_on_localhost_the_invite_carries_the_wifi_address_or_a_warning(
    casino, own_casino, new_page
):
    if not lan_addresses():
        pytest.skip("This machine has no network address.")
    page = await new_page()
    for each, host in ((casino, "127.0.0.1"), (await own_casino(1, "--lan"), lan_addresses()[0])):
        code = await each.table()
        await page.goto(f"{each.servers[0].url}/t/{code}")
        await button(page, "Invite").click()
        link = page.get_by_role("textbox", name="Link to play")
        await expect(link).to_have_value(f"http://{host}:{each.servers[0].port}/t/{code}")
        await expect(page.get_by_text("only on this computer")).to_be_visible(visible=each is casino)
        await page.keyboard.press("Escape")
        await sit_down(page, "Ann")
        await from_menu(page, "Settings", "Move to another device")
        await expect(page.get_by_label("One-time link")).to_be_visible()
        await expect(page.locator("#move-warning")).to_be_visible(visible=each is casino)


async def test_two_people_named_sam_stay_apart_on_every_screen_and_one_renames(casino, new_page):
    code = await casino.table()
    pages = [await open_table(casino, new_page, code, on=on) for on in (0, 1)]
    for page in pages:
        await sit_down(page, "Sam")
    await expect(pages[0].locator(".seat .tag").nth(1)).to_have_text(re.compile(r"#\d+"))
    tags = [(await page.locator(".seat .tag").all_text_contents())[:2] for page in pages]
    assert (tags[0], len(set(tags[0]))) == (tags[1], 2)

    await from_menu(pages[1], "Settings")
    await pages[1].get_by_label("Name", exact=True).fill("Samira")
    await button(pages[1], "Rename").click()
    await expect(seat(pages[0], 1).locator(".person")).to_have_text("Samira")
    await expect(seat(pages[0], 0).locator(".person")).to_have_text("Sam")


async def test_a_tab_opened_before_the_name_was_given_does_not_make_a_second_player(casino, new_page):
    first = await open_table(casino, new_page, await casino.table())
    second = await first.context.new_page()
    await second.goto(address(casino.servers[0], f"t/{await casino.table()}"))
    await second.get_by_label("Your name").fill("Anne")
    await sit_down(first, "Ann")
    await sit_down(second)
    await expect(second.locator(".mine .name")).to_have_text("Ann")


async def test_a_player_moves_to_another_device_mid_hand_with_a_link_that_works_once(casino, new_page):
    code = await casino.table(cards="T T 9 8")
    ann = await casino.sit(code)
    await ann.bet()
    old, new, thief = await open_table(casino, new_page, code, ann.person), await new_page(), await new_page()
    await from_menu(old, "Settings", "Move to another device")
    link = await scan(old.get_by_role("dialog"))
    for page in (thief, new):
        await page.goto(link)
    await button(new, "Continue here").click()
    await tap(new, "Stand")
    await expect(new.locator("#status")).to_have_text("You win $10")
    await button(thief, "Continue here").click()
    await expect(thief.get_by_text("This link has been used")).to_be_visible()


async def test_a_recovery_code_brings_the_bankroll_back_at_another_address(casino, new_page):
    ann = await casino.sit(await casino.table())
    page = await new_page(ann.person)
    await page.goto(address(casino.servers[0]))
    await button(page, "Settings").click()
    await unfold(page)
    await button(page, "Make a recovery code").click()
    await expect(written := page.get_by_label("Write this down")).to_have_value(re.compile("-"))
    code = await written.input_value()

    await page.goto(casino.servers[1].url)
    await button(page, "Settings").click()
    await page.get_by_text("I have a recovery code").click()
    await page.get_by_label("Sign in with a recovery code").fill(code.lower())
    await button(page, "Sign in").click()
    await expect(page.get_by_text("Playing as")).to_have_text("Playing as Ann, with $9,500 in the bank.")


async def test_a_watcher_is_counted_chats_reacts_queues_and_gets_the_next_seat(casino, new_page):
    code = await casino.table()
    players = [await casino.sit(code, f"P{n}") for n in range(7)]
    await players[1].do("chat", text="Earlier")
    player, watcher = (
        await open_table(casino, new_page, code, players[0].person),
        await open_table(casino, new_page, code, on=1),
    )
    await expect(player.get_by_text("1 watching")).to_be_visible()

    line = "<img src=x onerror=alert(1)> مرحبا"
    await button(watcher, "Chat").click()
    await watcher.get_by_label("Name to chat under").fill("Zed")
    await watcher.get_by_label("Message").fill(line)
    await button(watcher, "Send").click()
    await expect(watcher.locator(".said")).to_have_text(["Earlier", line])
    await expect(watcher.get_by_label("Message")).to_have_value("")
    await player.get_by_role("button", name="Chat 1").click()
    await expect(player.locator(".said")).to_have_text(["Earlier", line])
    await button(player, "🔥").click()
    await expect(seat(watcher, 0).locator(".reaction")).to_have_text("🔥")
    await button(watcher, "Chat").click()

    await watcher.get_by_label("Buy-in", exact=True).fill("250")
    await tap(watcher, "Queue for a seat")
    await expect(watcher.get_by_text("You are next")).to_be_visible()
    await players[4].do("leave")
    await expect(watcher.locator("#my-stack")).to_have_text("$250")
    await expect(seat(player, 4)).to_contain_text("Zed")


async def test_a_page_opened_while_a_seat_is_held_for_it_takes_the_seat(casino, new_page):
    code = await casino.table()
    players = [await casino.sit(code, f"P{n}") for n in range(7)]
    await (zed := await casino.join(code, await casino.person("Zed"))).do("queue")
    await players[2].do("leave")
    await expect((await open_table(casino, new_page, code, zed.person)).locator("#my-stack")).to_have_text(
        "$500"
    )


async def test_the_tv_has_no_controls_and_shows_the_qr_code_only_from_the_invite(casino, new_page):
    code = await casino.table(cards="T 9 T  9 8 8")
    players = [await casino.sit(code, name) for name in ("Ann", "Bob")]
    watch_code = (await casino.get(f"/api/tables/{code}"))["watch_code"]
    tv = await open_table(casino, new_page, code, players[0].person, view="?tv", size=TV)
    stream = await open_table(casino, new_page, watch_code, view="?tv", size=TV)
    for player in players:
        await player.bet()
    await expect(tv.get_by_role("timer")).to_have_text(re.compile(r"\d+ s"))
    await expect(tv.locator(".seat .card")).to_have_count(4)

    assert await tv.locator("button:visible, input:visible, a:visible").count() == 0
    assert await scan(tv) == address(casino.servers[0], f"t/{code}")
    assert code not in await stream.content()
    assert await stream.locator(".qr svg").count() == 0
    assert (
        min(await tv.locator(".fan .card").evaluate_all("cards => cards.map((card) => card.offsetWidth)"))
        >= 110
    )
    assert (
        await seat(tv, 0).locator(".name").evaluate("name => parseFloat(getComputedStyle(name).fontSize)")
        >= 32
    )

    for player in players:
        await player.move("stand")
    for page in (tv, stream):
        await expect(page.locator("#tv-standings li")).to_have_text(["Ann+$10", "Bob−$10"])
