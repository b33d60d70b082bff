"""Who is winning, and what happened last week: Standings and History at a table with contests and nights."""

from playwright.async_api import expect

from tests.support.browser.accessibility import serious_axe_findings
from tests.support.browser.pages import button, catch_up, from_menu, open_table, tap
from tests.support.browser.screens import SMALLEST_PHONE, ZOOMED_200, expect_none, look
from tests.support.endings import FLAT, LOST, WON, finish_contest, party_of, stand_together


async def faults_of(page, name):
    return await look(page, name, [ZOOMED_200, SMALLEST_PHONE]) + await serious_axe_findings(page, name)


async def downloaded_names(page, link):
    async with page.expect_download() as download:
        await page.get_by_role("link", name=link).click()
    lines = (await (await download.value).path()).read_text(encoding="utf-8-sig").splitlines()
    return [name for name in ("Ann", "Bob", "Cy") if any(name in line for line in lines)]


async def test_standings_follow_a_contest_into_the_season_and_history_keeps_each_ending(casino, new_page):
    code, players = await party_of(casino, ["Ann", "<b>Bob</b>", "Cy"], WON + LOST + WON + WON)
    ann, bob, _ = players
    page = await open_table(casino, new_page, code, ann.person)
    tabs = page.locator("#standings .periods").get_by_role("button")
    await stand_together(players, (1000, 2000, 3000))
    await catch_up(page, ann)
    await from_menu(page, "Standings")
    await expect(page.locator("#recap")).to_contain_text("After 1 round")
    await expect(tabs).to_have_text(["Tonight", "All time"])
    await page.keyboard.press("Escape")

    await ann.do("open_contest", rounds=2, chips=10_000, levels=FLAT)
    await ann.do("start_contest")
    await stand_together(players, (3000, 1000, 10_000))
    await catch_up(page, ann)
    await from_menu(page, "Standings")
    await expect(page.locator("#placings-rows td")).to_have_text(
        ["1<b>Bob</b>", "–", "$90", "2Ann", "$20", "$70", "3Cy", "$80", "$10"]
    )
    await expect(page.locator("#placings-progress")).to_have_text(
        "After round 1 of 2. You are 2nd of 3, $20 behind the leader."
    )
    await button(page, "Who played best?").click()
    await expect(page.locator("#review-scores b")).to_contain_text(["of 1 best"] * 3)
    faults = await faults_of(page, "contest-standings")
    await page.keyboard.press("Escape")

    await stand_together(players, (7000, 1000, 1000))
    await finish_contest(players, (3000, 1000, 2000))
    await ann.do("close_contest")
    await catch_up(page, ann)
    await from_menu(page, "Standings", "Season")
    season = page.locator("#season-rows tr").first.locator("td")
    await expect(season).to_have_text(["1Ann", "2", "2", "20"])
    await expect(page.locator("#season-rule")).to_contain_text("10 for 1st, 7 for 2nd")
    faults += await faults_of(page, "season")
    await page.keyboard.press("Escape")
    for action, mark, played in ("Strike from the season", 1, "1"), ("Count in the season again", 0, "2"):
        await from_menu(page, "History")
        await page.locator("#past-results button").first.click()
        await tap(page, action)
        await expect(page.locator("#past-results").get_by_text("Struck from the season")).to_have_count(mark)
        await page.keyboard.press("Escape")
        await from_menu(page, "Standings", "Season")
        await expect(season).to_have_text(["1Ann", played, played, f"{played}0"])
        await page.keyboard.press("Escape")
    await from_menu(page, "Standings", "Season")
    await button(page, "End the season").click()
    await expect(page.locator("#season-progress")).to_have_text("No contest has finished in this season yet.")
    await page.get_by_label("Which season").select_option(label="Season 1")
    await expect(season).to_have_text(["1Ann", "2", "2", "20"])
    await expect(button(page, "End the season")).to_be_hidden()

    # The night's end retires the stacked shoe, which a page that saw it dealt would rightly warn of.
    await page.close()
    await ann.do("end_night")
    await bob.do("sit", buy_in=10_000)
    page = await open_table(casino, new_page, code, bob.person)
    await from_menu(page, "Ledger")
    assert await downloaded_names(page, "Tonight only") == ["Bob"]
    await page.keyboard.press("Escape")
    await from_menu(page, "History")
    results = page.locator("#past-results").get_by_role("button")
    await expect(results).to_contain_text(["Cash night · 1 round", "Contest · 1 round", "Contest · 2 rounds"])
    faults += await faults_of(page, "past-results")
    await results.last.click()
    await expect(page.locator("#past-result .podium-steps")).to_be_visible()
    await expect(button(page, "Strike from the season")).to_be_hidden()
    await button(page, "All results").click()
    await results.first.click()
    sheet = page.get_by_role("dialog", name="Cash night")
    await expect(sheet).to_contain_text("Cy\u2069 wins the night")
    await button(sheet, "Share").click()
    await expect(sheet.get_by_role("status")).to_contain_text("Copied")
    assert await downloaded_names(page, "Download this night") == ["Ann", "Bob", "Cy"]
    faults += await serious_axe_findings(page, "past-result")
    await button(page, "All results").click()
    await expect(results.first).to_be_focused()
    await button(page, "Rounds").click()
    await expect(page.locator("#rounds li")).to_have_count(4)
    await expect(page.locator("#rounds .contest-mark")).to_have_text(
        [f"Contest round {number}, in chips" for number in (1, 2, 1)]
    )
    expect_none(faults)
