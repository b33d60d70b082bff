"""A player's accidents. Ann holds 5 and is on turn; her next cards are a 4, a 5 and a 6."""

import asyncio
import os
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from tests.support.browser.pages import KEEP_FRAMES, address, button, seat, tap
from tests.support.clients import eventually

# To sleep for real minutes, where the tests turn the page's clock forward.
REAL_SLEEP_SECONDS = int(os.environ.get("HOLECARD_SLEEP_SECONDS", 0))


async def on_turn(casino, new_page, wire_to, *, own_clock=False):
    code = await casino.table(cards="2 T 3 8  4 5 6")
    ann = await casino.sit(code)
    await ann.bet()
    wire, page = await wire_to(casino.servers[0].port), await new_page(ann.person, tap_guards=own_clock)
    if own_clock:
        await page.clock.install()
    async with page.expect_websocket() as opening:
        await page.goto(address(wire, f"t/{code}"))
    await (await opening.value).wait_for_event("framereceived")
    await expect(button(page, "Hit")).to_be_enabled()
    return SimpleNamespace(ann=ann, wire=wire, page=page, code=code)


async def expect_total(page, total):
    await expect(seat(page, 0).locator(".total")).to_have_text(str(total))


async def expect_reconnecting(page, is_so=True):
    await expect(page.locator("#link-status")).to_have_text("Reconnecting…" if is_so else "")


async def test_a_hand_goes_on_through_a_reload_and_in_two_tabs_either_of_which_can_close(
    casino, new_page, wire_to
):
    scene = await on_turn(casino, new_page, wire_to)
    first = scene.page

    async def another_tab():
        await (tab := await first.context.new_page()).goto(address(casino.servers[1], f"t/{scene.code}"))
        return tab

    await first.reload()
    await tap(second := await another_tab(), "Hit")
    await expect_total(first, 9)
    await second.close()
    await tap(first, "Hit")
    await expect_total(first, 14)
    await expect_total(third := await another_tab(), 14)
    await first.close()
    await tap(third, "Hit")
    await expect_total(third, 20)
    assert not scene.ann.seat["away"]


@pytest.mark.parametrize("lost", ["the move", "its answer"])
async def test_a_move_made_on_a_link_dead_for_five_seconds_plays_once(casino, new_page, wire_to, lost):
    scene = await on_turn(casino, new_page, wire_to)
    scene.wire.die(up=lost == "the move")
    await tap(scene.page, "Hit")
    await asyncio.gather(asyncio.sleep(5), expect_reconnecting(scene.page))
    # The server still holds the old socket, which never closes.
    scene.wire.revive()
    await expect_total(scene.page, 9)
    await expect_reconnecting(scene.page, False)
    await tap(scene.page, "Stand")
    await scene.ann.phase("result")
    assert (scene.ann.seat["hands"][0]["total"], scene.ann.seat["away"]) == (9, False)


@pytest.mark.parametrize(("minutes", "total"), [(2, 9), (5, 5)])
async def test_after_minutes_asleep_the_page_catches_up_and_resends_only_within_four(
    casino, new_page, wire_to, minutes, total
):
    scene = await on_turn(casino, new_page, wire_to, own_clock=True)
    scene.wire.die()
    await tap(scene.page, "Hit")
    await casino.sit(scene.code, "Bob")
    await asyncio.sleep(REAL_SLEEP_SECONDS)
    await scene.page.clock.fast_forward(max(0, minutes * 60 - REAL_SLEEP_SECONDS) * 1000)
    await expect_reconnecting(scene.page)
    scene.wire.revive()
    await scene.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(seat(scene.page, 1)).to_contain_text("Bob")
    await expect(button(scene.page, "Hit")).to_be_enabled()
    await expect_total(scene.page, total)


@pytest.mark.parametrize(
    "wake", ["document.dispatchEvent(new Event('visibilitychange'))", "dispatchEvent(new Event('online'))"]
)
async def test_the_page_reconnects_with_no_wait_when_it_is_visible_or_online_again(
    casino, new_page, wire_to, wake
):
    scene = await on_turn(casino, new_page, wire_to, own_clock=True)
    # With its timers stopped, only the event can bring the page back.
    await scene.page.clock.pause_at(await scene.page.evaluate("Date.now() / 1000 + 1"))
    async with scene.page.expect_websocket() as opening:
        scene.wire.cut()
        while not opening.is_done():
            await scene.page.evaluate(wake)
            await asyncio.sleep(0.2)


async def test_retries_back_off_with_jitter(casino, new_page, wire_to):
    scene = await on_turn(casino, new_page, wire_to)
    await scene.page.evaluate(
        """() => {
          const later = setTimeout;
          window.waits = [];
          window.setTimeout = (action, ms) => {
            if (!String(action).includes("connect")) return later(action, ms);
            waits.push(ms);
            return later(action, 10);
          };
        }"""
    )
    await scene.wire.close()
    while len(waits := await scene.page.evaluate("waits")) < 8:
        await asyncio.sleep(0.05)
    ceilings = [250, 500, 1000, 2000, 4000, 4000, 4000, 4000]
    assert all(ceiling / 2 <= wait <= ceiling for wait, ceiling in zip(waits, ceilings, strict=False)), waits
    assert len(set(waits[4:8])) == 4


@pytest.mark.parametrize("move", ["Hit", "Stand"])
async def test_two_taps_150_ms_apart_play_once_though_the_next_turn_came_between(casino, new_page, move):
    code = await casino.table(cards="2 T 2 8  3 4 5 6")
    ann = await casino.sit(code)
    await ann.bet()
    await ann.move("split")
    # With no card to wait for, the next turn is on the screen at once.
    page = await new_page(ann.person, tap_guards=True)
    await page.clock.install()
    await page.add_init_script(KEEP_FRAMES)
    await page.goto(address(casino.servers[0], f"t/{code}"))

    async def has_answers(count):
        received = await page.evaluate("received")
        return min(received.count("ack"), received.count("diff")) >= count

    # By itself, the page pledges its part of the next shuffle and then reveals it.
    await eventually(lambda: has_answers(2))

    # The page's clock stands still while the answer travels, so the gap is 150 ms on any machine.
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 1"))
    await button(page, move).click(force=True)
    await eventually(lambda: has_answers(3))
    await page.clock.run_for(150)
    await expect(button(page, move)).to_be_enabled()
    await button(page, move).click(force=True)
    await page.clock.resume()

    await tap(page, "Hit")
    await ann.until(lambda: len(ann.events("move")) >= 3)
    await ann.do("add_chips", amount=100)
    assert [event["move"] for event in ann.events("move")] == ["split", move.lower(), "hit"]


async def test_someone_who_walks_off_shows_as_away_and_one_tap_brings_them_back(casino, new_page):
    code = await casino.table(cards="T T 9 8", turn=1, result=0)
    ann = await casino.sit(code)
    page = await new_page(ann.person)
    await page.goto(address(casino.servers[0], f"t/{code}"))
    await ann.bet()
    await ann.phase("betting", round=2)
    assert ann.seat["away"]
    await tap(page, "I’m back")
    await ann.until(lambda: not ann.seat["away"])
    await expect(button(page, "Rebet")).to_be_visible()


async def test_the_page_says_reconnecting_while_redis_or_the_server_is_away_and_then_plays_on(
    own_casino, redis, new_page, wire_to
):
    casino = await own_casino(1)
    page, server = (await on_turn(casino, new_page, wire_to)).page, casino.servers[0]
    for process, total in ((redis, 9), (server, 14)):
        process.kill()
        await expect_reconnecting(page)
        await tap(page, "Hit")
        await asyncio.to_thread(process.start)
        await expect_total(page, total)
        await expect_reconnecting(page, False)
