import asyncio

from playwright.async_api import expect

from tests.support.browser.accessibility import serious_axe_findings
from tests.support.browser.pages import address, button, from_menu, open_from_home, open_table, tap
from tests.support.browser.screens import SIDEWAYS, USUAL, ZOOMED_200, expect_none, look

HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  window.requestAnimationFrame = () => 0;
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def seated(client):
    return [seat["name"] for seat in client.state["seats"] if seat]


async def test_a_casual_table_is_made_a_party_and_listed_with_its_seats(casino, new_page):
    await (page := await new_page(host := await casino.person())).goto(address(casino.servers[0]))
    ann = await casino.join(code := await open_from_home(page), host)
    await from_menu(page, "Host", "Rules and timers")
    await page.locator("#set-turn_order").select_option("party")
    await page.locator("#settings .primary").click()
    await tap(page, "Sit down")
    await ann.until(lambda: ann.seat)
    assert [ann.state["rules"][name] for name in ("turn_order", "decks", "boxes")] == ["party", 6, 3]
    await ann.do("configure", listed=True)
    await page.goto(address(casino.servers[0]))
    await expect(page.locator(f"#open-tables a[href$='{code}']")).to_contain_text("1 of 1,000 seats taken")
    await ann.do("configure", listed=False)


async def test_one_tap_makes_a_full_table_a_party_and_its_queue_sits_down(casino, new_page, wire_to):
    code = await casino.table(host := await casino.person(), rules={"preset": "downtown"}, result=0)
    await (ann := await casino.join(code, host)).do("sit", buy_in=50_000)
    guests = [await casino.sit(code, f"Guest {number}") for number in range(6)]
    page = await open_table(casino, new_page, code, host)
    wire = await wire_to(casino.servers[0].port)
    hidden = await open_table(casino, new_page, code, await casino.person("Hidden"))
    asleep = await open_table(casino, new_page, code, sleeper := await casino.person("Asleep"), through=wire)
    await tap(hidden, "Queue for a seat")
    await tap(page, "Not now")
    await expect(button(page, "Switch to a party")).to_be_hidden()
    await tap(hidden, "Leave the queue")
    for queuer in (hidden, asleep):
        await tap(queuer, "Queue for a seat")
        await expect(button(queuer, "Leave the queue")).to_be_visible()
    await hidden.evaluate(HIDE)
    wire.die()
    wire.cut()
    expect_none(await look(page, "party-offer", [ZOOMED_200, SIDEWAYS, USUAL[0]]))

    await guests[0].bet()
    await tap(page, "Switch to a party")
    await expect(page.get_by_text("The party starts with the next round")).to_be_visible()
    await expect(button(page, "Switch to a party")).to_be_hidden()
    await guests[0].bet(0)
    await ann.until(lambda: "Hidden" in seated(ann))
    assert (len(ann.state["seats"]), ann.state["rules"]["decks"], ann.state["rules"]["boxes"]) == (1000, 6, 3)
    # In place of waiting for the held seat to lapse.
    await (await casino.join(code, sleeper)).do("queue", waiting=False)
    wire.revive()
    await ann.until(lambda: "Asleep" in seated(ann))

    await from_menu(page, "Host", "Rules and timers")
    await page.get_by_label("Way of playing").select_option("seats")
    await tap(page, "Apply from the next round")
    await expect(page.get_by_label("Way of playing")).to_have_attribute("aria-invalid", "true")
    await asyncio.gather(guests[0].do("leave"), guests[1].do("leave"))
    await tap(page, "Apply from the next round")
    await expect(page.locator("#seats .seat:not(.empty)")).to_have_count(7)


async def test_a_host_finds_one_of_thirty_and_history_groups_them_by_hand(casino, new_page):
    rules = {"preset": "party", "shuffle_below": 416}
    code = await casino.table(
        host := await casino.person(), cards="TS 6H KD TC  5S  9D", rules=rules, result=0
    )
    await (ann := await casino.join(code, host)).do("sit", buy_in=50_000)
    zoe = await casino.sit(code, "Zoë")
    for _ in range(27):
        await ann.do("add_bot")
    await asyncio.gather(ann.bet(), zoe.bet(2500))
    await asyncio.gather(ann.move("hit"), zoe.move("stand"))
    await ann.phase("betting", round=2)

    page = await open_table(casino, new_page, code, host)
    await from_menu(page, "Host")
    await expect(page.locator("#people li")).to_have_count(28)
    await page.get_by_label("Find a name").fill("zoe")
    await expect(page.locator("#people li:visible")).to_have_count(1)
    await tap(page, "Zoë")
    await tap(page, "Mute")
    await expect(button(page, "Zoë muted")).to_be_visible()
    place = await button(page, "Unmute").bounding_box()
    await casino.sit(code, "A Zoe")
    await expect(page.locator("#people li:visible")).to_have_count(2)
    await expect(button(page, "Unmute")).to_be_focused()
    assert await button(page, "Unmute").bounding_box() == place
    expect_none(await serious_axe_findings(page, "people"))
    await tap(page, "Close")

    await from_menu(page, "History")
    await expect(page.locator("#rounds")).to_contain_text("You\u00a0−$10. 28 won, 1 lost. Best: \u2068Zoë")
    await page.locator("#rounds button").click()
    await tap(page, "Next")
    await expect(page.locator("#round-caption")).to_contain_text("28 stand, \u2068Ann\u2069 hits. You hit.")
    await expect(page.locator("#round-seats li")).to_contain_text(["Ann", "and 25 more"])
    await tap(page, "and 25 more")
    await expect(page.locator("#round-seats .holder")).to_have_count(29)
