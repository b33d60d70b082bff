import asyncio

from playwright.async_api import expect

from tests.support.browser.pages import address, button, expect_cards, from_menu, open_table
from tests.support.playing import stand_through


async def test_anyone_goes_back_through_the_rounds_steps_through_one_and_passes_its_link_on(casino, new_page):
    code = await casino.table(cards="5S TD 6H 6C  9D KC", rules={"preset": "strip", "min_bet": 100}, result=0)
    ann = await casino.sit(code, "<b>Ann</b>")
    await ann.bet()
    await ann.move("double")
    await ann.phase("betting", round=2)
    await stand_through(ann, 21)
    await from_menu(page := await open_table(casino, new_page, code), "History")
    await expect(page.locator("#rounds li")).to_have_count(20)
    await button(page, "Earlier").click()
    await expect(page.locator("#rounds li")).to_have_count(22)
    await expect(button(page, "Earlier")).to_be_hidden()
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download all", exact=True).click()
    assert len((await (await download.value).path()).read_text().splitlines()) == 22

    await page.locator("#rounds button").last.click()
    await expect_cards(page.locator("#round-dealer"), "10 of diamonds", "face-down card")
    await button(page, "Next").click()
    await expect(page.locator("#round-caption")).to_contain_text("<b>Ann</b>\u2069 doubles")
    await expect_cards(page.locator("#round-seats"), "5 of spades", "6 of hearts", "9 of diamonds")
    await page.keyboard.press("ArrowRight")
    await expect(page.locator("#round-seats")).to_contain_text("+$20")
    link = await page.get_by_label("Link to this round").input_value()
    assert code not in link

    await (friend := await new_page()).goto(link)
    await button(friend, "Result").click()
    await expect_cards(friend.locator("#round-dealer"), "10 of diamonds", "6 of clubs", "king of clubs")
    await button(friend, "All rounds").click()
    await expect(friend.locator("#rounds li")).to_have_count(20)
    await friend.goto(address(casino.servers[0], f"t/{code}?round=99"))
    await expect(friend.get_by_text("Round 99 is not finished")).to_be_visible()


async def test_the_ledger_and_its_chart_follow_play_and_a_player_sees_their_bankroll(casino, new_page):
    code = await casino.table(cards="A T 9  K 6 9", result=0)
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob", buy_in=20_000)
    await from_menu(page := await open_table(casino, new_page, code, ann.person), "Ledger")
    await asyncio.gather(ann.bet(1500), bob.bet(2500))
    await bob.move("surrender")
    await bob.do("leave")
    await expect(page.locator("#ledger-table tbody td")).to_have_text(
        ["$500", "$0", "$522.50", "1", "+$22.50", "$200", "$187.50", "$0", "1", "−$12.50"]
    )
    await expect(page.locator("#ledger-table tfoot td")).to_have_text(
        ["$700", "$187.50", "$522.50", "1", "+$10", "−$10"]
    )
    await expect(page.locator("#night-chart polyline")).to_have_count(2)
    await expect(page.locator("#night-chart g text")).to_contain_text(["Ann", "Bob"])
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download all time as CSV").click()
    assert (await download.value).suggested_filename == "ledger.csv"

    await (page := await new_page(bob.person)).goto(address(casino.servers[0]))
    for name in ("Settings", "My bankroll"):
        await button(page, name).click()
    await expect(page.locator("#movements .net")).to_have_text(["$9,987.50", "$9,800", "$10,000"])


async def test_history_comes_back_at_the_round_that_was_opened(casino, new_page):
    code = await casino.table(rules={"min_bet": 100}, result=0)
    await stand_through(await casino.sit(code), 24)
    await from_menu(page := await open_table(casino, new_page, code), "History")
    await button(page, "Earlier").click()
    for number in (2, 12):
        row = page.locator("#rounds button").filter(has=page.get_by_text(f"Round {number}", exact=True))
        await row.click()
        await button(page, "All rounds").click()
        await expect(row).to_be_in_viewport(ratio=1)
        await expect(row).to_be_focused()


async def test_a_download_that_fails_says_so_in_its_sheet_and_can_be_tried_again(casino, new_page):
    code = await casino.table(rules={"shuffle_below": 416}, result=0)
    ann = await casino.sit(code)
    page = await open_table(casino, new_page, code)
    await stand_through(ann, 1)
    here = page.url
    for buttons, name in [
        (["Menu", "History"], "rounds.jsonl"),
        (["Menu", "Standings", "Ledger"], "ledger.csv"),
        (["Shuffle: checked, with a note"], "shoe-1.json"),
    ]:
        for each in buttons:
            await button(page, each).click()
        sheet = page.locator("dialog[open]")
        link = sheet.get_by_role("link", name="Download")
        target = await link.get_attribute("href")
        for failure, words in [
            (lambda route: route.abort(), "cannot be reached"),
            (lambda route: route.fulfill(status=502, body="Bad gateway"), "cannot give it just now"),
        ]:
            await page.route(target, failure, times=1)
            await link.click()
            await expect(sheet.get_by_role("alert")).to_contain_text(words)
        async with page.expect_download() as download:
            await link.click()
        assert ((await download.value).suggested_filename, page.url) == (name, here)
        await expect(sheet.locator(".problem")).to_be_hidden()
        await page.keyboard.press("Escape")
