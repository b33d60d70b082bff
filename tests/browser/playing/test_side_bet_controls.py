from playwright.async_api import expect

from tests.support.browser.accessibility import serious_axe_findings
from tests.support.browser.pages import TV, button, from_menu, open_table, seat, tap
from tests.support.browser.screens import SIDEWAYS, SMALLEST_PHONE, USUAL, WIDE, expect_none, look

LOADED = "performance.getEntriesByType('resource').map(({ name }) => name).join()"


async def test_the_host_turns_side_bets_on_and_they_are_made_paid_and_retold(casino, new_page):
    code = await casino.table(host := await casino.person(), result=0)
    await (ann := await casino.join(code, host)).do("sit", buy_in=50_000)
    page = await open_table(casino, new_page, code, host)
    await from_menu(page, "Host", "Rules and timers")
    assert "side_bets.css" not in await page.evaluate(LOADED)
    await page.get_by_label("Side bets: Pairs").check()
    await tap(page, "Apply from the next round")
    await expect(page.get_by_label("Side bets: Pairs")).to_have_attribute("aria-invalid", "true")
    await tap(page, "Use 6 decks, as side bets need")
    await tap(page, "Apply from the next round")
    await expect(button(page, "Pairs: add")).to_be_visible()
    await from_menu(page, "Rules")
    await expect(page.get_by_role("row", name="House edge")).to_contain_text(["6.109%", "4.621%"])
    await expect(page.get_by_role("row", name="Suited trips")).to_contain_text("100:1")

    code = await casino.table(
        cards="8H 9S 8C  8D 9D KC  T", rules={"preset": "strip", "side_bets": True}, result=0
    )
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob")
    page = await open_table(casino, new_page, code, ann.person)
    tv = await open_table(casino, new_page, code, view="?tv", size=TV)
    for name in ("$10", "Pairs: add", "Pairs $1: raise", "Pairs $5: raise", "Pairs $10: raise"):
        await tap(page, name)
    await expect(page.locator("#toast")).to_have_text("A side bet cannot be more than your bet.")
    await tap(page, "Bet $10 + $10")
    await expect(seat(tv, 0)).to_contain_text("Pairs $10")
    await tap(page, "Remove Pairs")
    await tap(page, "Bet $10")
    await expect(seat(tv, 0)).not_to_contain_text("Pairs")
    for name in ("Pairs: add", "21+3: add", "×2, twice the bet", "Bet $20 + $4"):
        await tap(page, name)
    await ann.until(lambda: ann.seat["side"] == {"pairs": 200, "poker": 200})
    await page.reload()
    await expect(button(page, "21+3 $2: raise")).to_be_visible()
    await expect(button(page, "Bet placed")).to_be_disabled()

    await bob.do("bet", round=1, amount=1000, side={"pairs": 100, "poker": 100})
    await expect(page.locator("#side-win")).to_have_text(
        "Coloured pair and trips!You win $84, \u2068Bob\u2069 $6"
    )
    await expect(tv.locator("#side-win")).to_contain_text("Ann\u2069 wins $84")
    await expect(page.locator("#side-bets")).to_contain_text("trips +$60")
    screens = [SMALLEST_PHONE, SIDEWAYS, WIDE[0], USUAL[0]]
    expect_none(await look(page, "side-bets", screens) + await serious_axe_findings(page, "side-bets"))
    await tap(page, "Stand")
    await bob.move("stand")
    await tap(page, "Rebet")
    await expect(seat(page, 1).locator(".side-stakes span")).to_have_text(["Pairs +$6", "21+3 −$1"])
    await expect(button(page, "Bet $20 + $4")).to_be_enabled()
    await tap(page, "Clear")
    await expect(button(page, "Pairs: add")).to_be_visible()

    await from_menu(page, "History")
    await page.locator("#rounds button").click()
    await expect(page.locator("#round-seats li").last).to_contain_text("Pairs $1: mixed, +$6 · 21+3 $1: lost")
