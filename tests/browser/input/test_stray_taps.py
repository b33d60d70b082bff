"""No tap stakes what was not meant, and a turn throws nothing away."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.browser.pages import address, button, from_menu, open_table, tap, unfold
from tests.support.playing import hosted

# Notes what a finger on the Double button would hit, from the first frame in which it can be pressed.
WATCH_DOUBLE = """() => {
  const double = document.querySelector('[data-move="double"]');
  window.firstHit = new Promise((resolve) => {
    const look = () => {
      if (!double.offsetParent || double.disabled || document.querySelector("dialog[open]")) return;
      const { x, y, width, height } = double.getBoundingClientRect();
      resolve(document.elementFromPoint(x + width / 2, y + height / 2) === double);
    };
    const changes = new MutationObserver(() => queueMicrotask(look));
    changes.observe(document.body, { subtree: true, attributes: true });
  });
}"""


async def second_to_play(casino, new_page, **options):
    """Ann hosts from seat 2 and will hold 19. Bob, before her, has bet. Gives both, and her page."""
    person = await casino.person("Ann")
    code = await casino.table(person, cards="T T 7  8 9 T", result=0)
    bob = await casino.sit(code, "Bob")
    await (ann := await casino.join(code, person)).do("sit", buy_in=50_000)
    await bob.bet()
    return ann, bob, await open_table(casino, new_page, code, person, **options)


async def test_a_button_that_the_deal_or_a_closing_sheet_lays_bare_takes_no_tap_at_first(casino, new_page):
    ann, bob, page = await second_to_play(casino, new_page, animated=True)
    await tap(page, "$10")
    await page.evaluate(WATCH_DOUBLE)
    await ann.bet()
    assert await page.evaluate("firstHit") is False

    await from_menu(page)
    await expect(page.locator("body.just-tapped")).to_have_count(0)
    await page.evaluate(WATCH_DOUBLE)
    await bob.move("stand")
    assert await page.evaluate("firstHit") is False
    await tap(page, "Stand")
    await expect(page.locator("#my-stack")).to_have_text("$510")


async def test_a_turn_leaves_a_form_open_and_its_edits_outlast_the_hand(casino, new_page):
    ann, bob, page = await second_to_play(casino, new_page)
    await ann.bet()
    await from_menu(page, "Host", "Rules and timers")
    await page.get_by_label("Largest bet").fill("5k")
    await bob.move("stand")
    await page.get_by_role("button", name="Your turn").click()
    await tap(page, "Stand")
    await from_menu(page, "Host", "Rules and timers")
    await expect(page.get_by_label("Largest bet")).to_have_value("5k")
    await tap(page, "Apply from the next round")
    await ann.until(lambda: ann.state["rules"]["max_bet"] == 500_000)


@pytest.mark.parametrize("last", [1000, 0])
async def test_the_bet_last_asked_for_while_offline_is_the_one_that_counts(casino, new_page, wire_to, last):
    code, ann = await hosted(casino, cards="T T 9 8")
    wire = await wire_to(casino.servers[0].port)
    page = await open_table(casino, new_page, code, ann.person, through=wire)
    wire.die()
    await tap(page, "$100")
    await tap(page, "Deal")
    await expect(button(page, "Sending…")).to_be_visible()
    await tap(page, "Clear")
    if last:
        await tap(page, "$10")
        await tap(page, "Deal")
    wire.revive()
    wire.cut()
    assert [event["amount"] for event in await ann.until(lambda: ann.events("bet"))] == [last]


async def test_a_second_tap_while_the_new_table_loads_makes_no_second_table(casino, new_page):
    person, may_load = await casino.person(), asyncio.Event()
    page = await new_page(person)

    async def hold(route):
        await may_load.wait()
        await route.continue_()

    await page.goto(address(casino.servers[0]))
    await page.route("**/t/*", hold, times=1)
    await expect(button(page, "Casual table")).to_be_enabled()
    # From inside the page, which Playwright cannot reach once it has begun to leave.
    async with page.expect_request("**/healthz"):
        await page.evaluate("""() => {
          const create = document.getElementById("casual-table");
          addEventListener("beforeunload", () => setTimeout(() => (create.click(), fetch("healthz"))));
          create.click();
        }""")
    may_load.set()
    await expect(button(page, "Sit down")).to_be_visible()
    assert len((await casino.get("/api/me/tables", person))["tables"]) == 1


async def test_a_recovery_code_asks_before_it_replaces_a_player_or_an_older_code(casino, new_page):
    ann, bob = await casino.person("Ann"), await casino.person("Bob")
    code = (await casino.request("POST", "/api/me/recovery-code", bob)).json()["recovery_code"]
    page, asked = await new_page(ann), []
    page.on("dialog", lambda dialog: asked.append(dialog.message))
    await page.goto(address(casino.servers[0]))
    await tap(page, "Settings")
    await unfold(page)
    await page.get_by_label("Sign in with a recovery code").fill(code)
    await tap(page, "Sign in")
    await expect(page.locator("#my-name")).to_have_text("Bob")
    await tap(page, "Settings")
    await unfold(page)
    await tap(page, "Make a recovery code")
    await expect(page.get_by_label("Write this down")).to_be_visible()
    assert ["stops being \u2068Ann\u2069" in asked[0], "stops working" in asked[1]] == [True, True]
