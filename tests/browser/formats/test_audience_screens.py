"""The audience in the page: voting, the TV's bars and code, and watchers' reactions."""

from playwright.async_api import expect

from tests.support.browser.accessibility import looked_at
from tests.support.browser.pages import address, button, expect_cards, from_menu, open_table, scan, tap
from tests.support.browser.screens import SIDEWAYS, SMALLEST_PHONE, Screen, expect_none
from tests.support.browser.timers import HOLD_MOMENTS

SMALL_TV = Screen(1280, 720)
# Ann has 20 and the audience 16, against a nine. The chart would not stand on that.
CARDS = "TS TH 9D  KS 6H 8C"


async def test_a_watcher_votes_in_two_tabs_and_everyone_sees_how_it_fell(casino, new_page):
    code = await casino.table(owner := await casino.person("Ann"), cards=CARDS, audience=1, result=30)
    await (ann := await casino.join(code, owner)).do("sit", buy_in=50_000)
    # A vote stays open for as long as the table is paused.
    await ann.do("configure", paused=True)
    host = await open_table(casino, new_page, code, owner)
    await from_menu(host, "Host", "Let the audience play")
    link = await host.get_by_label("Link to watch and vote").input_value()
    watch_code = link.rpartition("/")[2]
    tv = await open_table(casino, new_page, watch_code, view="?tv", size=SMALL_TV[:2])
    assert await scan(tv.locator("#felt")) == link == address(casino.servers[0], f"t/{watch_code}")
    assert code not in await tv.content()

    phone = await open_table(casino, new_page, watch_code)
    await phone.get_by_label("Bet in dollars").fill("30")
    await tap(phone, "Vote $30")
    await expect(phone.locator("#status")).to_have_text("Your vote: $30")
    others = [await casino.join(watch_code) for _ in range(2)]
    await ann.do("configure", paused=False)
    await expect(tv.locator("#audience-votes")).to_contain_text("Bet $30 · 1 vote")
    await ann.bet()
    await ann.do("configure", paused=True)
    await ann.move("stand")

    await expect_cards(phone.locator(".seat.mine"), "10 of hearts", "6 of hearts")
    await tap(phone, "Hit")
    tab = await phone.context.new_page()
    await tab.goto(link)
    await expect(button(tab, "Hit")).to_have_attribute("aria-pressed", "true")
    await tap(tab, "Stand")
    for page in (tab, phone):
        await expect(page.locator("#status")).to_have_text("Your vote: Stand")
    expect_none(await looked_at(phone, "voting", [SMALLEST_PHONE, SIDEWAYS]))
    for other, move in zip(others, ["stand", "hit"], strict=True):
        await other.send("vote", turn=ann.state["audience"]["vote"]["turn"], move=move)
    await ann.do("configure", paused=False)
    for page in (tv, host, phone):
        await expect(page.locator(".vote-bars li")).to_have_text(["Stand 67%", "Hit 33%"])
    expect_none(await looked_at(tv, "votes", [SMALL_TV]))
    await expect(tab.locator(".voter-score")).to_have_text("With the crowd 1/1 With the book 0/1")
    await phone.reload()
    await expect(phone.locator(".voter-score")).to_have_text("With the crowd 1/1 With the book 0/1")

    await tv.evaluate(HOLD_MOMENTS)
    await others[0].send("react", emoji="🔥")
    await tap(phone, "🔥")
    await expect(tv.locator("#watcher-reactions")).to_have_text("🔥2")
    await host.keyboard.press("Escape")
    await from_menu(host, "Host")
    await host.get_by_label("Allow reactions from watchers").uncheck()
    await expect(button(phone, "🔥")).to_be_hidden()
