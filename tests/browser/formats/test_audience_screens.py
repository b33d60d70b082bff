"""The audience in the page: voting, the TV's bars and code, and watchers' reactions."""

from playwright.async_api import expect

from tests.support.browser.accessibility import looked_at
from tests.support.browser.pages import TV, address, button, expect_cards, from_menu, open_table, scan, tap
from tests.support.browser.screens import SIDEWAYS, SMALLEST_PHONE, Screen, expect_none
from tests.support.browser.timers import HOLD_MOMENTS
from tests.support.playing import hosted, watch_code

SMALL_TV = Screen(1280, 720)
# Ann has 20 and the audience 16, against a nine. The chart would not stand on that.
CARDS = "TS TH 9D  KS 6H 8C"
NOTE_LAST_SECONDS = """void new MutationObserver(() => {
  window.countedDown ||= document.body.classList.contains("last-seconds");
}).observe(document.body, { attributes: true })"""


async def test_a_watcher_votes_in_two_tabs_and_everyone_sees_how_it_fell(casino, new_page):
    code = await casino.table(owner := await casino.person("Ann"), cards=CARDS, audience=1, result=30)
    await (ann := await casino.join(code, owner)).do("sit", buy_in=50_000)
    # A vote stays open for as long as the table is paused.
    await ann.do("configure", paused=True)
    host = await open_table(casino, new_page, code, owner)
    await tap(host, "Invite")
    await tap(host, "Let the audience play")
    link = await host.get_by_label("Link to watch and vote").input_value()
    watch = link.rpartition("/")[2]
    tv = await open_table(casino, new_page, watch, view="?tv", size=SMALL_TV[:2])
    assert await scan(tv.locator("#felt")) == link == address(casino.servers[0], f"t/{watch}")
    assert code not in await tv.content()
    await tv.evaluate(NOTE_LAST_SECONDS)

    phone = await open_table(casino, new_page, watch)
    await phone.get_by_label("Bet in dollars").fill("30")
    await tap(phone, "Vote $30")
    await expect(phone.locator("#status")).to_have_text("Your vote: $30")
    others = [await casino.join(watch) for _ in range(2)]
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
    assert not await tv.evaluate("window.countedDown")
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


async def test_a_voter_at_a_party_is_told_of_the_audiences_hand_and_place_in_its_own_name(casino, new_page):
    code, ann = await hosted(casino, cards="A 9 K 8", rules={"preset": "party"}, audience=1)
    await ann.do("open_contest")
    page = await open_table(casino, new_page, watch := await watch_code(casino, code), view="?tv", size=TV)
    assert await scan(page.locator(".lobby-invite")) == address(casino.servers[0], f"t/{watch}")
    assert code not in await page.content()

    await ann.do("add_audience")
    await page.goto(page.url.removesuffix("?tv"))
    await expect(page.get_by_text("You vote on the audience’s hand")).to_be_visible()
    await ann.do("close_contest")
    await ann.do("add_chips", amount=50_000)
    await page.get_by_label("Bet in dollars").fill("30")
    await tap(page, "Vote $30")
    await expect(page.locator("#status")).to_have_text("Your vote: $30")
    await ann.bet()
    await expect(page.locator(".own-word")).to_have_text("The audience wins $45")
    await expect(page.locator(".room-news .waiting")).not_to_be_empty()
    await expect(page.locator("#status")).to_be_empty()
    await ann.do("end_night")
    await expect(page.locator(".result-own")).to_have_text("The audience came 1st of 2")
