import asyncio
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from tests.support.browser.pages import address, button, from_menu, host_person, open_table, seat, tap
from tests.support.clients import eventually


@pytest.fixture
async def night(casino, new_page):
    """Ann hosts and Bob is her guest. Each has a socket and a page."""
    person = await casino.person("Ann")
    code = await casino.table(person, cards="A T 9  K 7 9", result=0)
    await (ann := await casino.join(code, person)).do("sit", buy_in=50_000)
    bob = await casino.sit(code, "Bob")
    host, guest = [
        await open_table(casino, new_page, code, each.person, on=on) for on, each in enumerate((ann, bob))
    ]
    return SimpleNamespace(code=code, ann=ann, bob=bob, host=host, guest=guest)


async def test_the_host_sets_a_preset_a_rule_and_a_timer_for_the_next_round(night):
    host = night.host
    await night.bob.bet()
    await from_menu(host, "Host", "Rules and timers")
    await host.get_by_label("Preset").select_option("european")
    await host.get_by_label("Blackjack pays").select_option("6:5")
    await expect(host.get_by_label("Preset")).to_have_value("")
    await host.get_by_label("Seconds a turn").fill("999")
    await button(host, "Apply from the next round").click()
    await expect(host.get_by_text("Seconds a turn must be from 1 to 300.")).to_be_visible()
    await expect(host.get_by_label("Seconds a turn")).to_have_attribute("aria-invalid", "true")
    await host.get_by_label("Seconds a turn").fill("45")
    await button(host, "Apply from the next round").click()
    await expect(host.get_by_text("The changes apply from the next round.")).to_be_visible()

    await night.ann.bet()
    await night.bob.move("stand")
    await expect(night.guest.locator("#felt-rules")).to_contain_text("Blackjack pays 6:5")
    # The new rules have retired the shoe, which this test had stacked.
    await night.guest.get_by_text("was not dealt as promised").click()
    await night.guest.keyboard.press("Escape")
    await from_menu(night.guest, "Rules")
    await expect(night.guest.get_by_role("dialog")).to_contain_text("No hole card")
    assert (night.ann.state["timers"]["turn"], night.ann.seat["stack"]) == (45, 51_500)


async def test_the_host_pauses_locks_and_lists_the_table(night, casino, new_page):
    await from_menu(night.host, "Host")
    for label in ("Pause the game", "Lock", "List on the home page"):
        await night.host.get_by_role("checkbox", name=label).check()
    await expect(night.guest.locator("#status")).to_have_text("The host has paused the game")
    await night.ann.until(lambda: night.ann.state["listed"])
    passer = await new_page()
    await passer.goto(address(casino.servers[1]))
    await passer.locator(f"#open-tables a[href$='{night.code}']", has_text="Locked: you can watch").click()
    await expect(button(passer, "The table is locked")).to_be_disabled()
    # Other tests share this server's home page.
    await night.ann.do("configure", listed=False)


async def test_the_host_mutes_and_removes_someone_who_gets_their_chips_back(night):
    await from_menu(night.host, "Host")
    await host_person(night.host, "Bob", "Mute")
    await expect(button(night.host, "Unmute")).to_be_visible()
    await night.bob.until(lambda: night.bob.state["muted"])
    await button(night.host, "Remove").click()
    await expect(night.guest.get_by_text("The host has removed you")).to_be_visible()
    await button(night.guest, "Chat").click()
    await button(night.guest, "🔥").click()
    await expect(night.guest.get_by_text("The host has muted you")).to_be_visible()
    await from_menu(night.guest)
    await expect(night.guest.get_by_text("Your bankroll is $10,000.")).to_be_visible()


async def test_a_replaced_invite_moves_the_players_pages_and_ends_a_strangers(night, casino, new_page):
    stranger = await open_table(casino, new_page, night.code, on=1)
    await from_menu(night.host, "Host", "Replace invite")
    await expect(stranger.get_by_text("The host has replaced this invite")).to_be_visible()
    new_code = (await casino.get(f"/api/tables/{night.code}", night.ann.person))["code"]
    await expect(night.guest).to_have_url(address(casino.servers[1], f"t/{new_code}"))
    await button(night.guest, "$10").click()
    await tap(night.guest, "Bet $10")
    await expect(seat(night.host, 1)).to_contain_text("Ready")


async def test_the_role_is_kept_by_an_open_page_handed_over_and_passed_on_by_leaving(night, casino):
    # Ann's socket last spoke before Bob sat down.
    async def seen_since():
        table = casino.stored(night.code)
        return table.host_seen_at > table.seats[1].active_at

    await eventually(seen_since, "the host's page to say that it is here")
    await from_menu(night.guest)
    await expect(button(night.guest, "Host")).to_be_hidden()
    await from_menu(night.host, "Host")
    await host_person(night.host, "Bob", "Make host")
    await expect(button(night.guest, "Host")).to_be_visible()
    await button(night.guest, "Leave table").click()
    await expect(night.host.get_by_text("You are now the host")).to_be_visible()


async def test_the_standings_follow_play_and_end_in_a_recap(night):
    await from_menu(night.host, "Standings")
    await expect(night.host.get_by_text("No round has been played yet.")).to_be_visible()
    await asyncio.gather(night.ann.bet(1500), night.bob.bet(), night.bob.move("stand"))
    rows = ["Ann", "$500", "0", "+$22.50", "Bob", "$500", "0", "−$10"]
    await expect(night.host.get_by_role("cell")).to_have_text(rows)
    await expect(night.host.locator("#recap")).to_contain_text("After 1 round, the house is down $12.50.")
    await button(night.host, "All time").click()
    await expect(night.host.get_by_role("cell")).to_have_text(rows)
