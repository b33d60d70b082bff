"""What a page makes of a shoe whose secret the server had to replace."""

import asyncio

from playwright.async_api import expect

from tests.browser.playing.test_fairness import A_SHOE_A_ROUND, WARNING, play_a_shoe, seated_page
from tests.support.browser.pages import address, button, catch_up, open_table
from tests.support.clients import eventually


async def test_a_restart_of_redis_is_not_taken_for_cheating(own_casino, redis, new_page):
    casino = await own_casino(1)
    code = await casino.table(rules=A_SHOE_A_ROUND, result=0)
    ann, page = await seated_page(casino, new_page, code, "Ann")
    await button(page, "$25").click()
    await ann.until(lambda: any(part["revealed"] for part in ann.state["next_seal"]["parts"]))
    away = await open_table(casino, new_page, code)
    await expect(button(away, "Shuffle: no shoe checked yet")).to_be_visible()
    await eventually(
        lambda: away.evaluate("Object.keys(localStorage).some((key) => key.startsWith('holecard-shoe'))")
    )
    await away.goto("about:blank")
    before = ann.state["next_seal"]["commitment"]
    redis.kill()
    await asyncio.to_thread(redis.start)
    await ann.until(lambda: ann.state["next_seal"]["commitment"] != before)
    await catch_up(page, ann)
    await expect(page.get_by_text("Reconnecting")).to_be_hidden()
    await button(page, "$25").click()
    await play_a_shoe(ann, parts=1)
    await button(page, "Shuffle: checked, with a note").click()
    await expect(page.locator("#checked-shoes")).to_contain_text(
        "Your own randomness is in it. The server began its shuffle again, as it does after a restart."
    )
    await expect(page.locator("#checked-shoes")).not_to_contain_text("choosing")
    await away.goto(address(casino.servers[0], f"t/{code}"))
    await expect(button(away, "Shuffle: checked, with a note")).to_be_visible()
    await expect(away.get_by_text(WARNING)).to_be_hidden()


async def test_a_page_that_its_only_worker_sent_away_plays_on_when_redis_is_back(own_casino, redis, new_page):
    casino = await own_casino(1)
    code = await casino.table(cards="T T 9 8")
    ann, page = await seated_page(casino, new_page, code, "Ann")
    await ann.bet()
    await expect(button(page, "Stand")).to_be_visible()
    redis.kill()
    assert await ann.closed() == 1013
    await expect(page.get_by_text("Reconnecting")).to_be_visible()

    await asyncio.to_thread(redis.start)
    await expect(page.get_by_text("Reconnecting")).to_be_hidden()
    ann = await casino.join(code, ann.person)
    await button(page, "Stand").click()
    await ann.until(lambda: ann.seat["net"] == 1000)
