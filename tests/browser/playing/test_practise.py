"""Practise, on its page and in a lobby."""

import json

from playwright.async_api import expect

from tests.api.routes.test_practise import seed_for
from tests.support.browser.accessibility import serious_axe_findings
from tests.support.browser.pages import address, button, open_table, tap

ALWAYS_THE_SEED = "crypto.getRandomValues = () => [%d]"
NOTES = "holecard-missed-hands"


async def test_a_wrong_move_is_explained_even_offline_and_comes_back_on_a_later_visit(casino, new_page):
    page = await new_page()
    await page.add_init_script(ALWAYS_THE_SEED % seed_for("65", "6"))
    await page.goto(address(casino.servers[0], "practise"))
    verdict = page.locator(".practise-verdict")
    await expect(button(page, "Stand")).to_be_enabled()

    await page.context.set_offline(True)
    await page.keyboard.press("s")
    await expect(verdict).to_contain_text(
        "Stand on 11 was not bestOne card often makes 11 a strong hand: double"
    )
    await expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    await page.context.set_offline(False)
    await tap(page, "Try again")
    await expect(button(page, "Next hand")).to_be_visible()
    await expect(page.locator(".practise-tally")).to_have_text("0 of 1 right1 to try again")
    assert await serious_axe_findings(page, "a verdict") == []

    [note] = json.loads(await page.evaluate("(key) => localStorage[key]", NOTES))
    spoilt = [None, {"seed": "x"}, note | {"wait": 0, "cards": "?", "moves": [7]}, note | {"wait": 0}]
    await page.evaluate("([key, notes]) => (localStorage[key] = notes)", [NOTES, json.dumps(spoilt)])
    await page.reload()
    await expect(button(page, "Stand")).to_be_enabled()
    await page.reload()
    await expect(page.get_by_text("You missed this one before", exact=True)).to_be_visible()
    await tap(page, "Double")
    await expect(verdict).to_contain_text("Double on 11 was best")

    await tap(page, "How to play")
    await expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(3)
    await tap(page, "Close")
    await tap(page, "Strategy")
    eleven = page.get_by_role("row").filter(has=page.get_by_role("rowheader", name="11", exact=True))
    await expect(eleven.get_by_role("cell").nth(4)).to_have_accessible_name("double, or else hit")


async def test_a_hand_tried_in_a_lobby_makes_way_for_the_contest_and_its_tap_places_no_bet(casino, new_page):
    host = await casino.person()
    code = await casino.table(host, rules={"preset": "plain"}, contest={"rounds": 3})
    ann = await casino.join(code, host)
    bob = await casino.join(code, await casino.person("Bob"))
    for entrant in (ann, bob):
        await entrant.do("sit")
    page = await open_table(casino, new_page, code, bob.person)
    await page.evaluate("""() => {
      const later = setTimeout;
      window.setTimeout = (action, ms) => (ms === 1500 ? (window.endHold = action) : later(action, ms));
    }""")
    await tap(page, "Try a hand")
    sheet = page.get_by_role("dialog", name="Try a hand")
    await expect(button(sheet, "Hit")).to_be_enabled()
    await expect(button(sheet, "Double")).to_be_disabled()

    await ann.do("start_contest")
    await expect(sheet).to_be_hidden()
    amount = page.locator("#bet-amount")
    await amount.fill("110")
    await page.locator("#send-bet").click()
    await amount.press("Enter")
    await page.evaluate("endHold()")
    await amount.fill("120")
    await page.locator("#send-bet").click()
    await bob.until(lambda: bob.events("sealed"))
    assert (await casino.get(f"/api/tables/{code}/sealed", bob.person))["bet"]["amount"] == 12_000
    assert len(bob.events("sealed")) == 1
